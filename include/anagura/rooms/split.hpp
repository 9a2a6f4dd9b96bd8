#pragma once

#include <cstddef>
#include <cstdint>

#include "../build/step.hpp"
#include "shapes.hpp"
#include "splitter.hpp"

namespace anagura {

/// Space partitioning: exactly `count` separate rooms that share the whole map between them.
/// Follow it with a road policy.
struct RoomSplit {
    Range count{};   ///< Left alone: about one room for each 225 cells, more on a small map.
    Range width{};   ///< Left alone: each room suits the space that it got, up to 14.
    Range height{};  ///< The same.
    Shapes shapes{};

    static constexpr const char* name = "split";
    static constexpr Order order{Stage::rooms, Stage::rooms};

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"count", detail::count_limits,
                      "Separate rooms. Left alone, about one for each 225 cells."},
              self.count);
        visit(Setting{"width", detail::side_limits,
                      "A room's width. Left alone, it suits the room's share of the map."},
              self.width);
        visit(Setting{"height", detail::side_limits,
                      "A room's height. Left alone, it suits the room's share of the map."},
              self.height);
        Shapes::settings(self.shapes, visit);
    }

    [[nodiscard]] Result validate(Size size) const {
        return detail::validate_separate_rooms(*this, size);
    }

    Result operator()(Dungeon& dungeon, Rng& rng) const {
        const Size size = dungeon.size();
        Range rooms = count.given() ? count : usual_count(size);
        rooms.hi = detail::lesser(rooms.hi, detail::most_separate_rooms(*this, size));
        rooms.lo = detail::lesser(rooms.lo, rooms.hi);
        dungeon.reserve_rooms(rooms.hi);
        const int wanted = rng.in(rooms);
        const std::size_t earlier = dungeon.rooms().size();
        const auto placed = [&] { return static_cast<int>(dungeon.rooms().size() - earlier); };

        const Size smallest = smallest_room(size, wanted);
        detail::Splitter(dungeon, {width, height, smallest, wanted > 40 ? 4 : 0, shapes}, rng)
            .split({1, 1, size.width - 1, size.height - 1}, wanted);

        // Plots that earlier floor or kept-out cells took are made up for elsewhere.
        const int owed = count.given() ? wanted : static_cast<int>(dungeon.region_count() == 0);
        for (const int side : {4, 3, 2, 1}) {
            const Size room{width.or_else(side).lo, height.or_else(side).lo};
            while (placed() < owed && detail::add_room_anywhere(dungeon, room, shapes, rng)) {
            }
        }
        const int least = detail::lesser(owed, rooms.lo);
        return placed() >= least ? Result{} : detail::too_few_placed(dungeon, placed(), least);
    }

private:
    [[nodiscard]] Range usual_count(Size size) const {
        const auto plot_side = [](Range given, int map_side) {
            if (!given.given()) return detail::clamped(map_side / 5 + 5, 6, 15);
            return detail::lesser((given.lo + given.hi) * 3 / 4 + 2, given.hi + 3);
        };
        const Size plot{detail::lesser(plot_side(width, size.width), size.width),
                        detail::lesser(plot_side(height, size.height), size.height)};
        const auto middle = static_cast<int>(
            detail::clamped<std::int64_t>(size.area() / plot.area(), 1, max_count - 2));
        const int spread = detail::lesser(middle / 5, 2);
        return {middle - spread, middle + spread};
    }

    /// Sides left alone are at least 4 where that leaves the cuts some freedom.
    [[nodiscard]] Size smallest_room(Size size, int rooms) const {
        const int side = size.area() >= std::int64_t{rooms} * 64 ? 4 : 3;
        Range across = width.or_else(side).lo;
        Range down = height.or_else(side).lo;
        const auto pinned = [](Range given) { return given.given() ? Range{given.lo} : given; };
        detail::shrink_to_fit(across, down, pinned(width), pinned(height), size, rooms);
        return {across.lo, down.lo};
    }
};

}  // namespace anagura
