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
    std::string legend{};  ///< A line for each meaning: "~ blocking water".
    bool as_drawn = false;

    static constexpr const char* name = "prefabs";
    static constexpr Order order{Stage::rooms, Stage::rooms};

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"drawings", {}, "Rooms in ASCII, with a blank line between them."},
              self.drawings);
        visit(Setting{"count",
                      {0, 10'000},
                      "Copies in all, shared evenly or by weight. Left alone, one of each."},
              self.count);
        visit(Setting{"chance", {0, 100}, "Percent that each copy appears. 100 makes it required."},
              self.chance);
        visit(Setting{"turn", {}, "A copy may be turned by quarters."}, self.turn);
        visit(Setting{"mirror", {}, "A copy may be mirrored left to right."}, self.mirror);
        visit(Setting{"legend", {}, "What the glyphs mean, an entry a line: ~ blocking water"},
              self.legend);
        visit(Setting{"as_drawn", {}, "Keeps sealed pockets and floor that touches by a corner."},
              self.as_drawn);
    }

    [[nodiscard]] Result validate(Size size) const;
    /// The same, for `generate`: `memory` keeps what was read.
    [[nodiscard]] Result validate(Size size, Dungeon& memory) const;
    Result operator()(Dungeon& dungeon, Rng& rng) const;
};

/// The first fault in the legend or the drawings, with its line and column. Takes any bytes.
Result validate_drawings(std::string_view text, std::string_view legend = {},
                         bool as_drawn = false);

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "prefabs.ipp"
#endif
