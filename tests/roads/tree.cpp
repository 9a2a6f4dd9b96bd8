#include <anagura/anagura.hpp>

#include "support/reuse.hpp"
#include "support/walks.hpp"

using namespace anagura;

TEST_CASE("RoadTree connects rooms cleanly, with no meet point") {
    for (const Size size : {Size{20, 15}, {32, 24}, {80, 25}, {25, 80}, {81, 51}, {300, 9}}) {
        for (int seed = 0; seed < seeds(40, 3000); ++seed) {
            const Dungeon scattered = make(size, seed, RoomScatter{}, RoadTree{});
            REQUIRE(flaws(scattered) == "");
            REQUIRE(scattered.meet_points().empty());
            REQUIRE(flaws(make(size, seed, RoomLattice{}, RoadTree{})) == "");
        }
    }
}

TEST_CASE("RoadTree digs one road fewer than there are chambers, and makes no loop") {
    for (int seed = 0; seed < seeds(40, 1000); ++seed) {
        const Dungeon dungeon = make({80, 50}, seed, RoomLattice{}, RoadTree{});
        REQUIRE(dungeon.roads().size() == dungeon.rooms().size() - 1);
        REQUIRE(checker::loops_in(checker::Map(to_ascii(dungeon))) == 0);
    }
}

TEST_CASE("RoadTree digs less than RoadCarver does") {
    int tree = 0;
    int carver = 0;
    for (int seed = 0; seed < 20; ++seed) {
        tree += checker::inspect(to_ascii(make({80, 50}, seed, RoomScatter{}, RoadTree{}))).road;
        carver +=
            checker::inspect(to_ascii(make({80, 50}, seed, RoomScatter{}, RoadCarver{}))).road;
    }
    CHECK(tree < carver);
}

TEST_CASE("RoadTree connects far groups, heaped rooms and floor that is no room") {
    const auto far_groups = [](Dungeon& dungeon, Rng& /*rng*/) {
        for (int i = 0; i < 8; ++i) {
            dungeon.add_room({2 + 5 * i, 2, 3, 3});
            dungeon.add_room({250 + 5 * i, 150, 3, 3});
        }
        dungeon.carve(Rect{100, 90, 4, 4});
    };
    CHECK(flaws(make({300, 160}, 1, far_groups, RoadTree{})) == "");

    RoomScatter heap;
    heap.count = 20000;
    heap.min_chambers = 4;
    CHECK(flaws(make({50, 50}, 1, heap, RoadTree{})) == "");
    CHECK(make({20, 20}, 1, Edition{1}, RoadTree{}).roads().empty());
}

TEST_CASE("RoadTree's width lets a large body through") {
    for (const int width : {2, 3}) {
        for (int seed = 0; seed < seeds(20, 1000); ++seed) {
            const Dungeon dungeon = make({64, 40}, seed, RoomScatter{}, RoadTree{width});
            REQUIRE(flaws(dungeon, checker::graze) == "");
            REQUIRE(checker::body_reaches_every_chamber(to_ascii(dungeon), width));
        }
    }
    CHECK(blamed(refusal({20, 20}, RoomScatter{}, RoadTree{0})) == "road_tree.width");
    CHECK(blamed(refusal({20, 20}, RoomScatter{}, RoadTree{19})) == "road_tree.width");
}

TEST_CASE("RoadTree keeps to its memory") {
    CHECK(allocations_on_reuse({80, 50}, 300, RoomScatter{}, RoadTree{}) == 0);
    CHECK(allocations_on_reuse({256, 256}, 30, RoomLattice{}, RoadTree{}) == 0);
    CHECK(peak_bytes_a_cell({1024, 1024}, RoomLattice{}, RoadTree{}) <= 8);
}
