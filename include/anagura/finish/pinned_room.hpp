#pragma once

#include <array>
#include <optional>

#include "../build/connect.hpp"
#include "../build/tunnels.hpp"
#include "../core/shuffled_cells.hpp"
#include "finishing.hpp"

namespace anagura::detail {

/// Whether a room could lie here, over whatever is there, and leave no flaw. Roads may cross its
/// sides, but not run along them.
///
///     # , # #        # , , #
///     # r r ,        # r r #
///     # r r #        # r r #
///      clean         a graze
inline bool takes_a_room(Dungeon& dungeon, Rect room, bool may_merge) {
    if (!dungeon.can_carve(room) || is_spoken_for(dungeon, room)) return false;
    const bool roads_are_wide = workshop(dungeon).road_width > 1;
    if (roads_are_wide && holds(dungeon, room.grown(1), Tile::door)) return false;
    if (!may_merge && holds(dungeon, room.grown(1), Tile::room_floor)) return false;
    bool is_clean = true;
    for_each_cell({room.x - 1, room.y - 1, room.width + 1, room.height + 1}, [&](Point corner) {
        std::array<bool, 4> open{};
        bool all_room = true;
        for (int i = 0; i < 4; ++i) {
            const Point cell = corner + Point{i & 1, i >> 1};
            const Tile tile = room.contains(cell) ? Tile::room_floor : dungeon.tiles()[cell];
            open[to_size(i)] = is_walkable(tile);
            all_room = all_room && tile == Tile::room_floor;
        }
        const bool grazes =
            open[0] && open[1] && open[2] && open[3] && !all_room && !roads_are_wide;
        is_clean = is_clean && !grazes && !pinches(open[0], open[1], open[2], open[3]);
    });
    return is_clean;
}

inline std::optional<Rect> find_room_around(Dungeon& dungeon, Point cell, bool may_merge,
                                            Rng& rng) {
    std::optional<Rect> found;
    for (const Size size : {Size{5, 5}, {5, 4}, {4, 5}, {5, 3}, {3, 5}, {4, 4}, {3, 3}}) {
        for_each_shuffled(rect_at({}, size), rng, [&](Point offset) {
            if (takes_a_room(dungeon, rect_at(cell - offset, size), may_merge))
                found = rect_at(cell - offset, size);
            return !found;
        });
        if (found) break;
    }
    return found;
}

/// Whether floor lies along some side of the room for `width` cells on end.
inline bool has_way_in(const Floor& floor, Rect room, int width) {
    for (const Point step : cardinals) {
        const int length = step.x != 0 ? room.height : room.width;
        int run = 0;
        int longest = 0;
        for_each_cell(moved(side_of(room, step, length, 0), step), [&](Point cell) {
            run = floor.is_walkable(cell) ? run + 1 : 0;
            longest = greater(longest, run);
        });
        if (longest >= width) return true;
    }
    return false;
}

/// Carves a room that `takes_a_room`, and connects it. False if no clean road reaches it.
inline bool open_room_over(Dungeon& dungeon, Rect room, Rng& rng) {
    const bool stands_alone = dungeon.is_solid(room.grown(1));
    dungeon.carve(room);
    dungeon.record_room({room, room.centre()});
    const int width = lesser(workshop(dungeon).road_width, lesser(room.width, room.height));
    if (!stands_alone && (width <= 1 || has_way_in(dungeon, room, width))) return true;
    for (int tries = 0; tries < 16 && width > 1; ++tries) {
        const Point step = cardinals[to_size(tries & 3)];
        const std::optional<Rect> road =
            rock_ahead(dungeon, side_of(room, step, width, rng()), step, max_side);
        if (!road) continue;
        dungeon.record_road(road_through(*road, step));
        return dungeon.carve(*road, Tile::floor);
    }
    if (width > 1 && retries(dungeon).holds_out_for(Wish::start_in_room)) return false;
    return !stands_alone || link_nearest(dungeon, room.centre(), true);
}

}  // namespace anagura::detail
