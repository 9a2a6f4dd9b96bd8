#pragma once

// A map's flaws, counted 64 cells at a time. `open` is the plane of walkable cells.

#include "../bits/planes.hpp"

namespace anagura::detail {

/// The cells that `select(Strip)` sets, over the whole map or only `among` some.
template <class Select>
int count_cells(Size size, const Select& select, const BitGrid* among = nullptr) {
    int cells = 0;
    for_each_strip(size, [&](Strip strip) {
        cells += count_bits(select(strip) & (among != nullptr ? strip.of(*among) : ~Word{0}));
    });
    return cells;
}

/// A strip's cells that are set or have a set neighbour, diagonals included.
inline Word on_or_beside(const BitGrid& plane, Size size, Strip strip) {
    Word cells = 0;
    for (int y = greater(strip.first.y - 1, 0); y < lesser(strip.first.y + 2, size.height); ++y) {
        const Around row(plane, size, {{strip.first.x, y}});
        cells |= row.west | row.here | row.east;
    }
    return cells;
}

/// The 2x2 blocks whose top-left cells are a strip's. Cells outside the map are clear.
class Quads {
public:
    Quads(const BitGrid& plane, Size size, Strip strip) : top_(plane, size, strip) {
        const Point below = strip.first + Point{0, 1};
        if (below.y < size.height) across_ = Around(plane, size, {below}).east;
    }

    [[nodiscard]] Word full() const { return top_.here & top_.east & top_.south & across_; }
    [[nodiscard]] Word chequered() const {
        return pinches(top_.here, top_.east, top_.south, across_);
    }

private:
    Around top_;
    Word across_ = 0;
};

inline int count_gates(const BitGrid& roads, Size size) {
    return count_cells(size, [&](Strip strip) { return strip.of(roads) & strip.rim(size); });
}

inline int count_breaches(const BitGrid& open, const BitGrid& roads, const BitGrid& nothing,
                          Size size) {
    return count_cells(size, [&](Strip strip) {
        const Word rim_but_gates = strip.rim(size) & ~strip.of(roads);
        return strip.of(open) & (rim_but_gates | on_or_beside(nothing, size, strip));
    });
}

inline int count_pinches(const BitGrid& open, Size size, const BitGrid* among = nullptr) {
    return count_cells(
        size, [&](Strip strip) { return Quads(open, size, strip).chequered(); }, among);
}

inline int count_grazes(const BitGrid& open, const BitGrid& rooms, Size size,
                        const BitGrid* among = nullptr) {
    return count_cells(
        size,
        [&](Strip strip) {
            return Quads(open, size, strip).full() & ~Quads(rooms, size, strip).full();
        },
        among);
}

inline int count_stubs(const BitGrid& open, const BitGrid& roads, Size size) {
    return count_cells(size, [&](Strip strip) {
        return strip.of(roads) & ~strip.rim(size) & Around(open, size, strip).exactly_one();
    });
}

}  // namespace anagura::detail
