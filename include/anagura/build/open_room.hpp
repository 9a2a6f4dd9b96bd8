#pragma once

// How a room is tested against the floor around it, and opened.

#include "../floor/features.hpp"
#include "connectivity.hpp"

namespace anagura::detail {

inline bool holds_road(const Grid<Tile>& tiles, Rect area) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            if (tiles(x, y) == Tile::floor || tiles(x, y) == Tile::door) return true;
        }
    }
    return false;
}

/// Whether a room in `area` may merge the regions that it touched.
ANAGURA_DETAIL_INLINE bool may_merge(Terrain& terrain, Rect area, Fit fit) {
    if (terrain.regions().sets.count() + 1 - terrain.touched() < fit.min_regions) return false;
    if (terrain.touched() == 0) return true;
    return fit.overlap && (terrain.ground.content() < Content::roads ||
                           !holds_road(terrain.ground.tiles, area.grown(1)));
}

ANAGURA_DETAIL_INLINE bool may_overlap(Terrain& terrain, Rect area, Fit fit) {
    if (would_pinch(terrain.ground.tiles, area)) return false;
    terrain.touch_all_in(area.grown(1));
    return may_merge(terrain, area, fit);
}

ANAGURA_DETAIL_INLINE bool open_room(Terrain& terrain, Rect area, Fit fit) {
    if (!terrain.ground.can_carve(area)) return false;
    Regions& regions = terrain.regions();
    const bool alone = is_solid(terrain.ground.tiles, area.grown(1));
    const bool fits = alone ? regions.sets.count() + 1 >= fit.min_regions
                            : fit.overlap && may_overlap(terrain, area, fit);
    if (!fits) return false;
    regions.assign(area, alone ? regions.sets.add() : terrain.merge_touched());
    terrain.ground.write(area, Tile::room_floor);
    return true;
}

/// Touches the floor in a 2x2 block that the shape reaches into. False if the two would pinch.
template <class Covered>
bool touch_block(Terrain& terrain, Point corner, const Covered& covered) {
    const Point cells[] = {corner, corner + Point{1, 0}, corner + Point{0, 1},
                           corner + Point{1, 1}};
    unsigned floor = 0;
    for (const Point cell : cells)
        floor = floor << 1 | static_cast<unsigned>(is_walkable(terrain.ground.tiles[cell]));
    if (floor == 0) return true;
    unsigned shape = 0;
    for (const Point cell : cells) shape = shape << 1 | static_cast<unsigned>(covered(cell));
    if (shape == 0) return true;
    if ((floor | shape) == 0b1001 || (floor | shape) == 0b0110) return false;
    // Floor that has no pinch is connected within a block, so one cell stands for all.
    terrain.touch(cells[3 - lowest_bit(floor)]);
    return true;
}

template <class Covers>
bool open_shape(Terrain& terrain, Rect area, const Covers& covers, Fit fit) {
    Ground& ground = terrain.ground;
    if (!ground.can_carve(area)) return false;
    Regions& regions = terrain.regions();
    const auto covered = [&](Point cell) { return area.contains(cell) && covers(cell); };
    terrain.touch_nothing();
    const bool alone = is_solid(ground.tiles, area.grown(1));
    for (int y = area.y - 1; !alone && y < area.bottom(); ++y) {
        if (is_solid(ground.tiles, {area.x - 1, y, area.width + 2, 2})) continue;
        for (int x = area.x - 1; x < area.right(); ++x) {
            if (!touch_block(terrain, {x, y}, covered)) return false;
        }
    }
    if (!may_merge(terrain, area, fit)) return false;

    ground.holds(Content::room_floor);
    const int region = terrain.merge_touched();
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const int first = x;
            while (x < area.right() && covers(Point{x, y})) ++x;
            if (x == first) continue;
            regions.assign(Rect{first, y, x - first, 1}, region);
            ground.write({first, y, x - first, 1}, Tile::room_floor);
        }
    }
    return true;
}

}  // namespace anagura::detail
