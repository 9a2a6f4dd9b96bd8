#pragma once

#include "build/order.hpp"
#include "core/setting.hpp"
#include "version.hpp"

namespace anagura {

class Dungeon;
class Rng;

/// As the first step, it asks for the floors of an earlier release. Edition 1 is release 1.0.0 bit
/// for bit. Edition 2 differs only on floors that had a fault there, or were an error.
struct Edition {
    int number = newest_edition;

    static constexpr const char* name = "edition";
    static constexpr Order order{Stage::ground, Stage::ground};

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"number", {1, newest_edition}, "1 gives the floors of release 1.0.0."},
              self.number);
    }

    /// `generate` reads the number before any step runs.
    void operator()(Dungeon& /*dungeon*/, Rng& /*rng*/) const {}
};

}  // namespace anagura
