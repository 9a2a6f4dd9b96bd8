#pragma once

#include <cstdint>

#include "../build/connect.hpp"
#include "../build/step.hpp"
#include "accreter.hpp"
#include "shapes.hpp"

namespace anagura {

/// Rooms grown one from another, through a gap in the wall or a short hall. It connects all floor,
/// so it needs no road policy; `Loops` adds ways round and `Doors` hangs the doors.
struct RoomAccretion {
    Range count{};         ///< Left alone: rooms grow until the map is full.
    Range width{};         ///< Left alone: 5..12, or what suits `count` and the map.
    Range height{};        ///< Left alone: 5..10, likewise.
    int hall_chance = 40;  ///< Percent of new rooms tried at the end of a hall.
    Range hall_length{};   ///< Left alone: 3..7, less on small maps.
    Shapes shapes{};

    static constexpr const char* name = "accretion";
    static constexpr Order order{Stage::rooms, Stage::rooms};

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"count", detail::count_limits, "Rooms. Left alone, they fill the map."},
              self.count);
        visit(Setting{"width", detail::side_limits,
                      "A room's width. Left alone, 5..12, or what suits the count and the map."},
              self.width);
        visit(Setting{"height", detail::side_limits,
                      "A room's height. Left alone, 5..10, or what suits the count and the map."},
              self.height);
        visit(Setting{"hall_chance",
                      {0, 100},
                      "Percent of new rooms tried at the end of a hall; the others share a wall."},
              self.hall_chance);
        visit(Setting{"hall_length", detail::side_limits,
                      "A hall's length. Left alone, 3..7, or less on a small map."},
              self.hall_length);
        Shapes::settings(self.shapes, visit);
    }

    [[nodiscard]] Result validate(Size size) const {
        if (hall_length.given() && hall_length.hi > detail::greater(size.width, size.height) - 4) {
            return Result::failure(Error::does_not_fit, "hall_length",
                                   "{} does not fit a {}x{} map", hall_length.hi, size.width,
                                   size.height);
        }
        return detail::validate_separate_rooms(*this, size);
    }

    Result operator()(Dungeon& dungeon, Rng& rng) const {
        const bool has_floor = dungeon.region_count() > 0;
        const bool has_obstacles = has_floor || dungeon.has_keep_out();
        const detail::AccretionPlan plan = choose(dungeon, rng);
        const Size smallest{plan.width.lo, plan.height.lo};
        detail::Accreter rooms(dungeon, plan, rng);
        rooms.plant(rng.size(plan.width, plan.height));
        // Growth cannot cross what earlier steps made, so it starts again beyond.
        const Size middling{(plan.width.lo + plan.width.hi) / 2,
                            (plan.height.lo + plan.height.hi) / 2};
        while (has_obstacles && !rooms.done() && rooms.plant(middling)) {
        }
        if (rooms.placed() == 0) rooms.plant(smallest);
        if (rooms.placed() < 4) rooms.squeeze(smallest);

        const int least = count.given() ? count.lo : static_cast<int>(!has_floor);
        // Closets come only once another layout has been tried.
        const int least_side = dungeon.attempt() == 0 ? 3 : 1;
        for (int side = 3; side >= least_side && rooms.placed() < least; --side) {
            const Size tight{width.or_else(detail::lesser(side, smallest.width)).lo,
                             height.or_else(detail::lesser(side, smallest.height)).lo};
            if (rooms.placed() == 0) rooms.plant(tight);
            rooms.squeeze(tight);
        }
        if (rooms.placed() < least) return detail::too_few_placed(dungeon, rooms.placed(), least);
        return has_obstacles ? connect_all(dungeon) : Result{};
    }

private:
    [[nodiscard]] detail::AccretionPlan choose(Dungeon& dungeon, Rng& rng) const {
        const Size size = dungeon.size();
        detail::AccretionPlan plan;
        plan.hall_chance = hall_chance;
        plan.shapes = shapes;

        // The side of the square that one room takes up, with its walls and halls.
        int pitch = detail::clamped(detail::rounded_root(size.area()) / 5 + 3, 5, 11);
        if (count.given()) {
            plan.most = detail::lesser(count.hi, detail::most_separate_rooms(*this, size));
            plan.count = rng.in(Range{count.lo, plan.most});
            const std::int64_t cells = size.area() - dungeon.kept_out_cells();
            pitch = detail::clamped(detail::rounded_root(cells / plan.count) * 7 / 8, 2, 14);
        }
        const auto suited = [&](int shortest, int longest, int map_side) {
            const int hi = detail::clamped(longest, 1, map_side - 2);
            return Range{detail::lesser(hi, detail::greater(shortest, pitch > 4 ? 3 : 1)), hi};
        };
        plan.width = width.or_else(suited(pitch / 2, pitch * 4 / 3 - 2, size.width));
        plan.height = height.or_else(suited((pitch - 1) / 2, pitch - 1, size.height));
        plan.hall_length = hall_length.or_else({pitch < 9 ? 2 : 3, detail::greater(pitch - 4, 2)});
        if (!count.given()) {
            const std::int64_t fit = detail::packing(size, {plan.width.lo, plan.height.lo}).area();
            plan.count = plan.most = static_cast<int>(fit);
        }
        dungeon.reserve_rooms(plan.most);
        return plan;
    }
};

}  // namespace anagura
