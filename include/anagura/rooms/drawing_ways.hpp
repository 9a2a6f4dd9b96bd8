#pragma once

// Where a road could come into a drawing.

#include "../core/setting.hpp"
#include "drawing_sketch.hpp"

namespace anagura::detail {

/// A straight way from a walkable cell, through `depth` cells of wall, to the outside. Nothing
/// beside it is walkable.
///
///       # #
///     i w w o
///       # #
struct WayIn {
    Point inside;
    int side = 0;  ///< The index in `cardinals` of the step that leads out.
    int depth = 0;

    [[nodiscard]] Point out() const { return cardinals[to_size(side)]; }
    [[nodiscard]] Rect cells() const {
        return Rect::spanning(inside + out(), inside + out() * depth);
    }
};

/// 0 if there is no such way through entrances or, with `through_wall`, through any wall.
inline int depth_of_way(const Sketch& sketch, Point inside, Point out, bool through_wall) {
    using Kind = DrawnCell::Kind;
    const Point aside{out.y, out.x};
    int depth = 0;
    for (Point at = inside + out; sketch[at].kind != Kind::outside; at += out, ++depth) {
        const Kind kind = sketch[at].kind;
        if ((kind != Kind::entrance && (kind != Kind::wall || !through_wall)) ||
            sketch[at + aside].is_walkable() || sketch[at - aside].is_walkable()) {
            return 0;
        }
    }
    return depth;
}

/// For a sketch that is walled in. Ways that lie side by side follow one another. Through plain
/// wall, only those where it is thinnest count.
inline void find_ways_in(const Sketch& sketch, bool through_wall, Buffer<WayIn>& ways) {
    ways.clear();
    const Rect drawn = sketch.drawn();
    const Rect transposed{drawn.y, drawn.x, drawn.height, drawn.width};
    for (int side = 0; side < 4; ++side) {
        const Point out = cardinals[to_size(side)];
        for_each_cell(out.x == 0 ? drawn : transposed, [&](Point at) {
            const Point inside = out.x == 0 ? at : Point{at.y, at.x};
            if (!sketch[inside].is_walkable()) return;
            const int depth = depth_of_way(sketch, inside, out, through_wall);
            if (depth == 0) return;
            if (through_wall && !ways.empty() && depth != ways.front().depth) {
                if (depth > ways.front().depth) return;
                ways.clear();
            }
            ways.push_back({inside, side, depth});
        });
    }
}

}  // namespace anagura::detail
