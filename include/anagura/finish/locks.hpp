#pragma once

#include "../build/step.hpp"

namespace anagura {

/// Locked doors, lettered from A, each with a key that can be reached before it. Every lock is a
/// chokepoint that opens a room, or a real share of a maze or cave, and the exit lies behind at
/// least one. It comes after `Stairs`.
struct Locks {
    Range count{};  ///< Left alone: one to three, by the size of the floor.

    static constexpr const char* name = "locks";
    static constexpr Order order{Stage::locks, Stage::stairs};

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"count",
                      {0, detail::most_locks},
                      "Locked doors, each with a key. Left alone, one to three."},
              self.count);
    }

    Result operator()(Dungeon& dungeon, Rng& rng) const;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "locks.ipp"
#endif
