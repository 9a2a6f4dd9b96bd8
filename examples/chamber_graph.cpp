// Chambers, their entrances, the route from start to exit, and a report on the whole map.

#include <anagura/anagura.hpp>
#include <iostream>

int main() {
    using namespace anagura;

    Dungeon dungeon;
    Rng rng(3);
    if (!generate(dungeon, {80, 25}, rng, RoomScatter{}, RoadCarver{}, Stairs{})) return 1;
    std::cout << to_ascii(dungeon);

    ChamberGraph graph;
    graph.compute(dungeon);
    const Chambers& chambers = graph.chambers();
    for (int chamber = 0; chamber < chambers.count(); ++chamber) {
        std::cout << "chamber " << chamber << ": " << chambers.area(chamber) << " cells, entrances";
        for (const Entrance& way : graph.entrances(chamber))
            std::cout << ' ' << way.at.x << ',' << way.at.y;
        std::cout << '\n';
    }
    for (const int chamber : graph.dead_ends()) {
        if (const auto cell = chambers.random_free_cell(chamber, rng)) {
            std::cout << "a shrine for dead end " << chamber << " at " << cell->x << ',' << cell->y
                      << '\n';
        }
    }
    std::cout << "chambers from start to exit:";
    for (const int node : graph.route()) {
        if (graph.is_chamber(node)) std::cout << ' ' << node;
    }

    MapReport report;
    report.compute(dungeon);
    std::cout << "\n\n" << report.text();
}
