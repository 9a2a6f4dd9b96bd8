#pragma once

#include "../dungeon.hpp"
#include "../floor/access.hpp"

namespace anagura::detail {

/// Moves each anchor that `is_lost(Point)` to the nearest floor of its room, and forgets a room
/// with none.
template <class IsLost>
void move_anchors(Dungeon& dungeon, const IsLost& is_lost) {
    bool any_gone = false;
    for (Room& room : FloorAccess::rooms(dungeon)) {
        if (!is_lost(room.anchor)) continue;
        const Point lost = room.anchor;
        for_each_cell(room.bounds, [&](Point cell) {
            if (dungeon.tiles()[cell] == Tile::room_floor &&
                (room.anchor == lost || manhattan(cell, lost) < manhattan(room.anchor, lost))) {
                room.anchor = cell;
            }
        });
        any_gone = any_gone || room.anchor == lost;
    }
    if (any_gone) dungeon.forget_rooms([&](const Room& room) { return is_lost(room.anchor); });
}

}  // namespace anagura::detail
