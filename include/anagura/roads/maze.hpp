#pragma once

#include <cstdint>

#include "../build/connect.hpp"
#include "../build/dead_ends.hpp"
#include "../build/step.hpp"
#include "maze_plan.hpp"

namespace anagura {

/// Passages one cell wide, over the whole map or in the rock between rooms.
struct Maze {
    int winding = 70;        ///< Percent. 0 runs straight wherever it can.
    Range dead_ends_kept{};  ///< Percent. Left alone: all in a maze alone, 60 between rooms.

    static constexpr const char* name = "maze";
    static constexpr Order order{Stage::roads, Stage::roads};

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"winding",
                      {0, 100},
                      "The percentage of steps that choose their way freely. The others go "
                      "straight on where they can."},
              self.winding);
        visit(Setting{"dead_ends_kept",
                      {0, 100},
                      "The percentage of dead ends kept. Left alone, 100, or 60 between rooms."},
              self.dead_ends_kept);
    }

    [[nodiscard]] static Result validate(Size size) { return detail::validate_interior(size); }

    Result operator()(Dungeon& dungeon, Rng& rng) const {
        auto& plan = dungeon.scratch<detail::MazePlan>();
        const bool alone = dungeon.region_count() == 0;
        if (alone && dungeon.is_plain_rooms()) {
            plan.fill_blank(dungeon, winding, rng);
        } else {
            detail::reserve_extra_roads(dungeon, 256);
            plan.fill_gaps(dungeon, winding, rng);
            if (dungeon.region_count() == 0) return carve_any_cell(dungeon);
            plan.open_doorways(dungeon, rng);
            if (Result result = connect_all(dungeon); !result) return result;
        }
        // Drawn last, so that the same maze stands behind every share.
        const int kept = rng.in(dead_ends_kept.or_else(alone ? 100 : 60));
        return kept == 100 ? Result{} : thin_dead_ends(dungeon, plan, kept, alone, rng);
    }

private:
    /// For a mask that leaves no space for one passage.
    static Result carve_any_cell(Dungeon& dungeon) {
        const Rect inside = dungeon.interior();
        for (int y = inside.y; y < inside.bottom(); ++y) {
            for (int x = inside.x; x < inside.right(); ++x) {
                if (dungeon.carve(Point{x, y}, Tile::floor)) return {};
            }
        }
        return Result::failure(Error::does_not_fit, "size", "every cell is kept out");
    }

    /// Between rooms a dead end is filled in. A maze alone would vanish that way, so there it is
    /// dug through to the next passage.
    static Result thin_dead_ends(Dungeon& dungeon, const detail::MazePlan& plan, int percent_kept,
                                 bool alone, Rng& rng) {
        int left = 0;
        plan.for_each_cell(
            [&](Point cell) { left += detail::way_out_of_dead_end(dungeon, cell) ? 1 : 0; });
        int surplus = left - static_cast<int>((std::int64_t{left} * percent_kept + 50) / 100);
        const auto spared = [&](Point cell) { return !alone && plan.was_floor(cell); };
        bool vanished = false;
        plan.for_each_cell([&](Point cell) {
            if (surplus <= 0 || !detail::way_out_of_dead_end(dungeon, cell)) return;
            if (rng.below(detail::greater(left--, 1)) >= surplus) return;
            const int removed =
                alone ? detail::break_through(dungeon, cell, detail::thickest_maze_wall, rng) : 0;
            if (removed == 0) vanished = !detail::fill_back(dungeon, cell, spared) && alone;
            surplus -= detail::greater(removed, 1);
            left -= static_cast<int>(removed == 2);
        });
        if (!vanished) return {};
        return Result::failure(Error::does_not_fit, "dead_ends_kept",
                               "{} needs a loop, and this map is too narrow for one", percent_kept);
    }
};

}  // namespace anagura
