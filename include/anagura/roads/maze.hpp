#pragma once

#include "../build/step.hpp"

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

    [[nodiscard]] static Result validate(Size size);
    Result operator()(Dungeon& dungeon, Rng& rng) const;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "maze.ipp"
#endif
