#pragma once

#include <string>
#include <string_view>

#include "../build/step.hpp"

namespace anagura {

/// Rooms drawn in ASCII. Later steps leave them intact and enter only by their entrances.
/// Follow it with a road policy, unless the floor is connected already: then it stays so.
struct Prefabs {
    std::string drawings{};  ///< One or more, with a blank line between.
    Range count{};           ///< Left alone: each drawing once.
    int chance = 100;        ///< Percent that each copy appears. At 100 it is required.
    bool turn = false;
    bool mirror = false;

    static constexpr const char* name = "prefabs";
    static constexpr Order order{Stage::rooms, Stage::rooms};

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"drawings", {}, "Rooms in ASCII, with a blank line between them."},
              self.drawings);
        visit(Setting{"count",
                      {0, 10'000},
                      "Copies in all, shared evenly among the drawings. Left alone, one of each."},
              self.count);
        visit(Setting{"chance", {0, 100}, "Percent that each copy appears. 100 makes it required."},
              self.chance);
        visit(Setting{"turn", {}, "A copy may be turned by quarters."}, self.turn);
        visit(Setting{"mirror", {}, "A copy may be mirrored left to right."}, self.mirror);
    }

    [[nodiscard]] Result validate(Size size) const;
    Result operator()(Dungeon& dungeon, Rng& rng) const;
};

/// The first fault in the drawings, with its line and column. Takes any bytes.
Result validate_drawings(std::string_view text);

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "prefabs.ipp"
#endif
