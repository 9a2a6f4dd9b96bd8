#pragma once

#include "../core/linkage.hpp"
#include "connect.hpp"

namespace anagura {
namespace detail {

/// Whether `cell` is a notch in one room's outline, where road would graze and room floor fits.
///
///     . . #
///     . x #
inline bool is_notch(const Dungeon& dungeon, Point cell) {
    int floor_cells = 0;
    int stretches = 0;
    bool before = dungeon.is_walkable(cell + compass.back());
    for (const Point step : compass) {
        const Tile tile = dungeon.tile_at(cell + step);
        if (tile == Tile::floor || tile == Tile::door) return false;
        stretches += static_cast<int>(is_walkable(tile) && !before);
        floor_cells += static_cast<int>(is_walkable(tile) && step.x * step.y == 0);
        before = is_walkable(tile);
    }
    return stretches <= 1 && floor_cells >= 2;
}

/// Counts grazes, and doors that do not stand between two walls.
inline int blemishes_in(const Dungeon& dungeon, Rect area) {
    int count = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            bool all_open = true;
            bool all_room = true;
            for (const Point cell : {Point{x, y}, {x + 1, y}, {x, y + 1}, {x + 1, y + 1}}) {
                all_open = all_open && dungeon.is_walkable(cell);
                all_room = all_room && dungeon.tile_at(cell) == Tile::room_floor;
            }
            const bool loose_door =
                dungeon.tile_at({x, y}) == Tile::door &&
                (dungeon.is_walkable({x - 1, y}) || dungeon.is_walkable({x + 1, y})) &&
                (dungeon.is_walkable({x, y - 1}) || dungeon.is_walkable({x, y + 1}));
            count += static_cast<int>(all_open && !all_room) + static_cast<int>(loose_door);
        }
    }
    return count;
}

}  // namespace detail

ANAGURA_DETAIL_BODY bool dig_to(Dungeon& dungeon, Point cell) {
    detail::reserve_for_searches(dungeon);
    detail::workshop(dungeon).links.mend_pinches();
    const int regions = detail::greater(dungeon.region_count(), 1);
    if (dungeon.is_walkable(cell)) return true;
    if (!dungeon.can_carve(cell)) return false;
    const Rect around = Rect{cell.x, cell.y, 1, 1}.grown(4);
    const int blemishes = detail::blemishes_in(dungeon, around);
    if (detail::is_notch(dungeon, cell)) {
        dungeon.carve(cell, Tile::room_floor);
    } else {
        dungeon.carve_path(&cell, 1);
    }
    if (dungeon.region_count() > regions && !link_nearest(dungeon, cell, true)) return false;
    return dungeon.is_walkable(cell) && detail::blemishes_in(dungeon, around) == blemishes;
}

}  // namespace anagura
