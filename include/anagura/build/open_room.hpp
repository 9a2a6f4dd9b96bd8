#pragma once

// How a room is tested against the floor around it, and opened.

#include "connectivity.hpp"
#include "fit.hpp"

namespace anagura::detail {

inline bool holds_road(const TilesView& tiles, Rect area) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            if (tiles(x, y) == Tile::floor || tiles(x, y) == Tile::door) return true;
        }
    }
    return false;
}

/// Whether a room in `area` may merge the regions that it touched.
ANAGURA_DETAIL_INLINE bool may_merge(Connectivity& links, Rect area, Fit fit) {
    if (links.last_regions().sets.count() + 1 - links.touched() < fit.min_regions) return false;
    if (links.touched() == 0) return true;
    return fit.overlap && (links.ground.content() < Content::roads ||
                           !holds_road(links.ground.tiles, area.grown(1)));
}

ANAGURA_DETAIL_INLINE bool may_overlap(Connectivity& links, Rect area, Fit fit) {
    if (would_pinch(links.ground.tiles, area)) return false;
    links.touch_all_in(area.grown(1));
    return may_merge(links, area, fit);
}

ANAGURA_DETAIL_INLINE bool open_room(Connectivity& links, Rect area, Fit fit) {
    if (!links.ground.can_carve(area)) return false;
    Regions& regions = links.regions();
    const bool alone = is_solid(links.ground.tiles, area.grown(1));
    const bool fits = alone ? regions.sets.count() + 1 >= fit.min_regions
                            : fit.overlap && may_overlap(links, area, fit);
    if (!fits) return false;
    regions.assign(area, alone ? regions.sets.add() : links.merge_touched());
    links.ground.write(area, Tile::room_floor);
    return true;
}

/// Touches the floor in a 2x2 block that the shape reaches into. False if the two would pinch.
template <class Covered>
bool touch_block(Connectivity& links, Point corner, const Covered& covered) {
    const Point cells[] = {corner, corner + Point{1, 0}, corner + Point{0, 1},
                           corner + Point{1, 1}};
    unsigned floor = 0;
    for (const Point cell : cells)
        floor = (floor << 1) | static_cast<unsigned>(is_walkable(links.ground.tiles[cell]));
    if (floor == 0) return true;
    unsigned shape = 0;
    for (const Point cell : cells) shape = (shape << 1) | static_cast<unsigned>(covered(cell));
    if (shape == 0) return true;
    const unsigned both = floor | shape;
    if ((pinches(both >> 3, both >> 2, both >> 1, both) & 1) != 0) return false;
    // Floor that has no pinch is connected within a block, so one cell stands for all.
    links.touch(cells[3 - lowest_bit(floor)]);
    return true;
}

template <class Covers>
bool open_shape(Connectivity& links, Rect area, const Covers& covers, Fit fit) {
    Ground& ground = links.ground;
    if (!ground.can_carve(area)) return false;
    Regions& regions = links.regions();
    const auto covered = [&](Point cell) { return area.contains(cell) && covers(cell); };
    links.touch_nothing();
    const bool alone = is_solid(ground.tiles, area.grown(1));
    for (int y = area.y - 1; !alone && y < area.bottom(); ++y) {
        if (is_solid(ground.tiles, {area.x - 1, y, area.width + 2, 2})) continue;
        for (int x = area.x - 1; x < area.right(); ++x) {
            if (!touch_block(links, {x, y}, covered)) return false;
        }
    }
    if (!may_merge(links, area, fit)) return false;

    ground.holds(Content::room_floor);
    const int region = links.merge_touched();
    for_each_stretch(area, covers, [&](Rect stretch) {
        regions.assign(stretch, region);
        ground.write(stretch, Tile::room_floor);
    });
    return true;
}

}  // namespace anagura::detail
