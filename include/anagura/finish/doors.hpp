#pragma once

#include "../build/step.hpp"

namespace anagura {

/// Doors where roads enter chambers. A door spans its road from wall to wall, and never stands on a
/// marker or beside another door.
struct Doors {
    int chance = 75;  ///< Percent, for each entrance that can take a door.

    static constexpr const char* name = "doors";
    static constexpr Order order{Stage::doors, Stage::spawns};

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"chance", {0, 100}, "The percent chance of a door at each entrance."},
              self.chance);
    }

    void operator()(Dungeon& dungeon, Rng& rng) const;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "doors.ipp"
#endif
