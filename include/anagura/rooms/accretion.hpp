#pragma once

#include "../build/step.hpp"
#include "shapes.hpp"

namespace anagura {

/// Rooms grown one from another, through a gap in the wall or a short hall. It connects all floor,
/// so it needs no road policy; `Loops` adds ways round and `Doors` hangs the doors.
struct RoomAccretion {
    Range count{};         ///< Left alone: rooms grow until the map is full.
    Range width{};         ///< Left alone: 5..12, or what suits `count` and the map.
    Range height{};        ///< Left alone: 5..10, likewise.
    int hall_chance = 40;  ///< Percent of new rooms tried at the end of a hall.
    Range hall_length{};   ///< Left alone: 3..7, less on small maps.
    Shapes shapes{};

    static constexpr const char* name = "accretion";
    static constexpr Order order = Order{Stage::rooms, Stage::rooms}.connecting();

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"count", detail::count_limits, "Rooms. Left alone, they fill the map."},
              self.count);
        visit(Setting{"width", detail::side_limits,
                      "A room's width. Left alone, 5..12, or what suits the count and the map."},
              self.width);
        visit(Setting{"height", detail::side_limits,
                      "A room's height. Left alone, 5..10, or what suits the count and the map."},
              self.height);
        visit(Setting{"hall_chance",
                      {0, 100},
                      "Percent of new rooms tried at the end of a hall; the others share a wall."},
              self.hall_chance);
        visit(Setting{"hall_length", detail::side_limits,
                      "A hall's length. Left alone, 3..7, or less on a small map."},
              self.hall_length);
        Shapes::settings(self.shapes, visit);
    }

    [[nodiscard]] Result validate(Size size) const;
    Result operator()(Dungeon& dungeon, Rng& rng) const;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "accretion.ipp"
#endif
