#include <anagura/anagura.hpp>
#include <climits>
#include <map>
#include <vector>

#include "support/maps.hpp"

using namespace anagura;

TEST_CASE("the lattice stands in a near square of walled rooms") {
    const RoomLattice lattice{5, 2, 1, 1};
    CHECK(to_ascii(make(lattice.size_needed(), 1, lattice, TrimWalls{})) ==
          "#### ####\n"
          "#..# #..#\n"
          "#### ####\n"
          "         \n"
          "#### ####\n"
          "#..# #..#\n"
          "#### ####\n"
          "         \n"
          "####     \n"
          "#..#     \n"
          "####     \n");
    const RoomLattice touching{2, 1, 1, 0};
    CHECK(to_ascii(make(touching.size_needed(), 1, touching, TrimWalls{})) ==
          "###\n#.#\n###\n###\n#.#\n###\n");
}

TEST_CASE("no two rooms of a lattice share a wall, and roads connect them cleanly") {
    for (int seed = 0; seed < seeds(400, 20000); ++seed) {
        const int most = 1 + seed % 50;
        const RoomLattice lattice{{(most + 1) / 2, most}, {3, 7}, {3, 7}, {seed % 2, seed % 4}};
        const Dungeon dungeon =
            make(lattice.size_needed(), seed, lattice, RoadCarver{}, TrimWalls{});
        const std::vector<Room>& rooms = dungeon.rooms();
        int shared = 0;
        for (std::size_t a = 0; a < rooms.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                shared += static_cast<int>(
                    !rooms[a].bounds.grown(1).intersection(rooms[b].bounds.grown(1)).empty());
            }
        }
        REQUIRE(shared == 0);
        REQUIRE(static_cast<int>(rooms.size()) >= lattice.count.lo);
        REQUIRE(flaws(dungeon) == "");
    }
}

TEST_CASE("a default lattice suits any map, and a bad one is refused by name") {
    for (int seed = 0; seed < 200; ++seed) {
        const Dungeon dungeon =
            make({12 + seed % 71, 12 + seed % 43}, seed, RoomLattice{}, RoadCarver{});
        REQUIRE(dungeon.rooms().size() >= 2);
        REQUIRE(flaws(dungeon) == "");
    }
    CHECK(make({20, 20}, 1, RoomLattice{16}).rooms().size() == 16);
    CHECK(blamed(refusal({20, 20}, RoomLattice{9, 7, 7})) == "lattice.count");
    CHECK(blamed(refusal({20, 20}, RoomLattice{{}, 19})) == "lattice.width");
    for (const RoomLattice bad : {RoomLattice{{}, {}, {}, -1}, RoomLattice{{}, {}, {}, INT_MAX}}) {
        CHECK(blamed(refusal(bad.size_needed(), bad)) == "lattice.gap");
    }
}

TEST_CASE("TrimWalls keeps exactly the walls that touch floor") {
    for (int seed = 0; seed < 60; ++seed) {
        const Size size{12 + seed, 30};
        const checker::Map before(to_ascii(make(size, seed, RoomLattice{}, RoadCarver{})));
        const checker::Map after(
            to_ascii(make(size, seed, RoomLattice{}, RoadCarver{}, TrimWalls{})));
        int wrong = 0;
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                bool touches = false;
                for (int i = 0; i < 9; ++i)
                    touches = touches || before.walkable(x + i % 3 - 1, y + i / 3 - 1);
                wrong += static_cast<int>(after.at(x, y) != (touches ? before.at(x, y) : ' '));
            }
        }
        REQUIRE(wrong == 0);
    }
}

TEST_CASE("blocks are centred in both conventions") {
    const Dungeon dungeon = make({7, 5}, 1, RoomLattice{1, 1, 1}, TrimWalls{});
    std::vector<Block> walls;
    std::vector<Block> all;
    for_each_block(dungeon, BlockLayout::walls_y_down,
                   [&](const Block& block) { walls.push_back(block); });
    for_each_block(dungeon, BlockLayout::all_y_up,
                   [&](const Block& block) { all.push_back(block); });
    REQUIRE(walls.size() == 8);
    REQUIRE(all.size() == 9);
    CHECK((walls[0].cell == Point{2, 1} && walls[0].position == Point{-1, -1}));
    CHECK((all[0].cell == Point{2, 1} && all[0].position == Point{-1, 1}));
    CHECK((all[4].tile == Tile::room_floor && all[4].position == Point{0, 0}));
}

TEST_CASE("a lattice has the columns that it is given") {
    const auto rooms_by_row = [](const Floor& floor) {
        std::map<int, int> tops;
        for (const Room& room : floor.rooms()) ++tops[room.bounds.y];
        std::vector<int> counts;
        counts.reserve(tops.size());
        for (const auto& [top, count] : tops) counts.push_back(count);
        return counts;
    };
    for (int seed = 0; seed < 50; ++seed) {
        const RoomLattice wide{14, {}, {}, {}, 6};
        REQUIRE(rooms_by_row(make({80, 25}, seed, wide)) == std::vector{6, 6, 2});
        REQUIRE(rooms_by_row(make(wide.size_needed(), seed, wide)) == std::vector{6, 6, 2});
        const RoomLattice either{10, {}, {}, {}, {2, 5}};
        const int first_row = rooms_by_row(make(either.size_needed(), seed, either))[0];
        REQUIRE((first_row >= 2 && first_row <= 5));
        const std::vector<int> filled =
            rooms_by_row(make({40, 60}, seed, RoomLattice{{}, {}, {}, {}, 7}));
        REQUIRE(filled.size() >= 5);
        REQUIRE(filled == std::vector<int>(filled.size(), 7));
    }
    CHECK(blamed(refusal({40, 40}, RoomLattice{14, 5, 5, {}, 7})) == "lattice.columns");
    CHECK(blamed(refusal({40, 40}, RoomLattice{{}, {}, {}, {}, 14})) == "lattice.columns");
    CHECK(blamed(refusal({40, 40}, RoomLattice{max_count, 30, 30, max_side, 1})) ==
          "lattice.columns");
}
