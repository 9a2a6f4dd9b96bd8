// Monsters that cannot open doors close in on the player, all guided by one DistanceMap.

#include <algorithm>
#include <anagura/anagura.hpp>
#include <iostream>
#include <vector>

int main() {
    using namespace anagura;

    Dungeon dungeon;
    if (!generate(dungeon, {60, 20}, Rng(6), RoomScatter{}, RoadCarver{}, Doors{20}, Stairs{},
                  Spawns{8}))
        return 1;
    const Point player = dungeon.find_marker(MarkerKind::start)->at;
    std::vector<Point> monsters;
    for (const Marker& marker : dungeon.markers()) {
        if (marker.kind == MarkerKind::spawn) monsters.push_back(marker.at);
    }

    DistanceMap scent;
    scent.compute(dungeon, player, Moves::eight, [&](Point cell) {
        return dungeon.is_walkable(cell) && dungeon.tile_at(cell) != Tile::door;
    });
    const auto is_free = [&](Point cell) {
        return cell != player &&
               std::find(monsters.begin(), monsters.end(), cell) == monsters.end();
    };
    for (int turn = 0; turn < 30; ++turn) {
        for (Point& monster : monsters) monster = scent.next_step(monster, is_free);
    }

    Grid<char> screen;
    paint(dungeon, screen, ascii_palette);
    screen[player] = '@';
    for (const Point monster : monsters) screen[monster] = scent.reaches(monster) ? 'M' : 'm';
    for (int y = 0; y < screen.height(); ++y)
        std::cout.write(screen.row(y), screen.width()) << '\n';
}
