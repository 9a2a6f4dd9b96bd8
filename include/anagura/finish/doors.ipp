#pragma once

#include "../core/linkage.hpp"
#include "finishing.hpp"

namespace anagura {

ANAGURA_DETAIL_BODY void Doors::operator()(Dungeon& dungeon, Rng& rng) const {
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

}  // namespace anagura
