#pragma once

#include "../build/step.hpp"

namespace anagura {

/// Markers for one kind of monster or item, on free room floor and never beside the start. Use one
/// step for each kind. A floor with no rooms gets them in its dead ends. It changes no tile.
struct Spawns {
    Range count{};  ///< Left alone: about one for each 100 cells of floor, or as many as fit.
    // Second, so that `Spawns{6, 9}`, meant as a range, does not compile.
    bool prefer_dead_ends = false;  ///< Fills the dead ends before any other cell.
    int id = 0;               ///< The game's own number for what appears. Becomes `Marker::id`.
    int min_distance = 0;     ///< From the start, in 4-way steps.
    int max_per_chamber = 0;  ///< Of this step's spawns. 0: no cap.

    static constexpr const char* name = "spawns";
    static constexpr Order order = Order{Stage::spawns, Stage::spawns}.never_unlucky();

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"count",
                      {0, max_count},
                      "Spawns. Left alone, about one for each 100 cells of floor."},
              self.count);
        visit(Setting{"id", {0, 0x7FFFFFFF}, "The game's own number for what appears."}, self.id);
        visit(Setting{"min_distance",
                      {0, static_cast<int>(max_cells)},
                      "The least number of steps from the start."},
              self.min_distance);
        visit(Setting{"max_per_chamber",
                      {0, max_count},
                      "The most of these in one chamber. 0 means no cap."},
              self.max_per_chamber);
        visit(
            Setting{
                "prefer_dead_ends", {}, "Fills chambers with one way in first, as for treasure."},
            self.prefer_dead_ends);
    }

    Result operator()(Dungeon& dungeon, Rng& rng) const;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "spawns.ipp"
#endif
