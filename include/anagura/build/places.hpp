#pragma once

#include "../core/geometry.hpp"
#include "../core/random.hpp"
#include "../core/shuffled_cells.hpp"

namespace anagura::detail {

/// Offers cells of `area` to `take(Point)` in a scattered order, none twice, until it accepts one.
/// A small area is searched in full; in a large one, a few thousand misses mean that it is full.
template <class Take>
bool try_places(Rect area, Rng& rng, const Take& take) {
    bool taken = false;
    int tries_left = 8192;
    for_each_shuffled(area, rng, [&](Point cell) {
        taken = take(cell);
        return !taken && --tries_left > 0;
    });
    return taken;
}

/// The top-left cells from which something of this size lies inside `area`.
constexpr Rect corners_in(Rect area, Size size) {
    return {area.x, area.y, area.width - size.width + 1, area.height - size.height + 1};
}

}  // namespace anagura::detail
