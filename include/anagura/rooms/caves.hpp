#pragma once

#include "../build/step.hpp"

namespace anagura {

/// A cellular automaton. Small pockets are filled and the others joined by winding tunnels, so the
/// cave is one chamber of room floor and needs no road policy. It keeps a wall away from earlier
/// floor, and joins that by roads.
struct Caves {
    int openness = 48;    ///< Percent of the noise that is open. More gives wider caverns.
    int smoothing = 4;    ///< Passes of the automaton. Fewer leave the walls ragged.
    int min_pocket = 12;  ///< A pocket of fewer cells is filled rather than joined.

    static constexpr const char* name = "caves";
    static constexpr Order order = Order{Stage::rooms, Stage::rooms}.connecting();

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"openness",
                      {35, 70},
                      "Percent of the starting noise that is open. More gives wider caverns."},
              self.openness);
        visit(Setting{"smoothing", {1, 16}, "Passes of the automaton. Fewer leave ragged walls."},
              self.smoothing);
        visit(Setting{"min_pocket",
                      {1, 100},
                      "A pocket of fewer cells is filled; the others are joined by tunnels."},
              self.min_pocket);
    }

    [[nodiscard]] static Result validate(Size size);
    Result operator()(Dungeon& dungeon, Rng& rng) const;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "caves.ipp"
#endif
