// A cave with a river and lava. One monster walks to the player, one wades, and one runs away.

#include <anagura/anagura.hpp>
#include <iostream>
#include <vector>

int main() {
    using namespace anagura;

    Dungeon dungeon;
    if (!generate(dungeon, {70, 26}, Rng(1), Caves{}, Rivers{}, Lakes{"lava"}, Stairs{})) return 1;
    const Point player = dungeon.find_marker(MarkerKind::start)->at;
    const Point lair = dungeon.find_marker(MarkerKind::exit)->at;

    DistanceMap walking;
    walking.compute(dungeon, player);

    const Name water = dungeon.find_name("water");
    DistanceMap wading;
    wading.compute(dungeon, player, Moves::four, [&](Point cell) {
        const Terrain* const terrain = dungeon.terrain_at(cell);
        if (terrain != nullptr && terrain->name == water) return 2;
        return dungeon.is_walkable(cell) ? 1 : 0;
    });

    DistanceMap fleeing;
    fleeing.compute_flee(walking);

    Grid<char> screen;
    paint(dungeon, screen, Palette<char>('#', '.').with_blocked('~'));
    std::vector<Point> way;
    wading.path(lair, way);
    for (const Point cell : way) screen[cell] = 'w';
    for_each_terrain_cell(dungeon, "lava", [&](Point cell) { screen[cell] = '&'; });
    for_each_terrain_cell(dungeon, "bridge", [&](Point cell) { screen[cell] = '='; });
    if (fleeing.path(fleeing.farthest(), way)) screen[way.back()] = 'F';
    screen[player] = '@';
    for (int y = 0; y < screen.height(); ++y)
        std::cout.write(screen.row(y), screen.width()) << '\n';
    std::cout << "Walking costs " << walking.at(lair) << ", and wading (w) " << wading.at(lair)
              << ". A coward hides at F.\n";
}
