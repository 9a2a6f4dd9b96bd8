#pragma once

#include <cstdint>

#include "../core/geometry.hpp"

namespace anagura::detail {

/// Set cells side by side in one row.
struct Run {
    std::uint16_t x = 0;
    std::uint16_t end = 0;  ///< One past the last column.
    std::uint16_t y = 0;

    [[nodiscard]] int length() const { return end - x; }
    [[nodiscard]] Rect rect() const { return {x, y, length(), 1}; }
};

}  // namespace anagura::detail
