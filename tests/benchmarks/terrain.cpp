#include <libtcod/path.h>

#include <anagura/anagura.hpp>
#include <cstdint>

#include "peers.hpp"

namespace bench {
namespace {

using namespace anagura;

/// A floor with what each cell costs a wading monster.
struct Marsh {
    Marsh(int side, int seed) {
        const Result result =
            generate(dungeon, {side, side}, Rng(static_cast<std::uint64_t>(seed)), RoomScatter{},
                     RoadCarver{}, Doors{}, Lakes{"mud", false}, Rivers{"brook", false});
        if (!result) throw std::runtime_error(result.message());
        costs.reset(dungeon.size());
        paint(dungeon, [&](Point cell, Tile tile, const Terrain* terrain) {
            costs[cell] = !is_walkable(tile)   ? 0
                          : terrain != nullptr ? 5
                          : tile == Tile::door ? 2
                                               : 1;
        });
    }

    [[nodiscard]] Point source() const { return dungeon.rooms().front().anchor; }

    Dungeon dungeon;
    Grid<std::uint8_t> costs;
};

Job libtcod_dijkstra(Marsh& marsh, Moves moves) {
    const auto cost = [](int /*from_x*/, int /*from_y*/, int x, int y, void* costs) {
        return static_cast<float>(static_cast<Grid<std::uint8_t>*>(costs)->row(y)[x]);
    };
    const std::shared_ptr<TCOD_Dijkstra> dijkstra(
        TCOD_dijkstra_new_using_function(marsh.costs.width(), marsh.costs.height(), cost,
                                         &marsh.costs, moves == Moves::eight ? 1.0F : 0.0F),
        TCOD_dijkstra_delete);
    return [dijkstra, source = marsh.source()] {
        TCOD_dijkstra_compute(dijkstra.get(), source.x, source.y);
    };
}

/// Each job goes over all the maps. One small map alone is soon learnt by the branch predictor.
void race_costs(int side, int maps) {
    std::vector<Marsh> marshes;
    marshes.reserve(static_cast<std::size_t>(maps));
    for (int map = 1; map <= maps; ++map) marshes.emplace_back(side, map);
    for (const Moves moves : {Moves::four, Moves::eight}) {
        std::vector<Job> peers;
        peers.reserve(marshes.size());
        for (Marsh& marsh : marshes) peers.push_back(libtcod_dijkstra(marsh, moves));
        DistanceMap map;
        const Job ours = [&] {
            for (const Marsh& marsh : marshes) {
                map.compute(
                    marsh.dungeon, marsh.source(), moves,
                    [costs = marsh.costs.view()](Point cell) { return costs.row(cell.y)[cell.x]; });
            }
        };
        const auto times = race({ours, [&] {
                                     for (const Job& peer : peers) peer();
                                 }});
        report_speedup(label(moves == Moves::four ? "`DistanceMap` with costs, 4-way"
                                                  : "`DistanceMap` with costs, 8-way",
                             {side, side}),
                       times[0] / maps, "libtcod Dijkstra", times[1] / maps, 4);
    }
}

void print_rows() {
    for (const auto& [side, maps] : {std::pair{50, 64}, {256, 4}, {1024, 1}})
        race_costs(side, maps);
    for (const int side : {50, 256, 1024}) {
        const Size size{side, side};
        const auto times = race({generating(size, RoomGrid{}), libtcod_bsp(side)});
        report_speedup(label("`RoomGrid`", size), times[0], "libtcod BSP", times[1], 2);
    }
    for (const int side : {50, 256, 1024}) {
        const Size size{side, side};
        const auto times = race({generating(size, RoomScatter{}, RoadCarver{}),
                                 generating(size, RoomScatter{}, RoadCarver{}, Lakes{}),
                                 generating(size, RoomScatter{}, RoadCarver{}, Rivers{})});
        report_cost(label("`Lakes`, less the bare map", size), times[1] - times[0], "the bare map",
                    times[0], 5);
        report_cost(label("`Rivers`, less the bare map", size), times[2] - times[0], "the bare map",
                    times[0], 5);
    }
}

const Table table("Terrain", print_rows);

}  // namespace
}  // namespace bench
