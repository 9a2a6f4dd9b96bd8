// A floor that can be played at once: doors, stairs, locks with keys, monsters and treasure.

#include <anagura/anagura.hpp>
#include <iostream>

int main() {
    using namespace anagura;
    enum Kind { monster, chest };

    Spawns chests;
    chests.count = 2;
    chests.id = chest;
    chests.prefer_dead_ends = true;
    chests.max_per_chamber = 1;
    Spawns monsters;
    monsters.count = {6, 9};
    monsters.id = monster;
    monsters.min_distance = 12;

    Dungeon dungeon;
    const Result result = generate(dungeon, {80, 25}, Rng(7), RoomScatter{}, RoadCarver{}, Doors{},
                                   Stairs{}, Locks{2}, chests, monsters);
    if (!result) {
        std::cerr << result.message() << '\n';
        return 1;
    }
    std::cout << to_ascii(dungeon);
    for (const Marker& marker : dungeon.markers()) {
        std::cout << glyph(marker) << " at " << marker.at.x << ',' << marker.at.y;
        if (marker.kind == MarkerKind::spawn)
            std::cout << (marker.id == chest ? " chest" : " monster");
        std::cout << '\n';
    }
}
