#pragma once

#include <cstddef>
#include <string_view>

#include "../core/buffer.hpp"
#include "../core/hidden.hpp"
#include "../floor/floor.hpp"

namespace anagura {
namespace detail {
class BitGrid;
}

/// The wall tiles as a few rectangles that do not overlap, for a game's colliders.
class WallRects {
public:
    /// Terrain that blocks is no wall, and is left out.
    void compute(const Floor& floor);
    /// The cells of the terrain with this name instead, for colliders or triggers of its own.
    void compute(const Floor& floor, std::string_view terrain);

    [[nodiscard]] const Rect* begin() const { return rects_.data(); }
    [[nodiscard]] const Rect* end() const { return rects_.data() + rects_.size(); }
    [[nodiscard]] int size() const { return static_cast<int>(rects_.size()); }

private:
    void cover(Size size);

    detail::Hidden<detail::BitGrid> uncovered_;
    detail::Buffer<Rect> rects_;
    std::size_t roomy_capacity_ = 0;  // Leaves space for the next seed to need more.
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "wall_rects.ipp"
#endif
