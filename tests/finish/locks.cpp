#include "playing.hpp"

using namespace playing;

TEST_CASE("A solver finishes floors of mixed sizes with one to five locks") {
    Rng sizes(7);
    for (int seed = 0; seed < seeds(250, 100'000); ++seed) {
        const int locks = 1 + seed % 5;
        const Size size = sizes.size({32, 100}, {24, 60});
        const Dungeon dungeon =
            seed % 3 == 0 ? scattered(size, seed, Stairs{}, Locks{locks}, Doors{100}, Spawns{})
                          : scattered(size, seed, Doors{}, Stairs{}, Locks{locks}, Spawns{});
        INFO(to_ascii(dungeon));
        const solver::Floor floor = floor_of(dungeon);
        REQUIRE(static_cast<int>(floor.locks().size()) == locks);
        REQUIRE(floor.lock_faults() == "");
        REQUIRE(flaws(dungeon) == "");
        REQUIRE(markers_stand_apart(dungeon));
    }
}

TEST_CASE("Locks work after any layout that has a chokepoint") {
    const unsigned untidy = checker::pinch | checker::graze | checker::stub;
    for (int seed = 0; seed < seeds(15, 2000); ++seed) {
        for (const Dungeon& dungeon :
             {scattered({32, 24}, seed, Doors{}, Stairs{}, Locks{}),
              scattered({80, 50}, seed, Doors{}, Stairs{}, Locks{26}),
              scattered({65, 40}, seed, Loops{}, Stairs{}, Locks{3}),
              make({31, 21}, seed, Maze{}, Stairs{}, Locks{5}),
              make({56, 32}, seed, RoomScatter{}, Maze{}, Doors{}, Stairs{}, Locks{}),
              make({56, 32}, seed, Caves{}, Stairs{}, Locks{}),
              make({50, 50}, seed, RoomScatter::classic(), RoadCarver::classic(), Doors{}, Stairs{},
                   Locks{})}) {
            INFO(to_ascii(dungeon));
            REQUIRE(floor_of(dungeon).count('A') == 1);
            REQUIRE(floor_of(dungeon).lock_faults() == "");
            REQUIRE(flaws(dungeon, untidy) == "");
            for (const Point lock : cells_marked(dungeon, MarkerKind::lock))
                REQUIRE(dungeon.tile_at(lock) == Tile::door);
        }
    }
}

TEST_CASE("The first key lies away from the start, and nothing stands in an entrance") {
    const int floors = seeds(200, 20'000);
    int with_the_start = 0;
    for (int seed = 0; seed < floors; ++seed) {
        const Dungeon dungeon =
            seed % 2 == 0
                ? scattered({80, 25}, seed, Doors{}, Stairs{}, Locks{}, Spawns{})
                : scattered({80, 50}, seed, Loops{}, Doors{}, Stairs{}, Locks{}, Spawns{});
        INFO(to_ascii(dungeon));
        const solver::Floor floor = floor_of(dungeon);
        REQUIRE(floor.steps(floor.find('<'))[floor.find('a')] > 2);
        with_the_start += static_cast<int>(
            floor.steps(floor.find('<'), ",+" + floor.locks())[floor.find('a')] >= 0);
        for (const Marker& marker : dungeon.markers()) {
            if (marker.kind != MarkerKind::key && marker.kind != MarkerKind::spawn) continue;
            if (dungeon.tile_at(marker.at) != Tile::room_floor) continue;
            for (const Point step : cardinals) {
                const Tile beside = dungeon.tile_at(marker.at + step);
                REQUIRE((beside == Tile::room_floor || beside == Tile::wall));
            }
        }
    }
    CHECK(with_the_start <= floors / 25);
}

TEST_CASE("Locks name their shortfall") {
    const Drawn map = two_rooms();
    CHECK(refusal({5, 5}, one_small_room(), keeping_out({0, 0, 5, 5}), Stairs{}, Locks{}) ==
          "locks.count: only 0 of 1 locks fit: no passage cuts off the exit");
    CHECK(refusal(map.size(), Edition{1}, map, Locks{5}) ==
          "locks.count: only 4 of 5 locks found a chokepoint");
    CHECK(blamed(refusal(map.size(), map, Locks{12})) == "locks.count");
    CHECK(floor_of(make(map.size(), 1, map, Locks{{4, 26}})).locks() == "ABCD");
    CHECK(blamed(refusal(map.size(), map, keeping_out({0, 0, 19, 5}), Locks{})) == "locks.count");
    const Drawn cramped{{"#####", "#<,>#", "#####"}};
    CHECK(refusal(cramped.size(), cramped, Locks{}) ==
          "locks.count: only 0 of 1 keys found a free cell");
    CHECK(refusal({5, 5}, one_small_room(), Stairs{}, Locks{0}) == "");
    CHECK(blamed(refusal({5, 5}, Locks{27})) == "locks.count");
}

TEST_CASE("A chunk's gates stay bare, and no lock shuts one away") {
    const Size size{40, 32};
    Dungeon dungeon;
    for (int x = 0; x < seeds(30, 3000); ++x) {
        REQUIRE(generate_chunk(dungeon, size, 1, {x, 0}, RoomScatter{}, RoadCarver{}, Doors{100},
                               Stairs{}, Locks{}, Spawns{}));
        INFO(to_ascii(dungeon));
        const solver::Floor floor = floor_of(dungeon);
        REQUIRE(floor.lock_faults() == "");
        const std::vector<int> steps = floor.steps(floor.find('<'), floor.locks());
        for_each_gate(size, 1, {x, 0}, [&](Point gate) {
            REQUIRE(steps[floor.cell(gate.x, gate.y)] > 0);
            REQUIRE(checker::Map(to_ascii(dungeon)).at(gate.x, gate.y) == ',');
        });
    }
}

TEST_CASE("Default locks leave no hole in an endless world") {
    Dungeon dungeon;
    for (const Size size : {Size{12, 12}, {32, 24}}) {
        for (int x = 0; x < seeds(20, 3000); ++x) {
            REQUIRE(generate_chunk(dungeon, size, 1, {x, 0}, RoomScatter{}, RoadCarver{}, Stairs{},
                                   Locks{}));
            const std::string faults = floor_of(dungeon).lock_faults();
            REQUIRE((faults.empty() || faults == "the exit is behind no lock"));
        }
    }
}

TEST_CASE("Locks make a chokepoint where they find none, and are worth their keys") {
    const auto faults = [](Size size, int seed, const auto&... steps) {
        const Dungeon dungeon = make(size, seed, steps...);
        const std::string text = to_ascii(dungeon);
        const bool was_different = refusal_with(size, seed, Edition{1}, steps...) != "" ||
                                   to_ascii(make(size, seed, Edition{1}, steps...)) != text;
        return std::string(was_different ? "" : "no repair") + checker::flaws(text, checker::stub) +
               floor_of(dungeon).lock_faults() +
               solver::foolish_locks(text, !dungeon.rooms().empty());
    };
    CHECK(faults({56, 32}, 8, RoomScatter{}, Maze{}, Loops{}, Stairs{}, Locks{}) == "");
    CHECK(faults({256, 256}, 18, Caves{}, Loops{}, Stairs{}, Locks{}) == "");
    CHECK(faults({20, 15}, 134, Caves{}, Stairs{}, Locks{}) == "");
    CHECK(faults({60, 40}, 23, Caves{}, Doors{}, Stairs{}, Locks{3}) == "");
    CHECK(faults({80, 25}, 34, RoomLattice{}, RoadTree{}, Loops{}, Doors{}, Stairs{}, Locks{}) ==
          "");
    CHECK(faults({80, 25}, 28, RoomScatter{}, Maze{}, Doors{}, Stairs{}, Locks{}) == "");
    CHECK(faults({80, 40}, 5, Caves{}, Doors{}, Stairs{}, Locks{}) == "");
    CHECK(faults({40, 12}, 1, RoomScatter{1, 30, 9}, Stairs{}, Locks{}) == "");
}

TEST_CASE("A count of locks that nearly always worked works on every seed") {
    for (int seed = 0; seed < seeds(25, 3000); ++seed) {
        const Dungeon dungeon = make({60, 40}, seed, Caves{}, Doors{}, Stairs{}, Locks{3});
        INFO(to_ascii(dungeon));
        REQUIRE(floor_of(dungeon).locks() == "ABC");
        REQUIRE(floor_of(dungeon).lock_faults() + solver::foolish_locks(to_ascii(dungeon), false) ==
                "");
    }
}

TEST_CASE("A lock spans a wide road, and a large body still reaches every chamber") {
    for (int seed = 0; seed < seeds(30, 3000); ++seed) {
        const int width = 2 + seed % 2;
        const Dungeon dungeon =
            seed % 4 < 2
                ? make({80, 50}, seed, RoomSplit{}, RoadTree{width}, Loops{{}, 0, 20, width},
                       Doors{}, Stairs{}, Locks{})
                : make({80, 50}, seed, RoomScatter{}, RoadCarver{0, width}, Stairs{}, Locks{});
        const std::string text = to_ascii(dungeon);
        INFO(text);
        REQUIRE(floor_of(dungeon).count('A') >= width);
        REQUIRE(player::dead_ends(text) + player::bypassed_locks(text) +
                    flaws(dungeon, checker::graze) ==
                "");
        REQUIRE(checker::body_reaches_every_chamber(text, width));
    }
}
