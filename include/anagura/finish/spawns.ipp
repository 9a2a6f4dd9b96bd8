#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "../core/linkage.hpp"
#include "spawner.hpp"

namespace anagura {
namespace detail::spawns {

inline constexpr std::size_t longest_list = 1 << 16;

inline int usual_count(std::int64_t cells) { return static_cast<int>(3 + cells / 100); }

/// The room floor that does not make a maze a floor of rooms, such as its one shop.
inline std::int64_t cells_set_apart(const Floor& floor, const BitGrid& rooms) {
    std::int64_t cells = 0;
    if (!has_roles(floor) || is_made_of_rooms(floor)) return cells;
    for_each_zoned_cell(floor,
                        [&](Point cell, const Zone& /*zone*/) { cells += rooms[cell] ? 1 : 0; });
    return cells;
}

/// Gives each marker from the `first` on a name from the table, by its weight.
inline void name_spawns(Dungeon& dungeon, std::size_t first, std::string_view table, Rng& rng) {
    struct Entry {
        std::int64_t weight_so_far;
        Name name;
    };
    struct Entries : Buffer<Entry> {};
    Buffer<Entry>& entries = dungeon.scratch<Entries>();
    entries.clear();
    std::int64_t total = 0;
    for (WeightedNames names(table); names.next();)
        entries.push_back({total += names.weight, dungeon.add_name(names.name)});
    for (std::size_t i = first; i < dungeon.markers().size() && total > 0; ++i) {
        const auto roll = static_cast<std::int64_t>(rng() % static_cast<std::uint64_t>(total));
        std::size_t lowest = 0;
        for (std::size_t highest = entries.size() - 1; lowest < highest;) {
            const std::size_t middle = (lowest + highest) / 2;
            entries[middle].weight_so_far > roll ? highest = middle : lowest = middle + 1;
        }
        FloorAccess::markers(dungeon).edit(i).name = entries[lowest].name;
    }
}

}  // namespace detail::spawns

ANAGURA_DETAIL_BODY Result Spawns::validate(Size /*size*/) const {
    using detail::spawns::longest_list;
    for (const auto& [setting, text] :
         {std::pair{"in", &in}, {"not_in", &not_in}, {"table", &table}}) {
        if (text->size() <= longest_list) continue;
        return Result::failure(Error::bad_setting, setting,
                               "it is longer than the limit of {} bytes", longest_list);
    }
    if (table.empty()) return {};
    detail::WeightedNames names(table);
    bool any_name = false;
    bool any_weight = false;
    for (; names.next(); any_name = true) any_weight = any_weight || names.weight > 0;
    if (!names.fault || any_weight || !any_name) return std::move(names.fault);
    return Result::failure(Error::bad_setting, "table", "every name has a weight of 0");
}

ANAGURA_DETAIL_BODY Result Spawns::operator()(Dungeon& dungeon, Rng& rng) const {
    using namespace detail::spawns;
    if (min_distance > 0 && dungeon.find_marker(MarkerKind::start) == nullptr) {
        return Result::failure(Error::bad_order, "min_distance",
                               "needs a start; put stairs before this step");
    }
    auto& planes = dungeon.scratch<detail::FinishPlanes>();
    detail::read_tiles<Tile::room_floor>(dungeon, planes.rooms);
    const std::string_view roles = detail::without_blanks_around(in);
    const bool has_rooms =
        planes.rooms.count() > (roles.empty() ? cells_set_apart(dungeon, planes.rooms) : 0);
    if (!has_rooms) detail::read_walkable(dungeon, planes.open);
    const detail::BitGrid& cells = has_rooms ? planes.rooms : planes.open;
    const std::int64_t area = dungeon.size().area();
    const std::int64_t most = count.or_else(usual_count(area)).hi;
    dungeon.reserve_markers(static_cast<int>(detail::lesser(most, area)));

    const std::size_t first = dungeon.markers().size();
    detail::Spawner spawner(dungeon,
                            {id, min_distance, max_per_chamber, prefer_dead_ends, roles,
                             detail::without_blanks_around(not_in)},
                            cells, has_rooms);
    if (Result result = spawner.read_roles(); !result || spawner.lacks_their_roles()) return result;
    const int wanted = count.given() ? rng.in(count) : usual_count(spawner.cells_in_reach());
    spawner.place(wanted, rng);
    const int least = count.or_else(0).lo;
    if (spawner.placed() >= least && detail::retries(dungeon).minds_faults() &&
        spawner.has_fault() && detail::retries(dungeon).repairs_fault()) {
        spawner.place_with_care(wanted, least, rng);
    }
    if (!table.empty()) {
        Rng names(~rng());
        name_spawns(dungeon, first, table, names);
    }

    if (spawner.placed() == 0 && min_distance > 0 && count.or_else(1).lo > 0) {
        return Result::failure(Error::shortfall, "min_distance",
                               "no free cell is {} steps from the start", min_distance);
    }
    if (spawner.placed() >= least) return {};
    return Result::failure(Error::shortfall, "count",
                           "only {} of {} spawns found a free cell, {} short", spawner.placed(),
                           least, least - spawner.placed());
}

}  // namespace anagura
