#include "playing.hpp"

using namespace playing;

TEST_CASE("Stairs are 80% of the longest walk apart on 99% of floors, and never under half") {
    const int floors = seeds(100, 5000);
    for (const Size size : {Size{32, 24}, {56, 32}}) {
        CHECK(short_walks(size, floors, RoomScatter{}, RoadCarver{}) <= floors / 100);
    }
    CHECK(short_walks({32, 24}, floors, RoomScatter{}, RoadCarver{}, Loops{}) <= floors / 100);
    CHECK(short_walks({32, 24}, floors, RoomScatter{}, Maze{}) <= floors / 100);
    CHECK(short_walks({32, 24}, floors, Caves{}) <= floors / 100);
    CHECK(short_walks({21, 21}, floors, Maze{}) == 0);
}

TEST_CASE("Stairs work in one great hall, in dead ends, and where no layout is better") {
    CHECK(short_walks({56, 32}, 5, RoomScatter{1, {40, 48}, {20, 26}}, RoadCarver{}) == 0);

    const Dungeon maze = make({31, 21}, 1, Maze{}, Stairs{}, Spawns{});
    CHECK(maze.markers().size() > 2);
    CHECK(checker::inspect(to_ascii(maze)).stubs + static_cast<int>(maze.markers().size()) ==
          checker::inspect(to_ascii(make({31, 21}, 1, Maze{}))).stubs);

    const Drawn long_tail{{"####################", "#..,..,,,,,,,,,,,,,#", "####################"}};
    CHECK(floor_of(make(long_tail.size(), 1, long_tail, Stairs{})).walk() == 17);
}

TEST_CASE("Stairs keep the asked distance, or say how short they fall") {
    for (int seed = 0; seed < seeds(60, 5000); ++seed) {
        REQUIRE(floor_of(scattered({56, 32}, seed, Stairs{90})).walk() >= 90);
    }
    CHECK(floor_of(make({5, 5}, 1, one_small_room(), Stairs{4})).walk() == 4);
    CHECK(refusal({5, 5}, one_small_room(), Stairs{7}) ==
          "stairs.min_distance: the longest walk found is 4 steps, 3 short of 7");
    CHECK(refusal({5, 5}, Stairs{9}) == "stairs.min_distance: 9 steps do not fit a 5x5 map");
    CHECK(blamed(refusal({5, 5}, Stairs{-1})) == "stairs.min_distance");
}

TEST_CASE("A pinned start is walkable and connected") {
    const Point pin{5, 5};
    for (const Size size : {Size{32, 24}, {56, 32}}) {
        for (int seed = 0; seed < seeds(80, 20000); ++seed) {
            const Dungeon dungeon = scattered(size, seed, Doors{100}, Stairs{0, pin}, Locks{});
            INFO(to_ascii(dungeon));
            REQUIRE(cells_marked(dungeon, MarkerKind::start) == std::vector{pin});
            REQUIRE((dungeon.is_walkable(pin) && dungeon.tile_at(pin) != Tile::door));
            REQUIRE(flaws(dungeon) == "");
            const solver::Floor floor = floor_of(dungeon);
            REQUIRE(floor.lock_faults() == "");
            REQUIRE(2 * floor.walk() >= floor.longest_walk());
        }
    }
    CHECK(blamed(refusal({32, 24}, RoomScatter{}, RoadCarver{}, Stairs{0, Point{31, 5}})) ==
          "stairs.start");
    CHECK(blamed(refusal({32, 24}, keeping_out({5, 5, 1, 1}), RoomScatter{}, RoadCarver{},
                         Stairs{0, pin})) == "stairs.start");
}

TEST_CASE("Stairs keep those that the floor has") {
    for (const char* row : {"#.<........#", "#.>........#", "#.<.....>..#"}) {
        const Drawn map{{"############", row, "############"}};
        const Dungeon dungeon = make(map.size(), 1, map, Stairs{});
        CHECK(dungeon.markers().size() == 2);
        CHECK(checker::Map(to_ascii(dungeon)).at(2, 1) == row[2]);
        CHECK(floor_of(dungeon).walk() >= 6);
    }
    CHECK(blamed(refusal(two_rooms().size(), two_rooms(), Stairs{0, Point{3, 3}})) ==
          "stairs.start");
    CHECK(blamed(refusal(two_rooms().size(), two_rooms(), Stairs{17})) == "stairs.min_distance");
}

TEST_CASE("Stairs and locks refuse a floor that cannot be played") {
    const std::string split = ": the floor is not connected; put a road policy before this step";
    CHECK(refusal({80, 50}, RoomScatter{}, Stairs{}) == "stairs" + split);
    CHECK(refusal({80, 50}, RoomScatter{}, Stairs{0, Point{5, 5}}) == "stairs" + split);
    const Drawn apart{{"#########", "#<,,,>#.#", "#########"}};
    CHECK(refusal(apart.size(), apart, Locks{}) == "locks" + split);
    CHECK(refusal({9, 9}, Stairs{}) ==
          "stairs: there is no floor; put a room policy before this step");
    CHECK(blamed(refusal({3, 3}, Maze{}, Stairs{})) == "stairs.size");
    CHECK(blamed(refusal({4, 3}, Drawn{{"####", "#.##", "####"}}, Stairs{})) ==
          "stairs.min_distance");
    CHECK(refusal({80, 50}, RoomScatter{}, RoadCarver{}, Locks{}) ==
          "locks: needs a start and an exit; put stairs before this step");
    CHECK(blamed(refusal({80, 50}, RoomScatter{}, RoadCarver{}, Stairs{}, Locks{}, Locks{})) ==
          "locks");
}

