#pragma once

#include <anagura/anagura.hpp>

#include "support/maps.hpp"

inline anagura::Dungeon full_floor(int seed, anagura::Size size = {80, 50}) {
    using namespace anagura;
    return make(size, seed, RoomScatter{}, RoadCarver{}, Doors{}, Stairs{}, Locks{}, Spawns{});
}

/// By hand, so that no generator bears on it. It has one of all that a floor can hold but for the
/// lists that only generation fills.
inline anagura::Floor furnished_floor() {
    using namespace anagura;
    Floor floor(Size{13, 6});
    const int shop =
        floor.add_zone({floor.add_name("\xE5\xBA\x97"), floor.add_name("shop1"), true});
    for (int y = 1; y < 4; ++y) {
        for (int x = 1; x < 12; ++x) floor.dig({x, y}, x < 3 ? Tile::room_floor : Tile::floor);
        floor.set_zone({1, y}, shop);
    }
    floor.add_doorway({DoorKind::lock, {3, 1, 1, 3}, 1});
    floor.add_doorway({DoorKind::secret, {5, 1, 1, 3}});
    floor.add_doorway({DoorKind::one_way, {7, 1, 1, 3}, 0, {-1, 0}});
    floor.set_terrain({10, 2}, floor.add_terrain({floor.add_name("lava"), true}));
    floor.set_terrain({10, 3}, floor.add_terrain({floor.add_name("moss"), false}));
    floor.add_marker({MarkerKind::spawn, {2, 2}, -7, floor.add_name("torch")});
    return floor;
}
