#pragma once

#include <cstdint>

#include "../geometry.hpp"
#include "../random.hpp"

namespace anagura::detail {

/// Offers cells of `area` to `take(Point)` in a scattered order, none twice, until it accepts one.
/// A small area is searched in full; in a large one, a few thousand misses mean that it is full.
template <class Take>
bool try_places(Rect area, Rng& rng, const Take& take) {
    if (area.empty()) return false;
    // A prime above any map's cell count, so that steps of it visit every cell once.
    constexpr std::int64_t prime = 2'654'435'761;
    const std::int64_t cells = area.size().area();
    const auto rows = area.height;
    std::int64_t index = rng.below(static_cast<int>(cells));
    for (std::int64_t left = lesser<std::int64_t>(cells, 8192); left > 0; --left) {
        const auto at = static_cast<int>(index);
        if (take(Point{area.x + at / rows, area.y + at % rows})) return true;
        index = (index + prime) % cells;
    }
    return false;
}

/// The top-left cells from which something of this size lies inside `area`.
constexpr Rect corners_in(Rect area, Size size) {
    return {area.x, area.y, area.width - size.width + 1, area.height - size.height + 1};
}

constexpr Rect rect_at(Point corner, Size size) {
    return {corner.x, corner.y, size.width, size.height};
}

}  // namespace anagura::detail
