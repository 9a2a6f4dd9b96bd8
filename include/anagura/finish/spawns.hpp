#pragma once

#include <string>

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
    std::string in{};         ///< Roles that they must lie in, reserved or not.
    std::string not_in{};     ///< Roles that they keep out of.
    std::string table{};      ///< Names by weight, as in "rat:10 orc:4". Each spawn gets one.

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
                "prefer_dead_ends", {}, "Fills side rooms with one way in first, as for treasure."},
            self.prefer_dead_ends);
        visit(Setting{"in", {}, "The roles that they must lie in, such as shop."}, self.in);
        visit(Setting{"not_in", {}, "The roles that they keep out of, such as start."},
              self.not_in);
        visit(Setting{"table", {}, "A name for each spawn, drawn by weight: rat:10 orc:4."},
              self.table);
    }

    [[nodiscard]] Result validate(Size size) const;
    Result operator()(Dungeon& dungeon, Rng& rng) const;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "spawns.ipp"
#endif
