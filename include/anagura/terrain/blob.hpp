#pragma once

#include <array>
#include <cstdint>

#include "../core/random.hpp"
#include "patch.hpp"

namespace anagura::detail::terrain {

/// Outlines are worked out in this many parts of a cell, so that no two come out alike.
inline constexpr int fine = 16;

/// The outline of a lake: a crooked row of discs, with smaller ones budding from them.
///
///        o
///      ( )( )  o
///     o   (  )( )
class Blob {
public:
    Blob(Size size, Rng& rng) : size_(size), cells_(size.height) {
        const bool upright = size.height > size.width;
        const int length = fine * greater(size.width, size.height);
        const int breadth = fine * lesser(size.width, size.height);
        const auto add = [&](Point at, int radius) {
            add_disc(upright ? Point{at.y, at.x} : at, radius);
        };
        // How far aside the row is, in percent, at its first, middle and last disc.
        const int bend = rng.in(Range{0, 100});
        const int last = bend < 75 || rng.chance(50) ? 100 : 0;
        const bool is_mirrored = rng.chance(50);
        for (int disc = 0; disc < discs; ++disc) {
            const bool is_end = disc == 0 || disc == discs - 1;
            const int percent = rng.in(is_end ? end_radius : middle_radius);
            const int radius = greater(breadth * percent / 100, least_radius);
            const int from_middle = magnitude(disc - discs / 2);
            const int share =
                bend + ((disc < discs / 2 ? 0 : last) - bend) * from_middle / (discs / 2);
            const int aside =
                radius + (breadth - 2 * radius) * (is_mirrored ? 100 - share : share) / 100;
            const Point middle{radius + (length - 2 * radius) * disc / (discs - 1), aside};
            add(middle, radius);
            const Point way = compass[to_size(rng.below(8))];
            const int bud = greater(radius / 2, least_radius);
            const Rect space{bud, bud, length - 2 * bud + 1, breadth - 2 * bud + 1};
            add(space.nearest_to(middle + way * (radius * 7 / 8)), bud);
        }
    }

    /// Its cells in a patch of this height, where it has these bounds.
    [[nodiscard]] Patch at(Rect bounds, int height) const {
        Patch moved(height);
        for (int y = 0; y < size_.height; ++y) moved.row(bounds.y + y) = cells_[y] << bounds.x;
        return moved;
    }

private:
    static constexpr int discs = 5;
    // Percentages of the lake's breadth.
    static constexpr Range end_radius{18, 32};
    static constexpr Range middle_radius{24, 40};
    static constexpr int least_radius = fine * 3 / 2;

    /// For each of so many steps from a circle's middle to its top, its half width in 256ths.
    static constexpr int steps = 32;
    static constexpr std::array<std::int16_t, steps + 1> half_widths = [] {
        std::array<std::int16_t, steps + 1> all{};
        for (int step = 0; step <= steps; ++step) {
            const int height = step * 256 / steps;
            all[to_size(step)] =
                static_cast<std::int16_t>(rounded_root(256 * 256 - height * height));
        }
        return all;
    }();

    void add_disc(Point middle, int radius) {
        const int steps_in_256 = steps * 256 / radius;
        const int last = lesser((middle.y + radius) / fine, size_.height - 1);
        for (int y = greater((middle.y - radius) / fine, 0); y <= last; ++y) {
            const int step = magnitude(y * fine + fine / 2 - middle.y) * steps_in_256 / 256;
            const int half = radius * half_widths[to_size(lesser(step, steps))] / 256;
            const int left = greater((middle.x - half + fine / 2) / fine, 0);
            const int right = lesser((middle.x + half + fine / 2) / fine, size_.width);
            cells_.row(y) |= low_bits(right) & ~low_bits(left);
        }
    }

    Size size_;
    Patch cells_;
};

}  // namespace anagura::detail::terrain
