// Picks each wall's picture from a 16-tile set, and merges the walls into a few colliders.

#include <algorithm>
#include <anagura/anagura.hpp>
#include <iostream>

int main() {
    using namespace anagura;

    Dungeon dungeon;
    if (!generate(dungeon, {60, 20}, Rng(2), RoomScatter{}, RoadCarver{}, TrimWalls{})) return 1;

    // By mask: north 1, east 2, south 4, west 8.
    const char* const pictures[] = {"o", "╵", "╶", "└", "╷", "│", "┌", "├",
                                    "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
    paint(dungeon, [&](Point cell, Tile tile) {
        if (tile == Tile::wall) {
            std::cout << pictures[wall_mask4(dungeon, cell, Outside::open)];
        } else {
            std::cout << (is_walkable(tile) ? '.' : ' ');
        }
        if (cell.x + 1 == dungeon.size().width) std::cout << '\n';
    });

    WallRects colliders;
    colliders.compute(dungeon);
    std::cout << std::count(dungeon.tiles().begin(), dungeon.tiles().end(), Tile::wall)
              << " walls make " << colliders.size() << " colliders\n";
}
