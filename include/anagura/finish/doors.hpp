#pragma once

#include "../build/step.hpp"
#include "finishing.hpp"

namespace anagura {

/// Doors where roads enter chambers. A door stands between two walls, and never on a marker or
/// beside another door.
struct Doors {
    int chance = 75;  ///< Percent, for each entrance that can take a door.

    static constexpr const char* name = "doors";
    static constexpr Order order{Stage::doors, Stage::spawns};

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"chance", {0, 100}, "The percent chance of a door at each entrance."},
              self.chance);
    }

    void operator()(Dungeon& dungeon, Rng& rng) const {
        const Size size = dungeon.size();
        auto& planes = dungeon.scratch<detail::FinishPlanes>();
        detail::read_walkable(dungeon, planes.open);
        detail::read_tiles<Tile::room_floor>(dungeon, planes.rooms);
        detail::read_markers(dungeon, planes.markers);
        detail::for_each_strip(size, [&](detail::Strip strip) {
            const detail::Around rooms(planes.rooms, size, strip);
            const detail::Word entrances =
                detail::Around(planes.open, size, strip).gaps() & rooms.any() & ~rooms.here;
            strip.for_each(entrances, [&](Point cell) {
                // Rolled first, so that a marker elsewhere moves no other door.
                if (rng.chance(chance) && !planes.markers[cell] && dungeon.can_carve(cell) &&
                    !detail::is_beside_door(dungeon, cell)) {
                    dungeon.add_door(cell);
                }
            });
        });
    }
};

}  // namespace anagura