TEST_CASE("Stairs leave the classic's pinches as they are") {
    int moved = 0;
    for (int seed = 0; seed < 100; ++seed) {
        const auto tiles = [&](const auto&... steps) {
            return make({50, 50}, seed, RoomScatter::classic(), RoadCarver::classic(), steps...)
                .tiles();
        };
        moved += static_cast<int>(tiles() != tiles(Stairs{}));
    }
    CHECK(moved <= 2);  // A rare layout is started over. Six in a hundred have a pinch.
}

TEST_CASE("Stairs keep their figures in a maze with loops, and where they are drawn") {
    const int floors = seeds(100, 3000);
    CHECK(short_walks({50, 50}, floors, RoomScatter{}, Maze{}, Loops{}) <= floors / 100);
    const Prefabs ends{
        "###+###\n#.....#\n#..<..#\n#.....#\n#######\n\n###+###\n#.....#\n#..>..#\n#.....#\n######"
        "#"};
    CHECK(short_walks({60, 40}, floors, ends, RoomScatter{}, RoadCarver{}, Doors{}) <=
          floors / 100);
}

TEST_CASE("A pinned start is in a room, with the exit as far as the floor allows") {
    const auto require_sound = [](const Dungeon& dungeon, Point pin) {
        INFO(to_ascii(dungeon));
        REQUIRE(dungeon.tile_at(pin) == Tile::room_floor);
        REQUIRE(flaws(dungeon, checker::stub) == "");
        const solver::Floor floor = floor_of(dungeon);
        const std::vector<int> steps = floor.steps(floor.find('<'));
        REQUIRE(5 * floor.walk() >= 4 * *std::max_element(steps.begin(), steps.end()));
    };
    for (int seed = 460; seed < 460 + seeds(30, 3000); ++seed) {
        require_sound(scattered({80, 25}, seed, Doors{}, Stairs{0, Point{3, 20}}), {3, 20});
        require_sound(make({56, 32}, seed, RoomScatter{}, Maze{}, Stairs{0, Point{28, 16}}),
                      {28, 16});
        require_sound(make({56, 32}, seed, RoomLattice{}, RoadTree{}, Stairs{0, Point{1, 1}}),
                      {1, 1});
        require_sound(make({56, 32}, seed, RoomAccretion{}, Doors{}, Stairs{0, Point{20, 9}}),
                      {20, 9});
    }
}

TEST_CASE("Several exits lie in chambers of their own, at least the asked walk away") {
    Chambers chambers;
    for (int seed = 0; seed < seeds(40, 3000); ++seed) {
        const auto placement = seed % 2 == 0 ? StairPlacement::apart : StairPlacement::random;
        const Dungeon dungeon = scattered({80, 50}, seed, Stairs{20, {}, 3, placement});
        INFO(to_ascii(dungeon));
        chambers.compute(dungeon);
        REQUIRE(chambers.with_role("exit").size() == 3);
        const solver::Floor floor = floor_of(dungeon);
        const std::vector<int> steps = floor.steps(floor.find('<'));
        int id = 0;
        for (const Point cell : cells_marked(dungeon, MarkerKind::exit)) {
            REQUIRE(steps[floor.cell(cell.x, cell.y)] >= 20);
            REQUIRE(dungeon.marker_at(cell)->id == id++);
            REQUIRE(chambers.role_at(cell) == "exit");
        }
    }
    CHECK(cells_marked(make({21, 21}, 1, Maze{}, Stairs{0, {}, 5}), MarkerKind::exit).size() == 5);
    CHECK(blamed(refusal({5, 5}, one_small_room(), Stairs{0, {}, 9})) == "stairs.exits");
    CHECK(blamed(refusal({30, 20}, RoomScatter{}, RoadCarver{},
                         Stairs{200, {}, 1, StairPlacement::random})) == "stairs.min_distance");
}

TEST_CASE("A random exit is near the middle about as often as a room is") {
    int in_middle = 0;
    for (int seed = 0; seed < 300; ++seed) {
        const Dungeon dungeon = scattered({80, 50}, seed, Stairs{0, {}, 1, StairPlacement::random});
        in_middle += static_cast<int>(
            Rect{20, 12, 40, 25}.contains(dungeon.find_marker(MarkerKind::exit)->at));
        REQUIRE_FALSE(floor_of(dungeon).stairs_share_a_chamber());
    }
    CHECK((in_middle > 50 && in_middle < 130));
}
