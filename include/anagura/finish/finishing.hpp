#pragma once

// What the finishing steps have in common.

#include "../core/result.hpp"
#include "../dungeon.hpp"
#include "../floor/read_planes.hpp"

namespace anagura::detail {

/// Planes that any finishing step fills for itself, so that all share the memory.
struct FinishPlanes {
    BitGrid open;
    BitGrid rooms;
    BitGrid markers;
};

inline bool is_beside_door(const Dungeon& dungeon, Point cell) {
    for (const Point step : compass) {
        if (dungeon.tile_at(cell + step) == Tile::door) return true;
    }
    return false;
}

/// For a room cell: whether a road or door opens on it, so that a chest there would seal the way.
inline bool is_inside_entrance(const Dungeon& dungeon, Point cell) {
    for (const Point step : cardinals) {
        const Tile tile = dungeon.tile_at(cell + step);
        if (tile == Tile::floor || tile == Tile::door) return true;
    }
    return false;
}

/// From best to worst for stairs, a key or a spawn.
enum class Spot : std::uint8_t { room, dead_end, road, unfit };

/// Doors and the rim's gates are unfit, as is all that is not walkable.
inline Spot spot_at(const Dungeon& dungeon, Point cell) {
    if (!dungeon.interior().contains(cell)) return Spot::unfit;
    const Tile tile = dungeon.tiles()[cell];
    if (tile == Tile::room_floor) return Spot::room;
    if (tile != Tile::floor) return Spot::unfit;
    int ways = 0;
    for (const Point step : cardinals) ways += static_cast<int>(dungeon.is_walkable(cell + step));
    return ways == 1 ? Spot::dead_end : Spot::road;
}

inline Result split_floor() {
    return Result::failure(Error::bad_order, "",
                           "the floor is not connected; put a road policy before this step");
}

}  // namespace anagura::detail
