// A floor from a plan: some fights, a warden who holds the key, a locked boss room, and a shop off
// the path. Each room knows its name, so the game can fill it.

#include <anagura/anagura.hpp>
#include <iostream>

int main() {
    using namespace anagura;

    Flow flow;
    flow.plan = R"(
        start - fight*2..4 - hub -A- boss - exit
        hub - fight*2 - warden(a) > hub   # a one-way door leads home
        any fight - shop
        hub ? vault
    )";
    flow.sizes = "boss 13x9 round; vault 3";

    Dungeon dungeon;
    const Result result = generate(dungeon, Size{80, 40}, Rng(3), flow, Doors{}, TrimWalls{});
    if (!result) {
        std::cerr << result.message() << '\n';
        return 1;
    }
    std::cout << to_ascii(dungeon) << dungeon.plan() << '\n';
    for (const Room& room : dungeon.rooms()) {
        std::cout << dungeon.text(dungeon.zone_at(room.anchor)->name) << " is at " << room.anchor.x
                  << ", " << room.anchor.y << '\n';
    }
}
