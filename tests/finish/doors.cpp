#include "playing.hpp"

using namespace playing;

TEST_CASE("Doors stand between two walls and never in rows") {
    int doors = 0;
    for (int seed = 0; seed < seeds(150, 20000); ++seed) {
        const Dungeon dungeon = make({30, 30}, seed, RoomScatter{8}, RoadCarver{}, Doors{100});
        REQUIRE(flaws(dungeon) == "");
        doors += count_tiles(dungeon, Tile::door);
        REQUIRE(
            flaws(make({50, 50}, seed, RoomScatter::classic(), RoadCarver::classic(), Doors{100}),
                  checker::pinch | checker::graze | checker::stub) == "");
    }
    CHECK(doors > 150);
}

TEST_CASE("Doors obey their chance") {
    const auto doors = [](int chance) {
        return count_tiles(scattered({300, 300}, 1, Doors{chance}), Tile::door);
    };
    CHECK(doors(0) == 0);
    CHECK(doors(50) > doors(100) * 4 / 10);
    CHECK(doors(50) < doors(100) * 6 / 10);
    CHECK(blamed(refusal({30, 30}, Doors{101})) == "doors.chance");
}

TEST_CASE("Doors take each entrance but a marked or kept-out one, and need none") {
    const Drawn map = two_rooms();
    const auto road = [&](const auto& before) {
        return checker::Map(to_ascii(make(map.size(), 1, map, before, Doors{100})))
            .rows[2]
            .substr(6, 7);
    };
    CHECK(road(Doors{0}) == "+,,,,,+");
    CHECK(road(keeping_out({6, 2, 1, 1})) == ",,,,,,+");
    const auto mark = [](Dungeon& dungeon, Rng& /*rng*/) {
        dungeon.add_marker({MarkerKind::spawn, {6, 2}});
    };
    CHECK(make(map.size(), 1, map, mark, Doors{100}).tile_at({6, 2}) == Tile::floor);
    CHECK(count_tiles(make({21, 21}, 1, Maze{}, Doors{}), Tile::door) == 0);
    CHECK(refusal({1, 1}, Edition{1}, Doors{}, Spawns{}) == "");
}

TEST_CASE("A wide road gets doors from wall to wall, though not in edition 1") {
    for (const int width : {2, 3}) {
        for (int seed = 0; seed < seeds(20, 3000); ++seed) {
            const Dungeon dungeon = make({80, 50}, seed, RoomSplit{}, RoadTree{width}, Doors{100});
            INFO(to_ascii(dungeon));
            REQUIRE(flaws(dungeon, checker::graze) == "");
            REQUIRE(2 * dungeon.doorways().size() >= dungeon.rooms().size());
            for (const Doorway& doorway : dungeon.doorways())
                REQUIRE(doorway.cells.size().area() >= width);
        }
    }
    CHECK(make({80, 50}, 1, Edition{1}, RoomSplit{}, RoadTree{2}, Doors{100}).doorways().empty());
}
