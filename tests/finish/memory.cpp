#include "playing.hpp"
#include "support/reuse.hpp"

using namespace playing;

TEST_CASE("Finishing allocates nothing on reuse, and forgets earlier floors") {
    for (const Size size : {Size{32, 24}, {80, 50}, {300, 300}}) {
        Dungeon dungeon;
        const auto finish = [&](Dungeon& into, int seed) {
            return generate(into, size, Rng(static_cast<std::uint64_t>(seed)), RoomScatter{},
                            RoadCarver{}, Doors{}, Stairs{}, Locks{{0, 3}}, Spawns{{1, 30}},
                            Spawns{{}, true, 1, 5, 3});
        };
        REQUIRE(finish(dungeon, 0));
        for (int seed = 1; seed < (size.width < 100 ? seeds(60, 5000) : seeds(4, 100)); ++seed) {
            const std::size_t before = allocations::count();
            const bool made = static_cast<bool>(finish(dungeon, seed));
            const std::size_t after = allocations::count();
            REQUIRE(after == before);
            Dungeon fresh;
            REQUIRE((made && finish(fresh, seed)));
            REQUIRE(to_ascii(dungeon) == to_ascii(fresh));
        }
    }
}

TEST_CASE("Roles, secrets and repairs allocate nothing on reuse") {
    Spawns wares;
    wares.in = "shop";
    wares.table = "potion:3 scroll";
    const Role shop{"shop", 1, Where::dead_end, 0, true};
    for (const Size size : {Size{50, 50}, {200, 120}}) {
        const int floors = size.width < 100 ? seeds(60, 2000) : seeds(5, 100);
        CHECK(allocations_on_reuse(size, floors, RoomScatter{}, RoadCarver{}, Doors{}, Stairs{},
                                   shop, Secrets{}, Locks{}, wares) == 0);
        CHECK(allocations_on_reuse(size, floors, RoomSplit{}, RoadTree{2}, Doors{},
                                   Stairs{0, {}, 2}, Locks{}, Secrets{}, Spawns{}) == 0);
    }
    CHECK(allocations_on_reuse({50, 40}, seeds(30, 1000), Caves{}, Loops{}, Doors{}, Stairs{},
                               Locks{}, Spawns{}) == 0);
}

TEST_CASE("A complete floor takes at most eight bytes a cell") {
    const auto peak = [](int side) {
        allocations::reset_peak();
        static_cast<void>(scattered({side, side}, 1, Doors{}, Stairs{}, Locks{}, Spawns{}));
        return allocations::peak_bytes();
    };
    CHECK(peak(1024) <= 8 * 1024 * 1024);
    CHECK(peak(1024) <= 11 * peak(324));
}
