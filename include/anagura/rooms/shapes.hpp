#pragma once

#include <cstdint>

#include "../core/random.hpp"
#include "../core/setting.hpp"
#include "../dungeon.hpp"

namespace anagura {

enum class Shape : std::uint8_t { rectangle, round, cross, ell, pillared };

/// One room's outline. It touches all four sides of its bounds, and covers their centre.
///
///     round        cross        ell          pillared
///     # . . . #    # . . . #    # # . . .    . . . . .
///     . . . . .    . . . . .    # # . . .    . # . # .
///     . . . . .    . . . . .    . . . . .    . . . . .
///     . . . . .    . . . . .    . . . . .    . # . # .
///     # . . . #    # . . . #    . . . . .    . . . . .
struct Outline {
    Rect bounds;
    Shape shape = Shape::rectangle;
    int corner = 0;  ///< Which corner an L lacks, 0..3.

    /// For a cell inside the bounds.
    [[nodiscard]] constexpr bool covers(Point cell) const {
        const int left = cell.x - bounds.x;
        const int top = cell.y - bounds.y;
        const int right = bounds.width - 1 - left;
        const int bottom = bounds.height - 1 - top;
        const int inset_x = detail::lesser(left, right);
        const int inset_y = detail::lesser(top, bottom);
        const bool on_axis = 2 * inset_x + 2 >= bounds.width || 2 * inset_y + 2 >= bounds.height;
        switch (shape) {
            case Shape::round: {
                const std::int64_t across = std::int64_t{left - right} * bounds.height;
                const std::int64_t down = std::int64_t{top - bottom} * bounds.width;
                const std::int64_t area = bounds.size().area();
                return on_axis || across * across + down * down <= area * area;
            }
            case Shape::cross:
                return inset_x >= bounds.width / 3 || inset_y >= bounds.height / 3;
            case Shape::ell:
                return ((corner & 1) != 0 ? right : left) >= (bounds.width - 1) / 2 ||
                       ((corner & 2) != 0 ? bottom : top) >= (bounds.height - 1) / 2;
            case Shape::pillared:
                return on_axis || inset_x % 2 == 0 || inset_y % 2 == 0 ||
                       (inset_x > 1 && inset_y > 1);
            case Shape::rectangle:
                break;
        }
        return true;
    }
};

/// How often each shape comes up. A room too small to show its shape comes out as a rectangle.
struct Shapes {
    int rectangle = 1;
    int round = 0;
    int cross = 0;
    int ell = 0;
    int pillared = 0;

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        constexpr Range weight{0, 1000};
        visit(Setting{"rectangle", weight, "Weight of rectangular rooms."}, self.rectangle);
        visit(Setting{"round", weight, "Weight of round rooms."}, self.round);
        visit(Setting{"cross", weight, "Weight of cross-shaped rooms."}, self.cross);
        visit(Setting{"ell", weight, "Weight of L-shaped rooms."}, self.ell);
        visit(Setting{"pillared", weight, "Weight of rooms with pillars."}, self.pillared);
    }

    [[nodiscard]] constexpr bool only_rectangles() const {
        return round + cross + ell + pillared == 0;
    }

    [[nodiscard]] Result validate() const;

    /// Rolls nothing when all rooms are rectangles.
    constexpr Outline pick(Rect bounds, Rng& rng) const {
        if (only_rectangles()) return {bounds};
        int roll = rng.below(rectangle + round + cross + ell + pillared);
        int shape = 0;
        for (const int weight : {rectangle, round, cross, ell}) {
            roll -= weight;
            shape += static_cast<int>(roll >= 0);
        }
        return {bounds, static_cast<Shape>(shape), rng.below(4)};
    }
};

/// `Dungeon::add_room` for any outline.
bool add_room(Dungeon& dungeon, const Outline& outline, Fit fit = {});

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "shapes.ipp"
#endif
