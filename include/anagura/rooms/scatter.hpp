#pragma once

#include <cstdint>

#include "../build/step.hpp"
#include "gap.hpp"
#include "shapes.hpp"

namespace anagura {

/// `classic` is the original algorithm, faults included.
enum class Placement : std::uint8_t { even, classic };

/// Rooms stamped at random over the whole map. Follow it with a road policy.
struct RoomScatter {
    Range count{};   ///< Left alone: about one room for each 210 cells.
    Range width{};   ///< Left alone: 5..9, less on small maps.
    Range height{};  ///< The same.
    bool overlap = true;
    int min_chambers = 0;  ///< 0: two where they fit.
    Shapes shapes{};
    Placement placement = Placement::even;
    int gap = 1;  ///< The least rock between two separate rooms.

    static constexpr const char* name = "scatter";
    static constexpr Order order{Stage::rooms, Stage::rooms};

    static constexpr RoomScatter classic() {
        return {{10, 14}, {5, 9}, {5, 9}, true, 0, {}, Placement::classic};
    }

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"count", detail::count_limits,
                      "Rooms. Left alone, about one for each 210 cells."},
              self.count);
        visit(Setting{"width", detail::side_limits,
                      "A room's width. Left alone, 5..9, or less on a small map."},
              self.width);
        visit(Setting{"height", detail::side_limits,
                      "A room's height. Left alone, 5..9, or less on a small map."},
              self.height);
        visit(Setting{"overlap", {}, "Rooms may overlap. Off keeps a wall between them."},
              self.overlap);
        visit(Setting{"min_chambers",
                      {0, max_count},
                      "The least number of separate chambers. 0 means two where they fit."},
              self.min_chambers);
        Shapes::settings(self.shapes, visit);
        visit(Setting{"placement",
                      {0, 1},
                      "Spread over the whole map, or anywhere inside the classic margins.",
                      "even classic"},
              self.placement);
        visit(detail::gap_setting, self.gap);
    }

    [[nodiscard]] Result validate(Size size) const;
    Result operator()(Dungeon& dungeon, Rng& rng) const;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "scatter.ipp"
#endif
