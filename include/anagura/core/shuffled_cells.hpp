#pragma once

#include <cstdint>

#include "random.hpp"

namespace anagura::detail {

/// Calls `visit(Point)` once for each cell of `area` in a random order, until it returns false. It
/// needs no list of the cells: it scrambles a counter one-to-one, and skips what falls outside.
template <class Visit>
void for_each_shuffled(Rect area, Rng& rng, Visit&& visit) {
    if (area.empty()) return;
    const auto bits_for = [](int count) {
        int bits = 0;
        while ((1 << bits) < count) ++bits;
        return bits;
    };
    const int x_bits = bits_for(area.width);
    const int bits = x_bits + bits_for(area.height);
    const std::uint64_t mask = (std::uint64_t{1} << bits) - 1;
    const std::uint64_t keys[] = {rng(), rng(), rng()};
    for (std::uint64_t counter = 0; counter <= mask; ++counter) {
        std::uint64_t index = counter;
        for (const std::uint64_t key : keys) {
            index = (index * (key | 1) + (key >> 32)) & mask;
            index ^= index >> (bits / 2 + 1);
        }
        const Point offset{static_cast<int>(index & ((1U << x_bits) - 1)),
                           static_cast<int>(index >> x_bits)};
        if (offset.x >= area.width || offset.y >= area.height) continue;
        if (!visit(Point{area.x + offset.x, area.y + offset.y})) return;
    }
}

}  // namespace anagura::detail
