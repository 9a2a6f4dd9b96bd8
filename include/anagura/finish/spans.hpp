#pragma once

// A span is a row or a column of two or more walkable cells from wall to wall, with walkable cells
// all along both of its sides. A wide door can stand there, and so can a wall, with no pinch.
//
//     . # , ,
//     . . s , ,      either side may be wider than the span
//     . . s , ,
//     . # # #

#include "finishing.hpp"

namespace anagura::detail {

inline constexpr int widest_span = 64;

/// The step that crosses a span, to the east or the south.
constexpr Point across(Rect span) { return span.width == 1 ? Point{1, 0} : Point{0, 1}; }
constexpr int breadth(Rect span) { return greater(span.width, span.height); }

/// Appends the spans up to `widest` cells whose first cell is not in `skipped`, which may be null.
inline void list_spans(const BitGrid& open, const BitGrid* skipped, Size size, int widest,
                       Buffer<Rect>& spans) {
    const auto follow = [&](Point first, Point along) {
        const Point aside{along.y, along.x};
        Point cell = first;
        for (int cells = 0; cells < widest && open[cell]; ++cells, cell += along) {
            if (!open[cell + aside] || !open[cell - aside]) return;
        }
        if (!open[cell]) spans.push_back(Rect::spanning(first, cell - along));
    };
    for_each_strip(size, [&](Strip strip) {
        const Around at(open, size, strip);
        const Word firsts = at.here & at.east & at.south & (at.north ^ at.west) &
                            (skipped != nullptr ? ~strip.of(*skipped) : ~Word{0});
        strip.for_each(firsts, [&](Point first) {
            follow(first, ((at.north >> (first.x & 63)) & 1) != 0 ? Point{1, 0} : Point{0, 1});
        });
    });
}

/// Whether a body as wide as a span can stand on it and on the cells that way. A lane that runs
/// along a room's side is a span too, and has no space for one.
inline bool passes_a_body(const Floor& floor, Rect span, Point way) {
    for (int depth = 1; depth < breadth(span); ++depth) {
        if (count_tiles(floor, moved(span, way * depth), is_walkable) < breadth(span)) return false;
    }
    return true;
}

/// Whether a span is where a wide road enters a chamber.
inline bool is_wide_entrance(const Floor& floor, Rect span) {
    for (const Point way : {across(span), across(span) * -1}) {
        if (holds(floor, moved(span, way), Tile::room_floor) &&
            passes_a_body(floor, span, way * -1))
            return true;
    }
    return false;
}

}  // namespace anagura::detail
