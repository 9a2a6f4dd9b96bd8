#pragma once

#include "../build/step.hpp"

namespace anagura {

/// Rooms in top-aligned rows that form a near square, each with a wall of its own. With TrimWalls
/// they stand in empty space. Follow it with a road policy.
struct RoomLattice {
    Range count{};    ///< Left alone: as many as fill the map.
    Range width{};    ///< Inside the wall. Left alone: 3..7, less where that does not fit.
    Range height{};   ///< The same.
    Range gap{};      ///< Between two walls. Left alone: 1..3, less where that does not fit.
    Range columns{};  ///< Rooms in a row. Left alone: a near square, or as many as fit.

    static constexpr const char* name = "lattice";
    static constexpr Order order{Stage::rooms, Stage::rooms};

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"count", detail::count_limits, "Rooms. Left alone, as many as fill the map."},
              self.count);
        visit(Setting{"width", detail::side_limits,
                      "A room's width inside its wall. Left alone, 3..7 or less."},
              self.width);
        visit(Setting{"height", detail::side_limits,
                      "A room's height inside its wall. Left alone, 3..7 or less."},
              self.height);
        visit(Setting{"gap",
                      {0, max_side},
                      "Cells between the walls of two rooms. Left alone, 1..3 or less."},
              self.gap);
        visit(Setting{"columns",
                      {1, 2048},
                      "Rooms in a row. Left alone, a near square of `count`, or as many as fit."},
              self.columns);
    }

    /// The map that the most rooms need at their largest sizes and gaps: three rows if `count` is
    /// left alone. With a bad setting it is still a size for `generate` to name that setting on.
    [[nodiscard]] Size size_needed() const;

    [[nodiscard]] Result validate(Size size) const;
    Result operator()(Dungeon& dungeon, Rng& rng) const;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "lattice.ipp"
#endif
