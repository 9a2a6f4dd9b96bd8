#pragma once

#include <optional>

#include "../build/step.hpp"

namespace anagura {

/// A start and an exit, about as far apart as the floor allows: in different chambers where there
/// are two, and in dead ends in a maze. One that the floor already has stays where it is.
struct Stairs {
    int min_distance = 0;          ///< The least walk between them, in 4-way steps.
    std::optional<Point> start{};  ///< Pins the start, and digs a road to it if it is in rock.

    static constexpr const char* name = "stairs";
    static constexpr Order order{Stage::stairs, Stage::doors};

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"min_distance",
                      {0, static_cast<int>(max_cells)},
                      "The least number of steps from the start to the exit."},
              self.min_distance);
        visit(Setting{"start", {}, "The start's cell, so that floors line up. Left alone, any."},
              self.start);
    }

    [[nodiscard]] Result validate(Size size) const;
    Result operator()(Dungeon& dungeon, Rng& rng) const;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "stairs.ipp"
#endif
