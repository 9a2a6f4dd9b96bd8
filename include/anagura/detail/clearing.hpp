#pragma once

// Making space on a floor that has none left.

#include <cstddef>

#include "../dungeon.hpp"

namespace anagura::detail {

/// Fills the road at `cell` back to its last junction, if it is a dead end.
inline void fill_dead_end(Dungeon& dungeon, Point cell) {
    while (dungeon.tile_at(cell) == Tile::floor && dungeon.can_carve(cell)) {
        int ways = 0;
        Point onward = cell;
        for (const Point step : cardinals) {
            if (!dungeon.is_walkable(cell + step)) continue;
            ++ways;
            onward = cell + step;
        }
        if (ways > 1) return;
        dungeon.fill(cell);
        cell = onward;
    }
}

/// Fills the cells of `area` that `goes(Point)` accepts, and the roads that led only there.
template <class Goes>
void fill_with_roads(Dungeon& dungeon, Rect area, const Goes& goes) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            if (dungeon.is_walkable({x, y}) && goes(Point{x, y})) dungeon.fill({x, y});
        }
    }
    for (int y = area.y - 1; y <= area.bottom(); ++y) {
        for (int x = area.x - 1; x <= area.right(); ++x) fill_dead_end(dungeon, {x, y});
    }
}

/// Turns `area` back into rock. A room that reaches into it goes whole, so that none is left
/// smaller than its settings say.
inline void clear_area(Dungeon& dungeon, Rect area) {
    const auto is_gone = [&](const Room& room) {
        return !room.bounds.intersection(area).empty() && !dungeon.is_kept_out(room.anchor);
    };
    const auto stays = [&](Point cell) {
        bool covered = false;
        for (const Room& room : dungeon.rooms()) {
            covered = covered || (room.bounds.contains(cell) && !is_gone(room));
        }
        return covered;
    };
    fill_with_roads(dungeon, area, [](Point) { return true; });
    for (const Room& room : dungeon.rooms()) {
        if (is_gone(room))
            fill_with_roads(dungeon, room.bounds, [&](Point at) { return !stays(at); });
    }
}

}  // namespace anagura::detail
