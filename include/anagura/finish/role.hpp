#pragma once

#include <cstdint>
#include <string>

#include "../build/step.hpp"

namespace anagura {

/// The route is the way from the start to the exit, and `farthest` is by the walk from the start.
enum class Where : std::uint8_t { any, dead_end, off_route, on_route, farthest, largest };

/// Says what some chambers are for: a shop, a monster house. It takes those that hold no stairs and
/// have no role yet. Where too few suit, it adds a room or starts the floor over.
struct Role {
    std::string name{};
    Range count{};  ///< Left alone: one.
    Where where = Where::any;
    int min_area = 0;       ///< In cells.
    bool reserved = false;  ///< Keeps out every marker and secret that was not sent here.

    static constexpr const char* step_name = "role";
    static constexpr Order order{Stage::stairs, Stage::spawns};

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"name", {}, "What the chambers are for, in your own words."}, self.name);
        visit(Setting{"count", {0, 10'000}, "Chambers. Left alone, one."}, self.count);
        visit(Setting{"where",
                      {0, 5},
                      "Which chambers suit. The route leads from the start to the exit.",
                      "any dead_end off_route on_route farthest largest"},
              self.where);
        visit(
            Setting{
                "min_area", {0, static_cast<int>(max_cells)}, "The least number of cells in each."},
            self.min_area);
        visit(Setting{"reserved", {}, "Keeps out every marker and secret that was not sent there."},
              self.reserved);
    }

    [[nodiscard]] Result validate(Size size) const;
    Result operator()(Dungeon& dungeon, Rng& rng) const;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "role.ipp"
#endif
