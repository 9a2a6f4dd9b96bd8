// A room drawn by hand, set into a cave. Roads reach it only through the gaps marked +, and its
// hoard lies behind a secret door.

#include <anagura/anagura.hpp>
#include <iostream>

int main() {
    using namespace anagura;

    Prefabs vault;
    vault.drawings = R"(
        name: The Hoard
        #####+#####
        #.........#
        #.###%###.#
        +.#$.D.$#.+
        #.#######.#
        #...~~~...#
        ###########
    )";
    vault.legend = R"(
        % secret
        ~ blocking lava
        $ marker gold
        D marker dragon
    )";
    vault.turn = true;

    Dungeon dungeon;
    const Result result =
        generate(dungeon, Size{80, 25}, Rng(3), vault, Caves{}, Doors{}, Stairs{}, TrimWalls{});
    if (!result) {
        std::cerr << result.message() << '\n';
        return 1;
    }
    std::cout << to_ascii(dungeon);
    for (const Marker& marker : dungeon.markers()) {
        if (marker.name == Name::none) continue;
        std::cout << dungeon.text(marker.name) << " at " << marker.at.x << ", " << marker.at.y
                  << " in " << dungeon.text(dungeon.zone_at(marker.at)->name) << '\n';
    }
}
