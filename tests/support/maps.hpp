#pragma once

#include <anagura/ascii.hpp>
#include <anagura/build/generate.hpp>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "catch.hpp"
#include "checker.hpp"
#include "player.hpp"

/// Generates a floor that must succeed.
template <class... Steps>
anagura::Dungeon make(anagura::Size size, int seed, const Steps&... steps) {
    anagura::Dungeon dungeon;
    anagura::Rng rng(static_cast<std::uint64_t>(seed));
    const anagura::Result result = anagura::generate(dungeon, size, rng, steps...);
    if (!result)
        FAIL(size.width << 'x' << size.height << ", seed " << seed << ": " << result.message());
    return dungeon;
}

template <class... Steps>
std::string refusal_with(anagura::Size size, int seed, const Steps&... steps) {
    anagura::Dungeon dungeon;
    return anagura::generate(dungeon, size, anagura::Rng(static_cast<std::uint64_t>(seed)),
                             steps...)
        .message();
}

/// The message of a `generate` that is expected to fail.
template <class... Steps>
std::string refusal(anagura::Size size, const Steps&... steps) {
    return refusal_with(size, 1, steps...);
}

/// The names that start a message: "scatter.width".
inline std::string blamed(const std::string& message) {
    return message.substr(0, message.find(':'));
}

inline std::string flaws(const anagura::Floor& dungeon, unsigned allowed = checker::nothing) {
    return checker::flaws(anagura::to_ascii(dungeon), allowed);
}

inline std::vector<player::OneWay> one_ways(const anagura::Floor& floor) {
    std::vector<player::OneWay> cells;
    for (const anagura::Doorway& door : floor.doorways()) {
        if (door.kind != anagura::DoorKind::one_way) continue;
        for (int y = door.cells.y; y < door.cells.bottom(); ++y) {
            for (int x = door.cells.x; x < door.cells.right(); ++x)
                cells.push_back({x, y, door.way.x, door.way.y});
        }
    }
    return cells;
}

/// How many seeds a property test tries: a quick share, or all with ANAGURA_THOROUGH set.
inline int seeds(int quick, int thorough) {
    return std::getenv("ANAGURA_THOROUGH") != nullptr ? thorough : quick;
}
