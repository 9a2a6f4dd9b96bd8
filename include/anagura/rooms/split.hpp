#pragma once

#include "../build/step.hpp"
#include "gap.hpp"
#include "shapes.hpp"

namespace anagura {

/// Space partitioning: exactly `count` separate rooms that share the whole map between them.
/// Follow it with a road policy.
struct RoomSplit {
    Range count{};   ///< Left alone: about one room for each 225 cells, more on a small map.
    Range width{};   ///< Left alone: each room suits the space that it got, up to 14.
    Range height{};  ///< The same.
    Shapes shapes{};
    int gap = 1;  ///< The least rock between two rooms.

    static constexpr const char* name = "split";
    static constexpr Order order{Stage::rooms, Stage::rooms};

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"count", detail::count_limits,
                      "Separate rooms. Left alone, about one for each 225 cells."},
              self.count);
        visit(Setting{"width", detail::side_limits,
                      "A room's width. Left alone, it suits the room's share of the map."},
              self.width);
        visit(Setting{"height", detail::side_limits,
                      "A room's height. Left alone, it suits the room's share of the map."},
              self.height);
        Shapes::settings(self.shapes, visit);
        visit(detail::gap_setting, self.gap);
    }

    [[nodiscard]] Result validate(Size size) const;
    Result operator()(Dungeon& dungeon, Rng& rng) const;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "split.ipp"
#endif
