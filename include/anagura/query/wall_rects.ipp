#pragma once

#include "../core/groups.hpp"
#include "../core/linkage.hpp"
#include "../floor/paint.hpp"
#include "../floor/read_planes.hpp"

namespace anagura {
namespace detail {

/// As far right as the wall goes, then as far down as all of that does.
inline Rect cover_from(BitGrid& uncovered, Point first, Size map) {
    const int right = end_of_run(uncovered.row(first.y), uncovered.words_per_row(), first.x);
    int y = first.y;
    while (y < map.height && take_stretch(uncovered, y, first.x, right)) ++y;
    return {first.x, first.y, right - first.x, y - first.y};
}

}  // namespace detail

ANAGURA_DETAIL_BODY void WallRects::compute(const Floor& floor) {
    detail::BitGrid& uncovered = uncovered_.edit();
    detail::read_tiles<Tile::wall>(floor, uncovered);
    detail::for_each_blocked(floor, [&](Point cell) { detail::clear_cell(uncovered, cell); });
    cover(floor.size());
}

ANAGURA_DETAIL_BODY void WallRects::compute(const Floor& floor, std::string_view terrain) {
    detail::BitGrid& uncovered = uncovered_.edit();
    uncovered.reset(floor.size());
    for_each_terrain_cell(floor, terrain, [&](Point cell) { uncovered.set(cell); });
    cover(floor.size());
}

ANAGURA_DETAIL_BODY void WallRects::cover(Size size) {
    detail::BitGrid& uncovered = uncovered_.made();
    detail::restart_list(rects_, 0, size);
    detail::for_each_strip(size, [&](detail::Strip strip) {
        while (const detail::Word cells = strip.of(uncovered)) {
            rects_.push_back(detail::cover_from(uncovered, strip.first_of(cells), size));
        }
    });
    if (rects_.capacity() != roomy_capacity_) {
        rects_.reserve(rects_.size() + rects_.size() / 2);
        roomy_capacity_ = rects_.capacity();
    }
}

}  // namespace anagura
