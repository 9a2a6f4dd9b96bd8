#pragma once

#include <anagura/ascii.hpp>
#include <anagura/flow/all.hpp>
#include <string>

#include "graph_reader.hpp"
#include "support/maps.hpp"

inline anagura::Flow flow_of(const std::string& plan) { return anagura::Flow{plan}; }

inline graphs::Reading read_graph(const anagura::Floor& floor) {
    return graphs::of_map(anagura::to_ascii(floor), one_ways(floor), [&](int x, int y) {
        const anagura::Zone* const zone = floor.zone_at({x, y});
        return zone != nullptr ? std::string(floor.text(zone->name)) : "no name";
    });
}

/// Requires that the tiles show the graph of `plan`, with no flaw and no way to get stuck.
inline void require_floor_of(const std::string& plan, const anagura::Floor& floor,
                             unsigned allowed = checker::nothing) {
    const std::string ascii = anagura::to_ascii(floor);
    INFO(plan.substr(0, 2000) << '\n' << ascii.substr(0, 20000));
    REQUIRE(read_graph(floor).facts == graphs::of_plan(plan));
    REQUIRE(checker::flaws(ascii, allowed) == "");
    if (plan.find("start") != std::string::npos && plan.find("exit") != std::string::npos)
        REQUIRE(player::dead_ends(ascii, one_ways(floor)) == "");
}

inline void require_own_plan(const anagura::Floor& floor, unsigned allowed = checker::nothing) {
    require_floor_of(std::string(floor.plan()), floor, allowed);
}

inline int rooms_of_role(const anagura::Floor& floor, std::string_view role) {
    int count = 0;
    for (const anagura::Room& room : floor.rooms())
        count += floor.role_at(room.anchor) == role ? 1 : 0;
    return count;
}

inline constexpr const char* brief = R"(
    start - fight*2..4 - hub -A- boss - exit
    hub - fight*2 - warden(a) > hub
    any fight - shop:60%
    hub ? vault
)";
