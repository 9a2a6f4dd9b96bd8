// A room drawn by hand, set into a cave. Roads reach it only through the gaps marked +.

#include <anagura/anagura.hpp>
#include <iostream>

int main() {
    using namespace anagura;

    Prefabs vault;
    vault.drawings = R"(
        #####+#####
        #.........#
        #.###+###.#
        +.#*.>.*#.+
        #.#######.#
        #.........#
        ###########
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
}
