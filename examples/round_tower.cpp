// A floor of any outline: keep the policies out of every cell that lies outside it.

#include <anagura/anagura.hpp>
#include <iostream>

int main() {
    using namespace anagura;

    constexpr int radius = 22;
    constexpr Size size{2 * radius + 1, 2 * radius + 1};
    Grid<bool> outside(size, false);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Point from_middle{x - radius, y - radius};
            outside(x, y) =
                from_middle.x * from_middle.x + from_middle.y * from_middle.y >= radius * radius;
        }
    }

    Maze maze;
    maze.dead_ends_kept = 100;  // Keeping them all shows the tower's whole outline.
    Dungeon dungeon;
    const Result result = generate(dungeon, size, Rng(7), KeepOut{outside}, RoomScatter{}, maze,
                                   Doors{}, Stairs{}, TrimWalls{});
    if (!result) {
        std::cerr << result.message() << '\n';
        return 1;
    }
    std::cout << to_ascii(dungeon);
}
