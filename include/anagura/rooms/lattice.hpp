#pragma once

#include <cstdint>

#include "../build/step.hpp"
#include "room_sizes.hpp"

namespace anagura {

/// Rooms in top-aligned rows that form a near square, each with a wall of its own. With TrimWalls
/// they stand in empty space. Follow it with a road policy.
struct RoomLattice {
    Range count{};   ///< Left alone: as many as fill the map.
    Range width{};   ///< Inside the wall. Left alone: 3..7, less where that does not fit.
    Range height{};  ///< The same.
    Range gap{};     ///< Between two walls. Left alone: 1..3, less where that does not fit.

    static constexpr const char* name = "lattice";
    static constexpr Order order{Stage::rooms, Stage::rooms};

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"count", detail::count_limits, "Rooms. Left alone, as many as fill the map."},
              self.count);
        visit(Setting{"width", detail::side_limits,
                      "A room's width inside its wall. Left alone, 3..7 or less."},
              self.width);
        visit(Setting{"height", detail::side_limits,
                      "A room's height inside its wall. Left alone, 3..7 or less."},
              self.height);
        visit(Setting{"gap",
                      {0, max_side},
                      "Cells between the walls of two rooms. Left alone, 1..3 or less."},
              self.gap);
    }

    /// The map that the most rooms need at their largest sizes and gaps: nine rooms if `count` is
    /// left alone. With a bad setting it is still a size for `generate` to name that setting on.
    [[nodiscard]] Size size_needed() const {
        Result result;
        settings(*this, detail::LimitsVisitor{&result});
        if (!result) return {1, 1};
        return extent(usual(), square(count.or_else(9).hi));
    }

    [[nodiscard]] Result validate(Size size) const {
        if (Result result = detail::validate_sides(width, height, size); !result) return result;
        const Size needed = extent(fitted(size), square(count.or_else(1).hi));
        if (needed.width <= size.width && needed.height <= size.height) return {};
        return Result::failure(Error::does_not_fit, "count",
                               "{} rooms need a map of {}x{}, and this one is {}x{}", count.hi,
                               needed.width, needed.height, size.width, size.height);
    }

    Result operator()(Dungeon& dungeon, Rng& rng) const {
        const Size size = dungeon.size();
        const Sizes sizes = fitted(size);
        // With no count, rows go on for as long as rooms fit.
        const int rooms = count.given() ? rng.in(count) : max_count;
        const Size slots = count.given() ? square(rooms) : Size{most_in_a_row, most_in_a_row};
        dungeon.reserve_rooms(count.given() ? count.hi : most_rooms(sizes, size));
        // The same rolls, made once before, tell how much of the map the rooms will take.
        const Size used = count.given()
                              ? extent(sizes, slots)
                              : lay_out(sizes, slots, rooms, size, rng, [](Rect /*room*/) {});
        const Point margin{(size.width - used.width) / 2, (size.height - used.height) / 2};
        int placed = 0;
        lay_out(sizes, slots, rooms, size, rng, [&](Rect room) {
            const Rect bounds{room.x + margin.x, room.y + margin.y, room.width, room.height};
            placed += static_cast<int>(dungeon.add_room(bounds, Fit{false, 0}));
        });
        const int least = count.or_else(dungeon.region_count() > 0 ? 0 : 1).lo;
        return placed >= least ? Result{} : detail::too_few_placed(dungeon, placed, least);
    }

private:
    struct Sizes {
        Range width;
        Range height;
        Range gap;
    };

    [[nodiscard]] Sizes usual() const {
        return {width.or_else({3, 7}), height.or_else({3, 7}), gap.or_else({1, 3})};
    }

    /// Columns and rows.
    static Size square(int rooms) {
        const int columns = detail::rounded_root(rooms);
        return {columns, columns * columns < rooms ? columns + 1 : columns};
    }

    static constexpr int most_in_a_row = 2048;

    static int most_rooms(const Sizes& sizes, Size map) {
        const auto fit = [&](int space, Range side) {
            return detail::lesser(space / (side.lo + 2 + sizes.gap.lo) + 1, most_in_a_row);
        };
        return fit(map.width, sizes.width) * fit(map.height, sizes.height);
    }

    static Range cut_to(Range side, int space) { return {side.lo, detail::lesser(side.hi, space)}; }

    /// Visits each room, from the top-left corner on, and returns the size of them all with walls.
    template <class Visit>
    static Size lay_out(const Sizes& sizes, Size slots, int rooms, Size map, Rng rng,
                        const Visit& visit) {
        Size used;
        Point wall;
        for (int first = 0; first < rooms; first += slots.width) {
            wall.x = 0;
            for (int i = first; i < detail::lesser(first + slots.width, rooms); ++i) {
                const Range across = cut_to(sizes.width, map.width - wall.x - 2);
                const Range down = cut_to(sizes.height, map.height - wall.y - 2);
                if (across.hi < across.lo || down.hi < down.lo) break;
                const Size room = rng.size(across, down);
                visit(Rect{wall.x + 1, wall.y + 1, room.width, room.height});
                used = {detail::greater(used.width, wall.x + room.width + 2),
                        detail::greater(used.height, wall.y + room.height + 2)};
                wall.x += room.width + 2 + rng.in(sizes.gap);
            }
            if (wall.x == 0) break;
            wall.y = used.height + rng.in(sizes.gap);
        }
        return used;
    }

    static Size extent(const Sizes& sizes, Size slots) {
        return {slots.width * (sizes.width.hi + 2 + sizes.gap.hi) - sizes.gap.hi,
                slots.height * (sizes.height.hi + 2 + sizes.gap.hi) - sizes.gap.hi};
    }

    /// Lowers what was left alone until the rooms fit: the asked number, or else two by two.
    [[nodiscard]] Sizes fitted(Size map) const {
        Sizes sizes = usual();
        const auto lower = [](Range& range, Range given, int least) {
            if (given.given() || range.hi <= least) return false;
            range.lo = detail::lesser(range.lo, --range.hi);
            return true;
        };
        const auto shrink_for = [&](Size slots, int least_side) {
            for (bool lowered = true; lowered;) {
                const Size needed = extent(sizes, slots);
                const bool too_wide = needed.width > map.width;
                const bool too_high = needed.height > map.height;
                lowered = too_wide && lower(sizes.width, width, least_side);
                lowered = (too_high && lower(sizes.height, height, least_side)) || lowered;
                lowered = ((too_wide || too_high) && lower(sizes.gap, gap, 0)) || lowered;
            }
        };
        if (!count.given()) shrink_for({2, 2}, 3);
        shrink_for(square(count.or_else(1).hi), 1);
        return sizes;
    }
};

}  // namespace anagura
