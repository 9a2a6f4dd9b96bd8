// What C++ itself does, for the bindings to match.
//
//     reference          prints the map of the manual's first programs
//     reference COUNT    prints the microseconds that a full floor takes, copied out

#include <anagura/anagura.hpp>
#include <chrono>
#include <cstdio>
#include <string>
#include <vector>

int main(int argc, char** argv) {
    using namespace anagura;
    Dungeon dungeon;
    if (argc == 1) {
        RoomScatter rooms;
        rooms.count = {6, 9};
        if (!generate(dungeon, Size{60, 20}, Rng(42), rooms, RoadCarver{}, Doors{}, Stairs{}))
            return 1;
        std::fputs(to_ascii(dungeon).c_str(), stdout);
        return 0;
    }

    const unsigned long count = std::stoul(argv[1]);
    std::vector<Tile> tiles;
    std::vector<Marker> markers;
    std::chrono::duration<double, std::micro> best = std::chrono::hours(1);
    for (int round = 0; round < 200; ++round) {
        const auto start = std::chrono::steady_clock::now();
        for (unsigned long seed = 0; seed < count; ++seed) {
            if (!generate(dungeon, Size{80, 50}, Rng(seed), RoomScatter{}, RoadCarver{}, Doors{},
                          Stairs{}, Locks{}, Spawns{}))
                return 1;
            tiles.assign(dungeon.tiles().begin(), dungeon.tiles().end());
            markers = dungeon.markers();
        }
        const auto taken = std::chrono::steady_clock::now() - start;
        if (taken < best) best = taken;
    }
    std::printf("%f\n", best.count() / static_cast<double>(count));
    return 0;
}
