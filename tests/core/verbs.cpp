#include <anagura/anagura.hpp>
#include <climits>

#include "support/maps.hpp"

using namespace anagura;

namespace {

Dungeon rock(Size size) { return make(size, 1); }

/// Raw floor with no regard for pinches or connection.
struct Noise {
    int percent;

    void operator()(Dungeon& dungeon, Rng& rng) const {
        dungeon.carve(Point{1, 1});
        for (auto i = dungeon.size().area() * percent / 100; i > 0; --i) {
            dungeon.carve(rng.in(dungeon.interior()));
        }
    }
};

}  // namespace

TEST_CASE("add_room does all of its job or nothing") {
    Dungeon dungeon = rock({20, 12});
    REQUIRE(dungeon.add_room({2, 2, 3, 3}));
    REQUIRE(dungeon.add_room({12, 2, 3, 3}));
    dungeon.keep_out({17, 9, 1, 1});
    const std::string before = to_ascii(dungeon);
    CHECK_FALSE(dungeon.add_room({0, 7, 3, 3}));
    CHECK_FALSE(dungeon.add_room({8, 9, 3, 3}));
    CHECK_FALSE(dungeon.add_room({8, 7, 0, 3}));
    CHECK_FALSE(dungeon.add_room({8, 7, INT_MAX, INT_MAX}));
    CHECK_FALSE(dungeon.add_room({5, 5, 3, 3}));
    CHECK_FALSE(dungeon.add_room({16, 8, 2, 2}));
    CHECK_FALSE(dungeon.add_room({5, 2, 3, 3}, Fit{false, 0}));
    CHECK_FALSE(dungeon.add_room({4, 3, 9, 1}, Fit{true, 2}));
    CHECK(to_ascii(dungeon) == before);
    CHECK(dungeon.region_count() == 2);

    REQUIRE(dungeon.add_road(Road::elbow({4, 3}, {12, 3}, true)));
    CHECK_FALSE(dungeon.add_room({7, 4, 3, 3}));
    CHECK(dungeon.region_count() == 1);
}

TEST_CASE("add_road takes exactly the roads that leave the map clean") {
    Rng rng(1);
    int dug = 0;
    for (int seed = 0; seed < 300; ++seed) {
        Dungeon dungeon = make({30, 20}, seed, RoomScatter{});
        for (int i = 0; i < 1500; ++i) {
            const Point from = rng.in(dungeon.interior());
            const Point to = rng.in(dungeon.interior());
            dug += static_cast<int>(dungeon.add_road(Road::elbow(from, to, i % 2 == 0)));
        }
        REQUIRE(flaws(dungeon, checker::split) == "");
        REQUIRE(dungeon.region_count() == checker::inspect(to_ascii(dungeon)).regions);
    }
    CHECK(dug > 200);
}

TEST_CASE("regions equal a flood fill, whichever verbs made them") {
    RoomScatter crowded{{20, 40}, {1, 20}, {1, 14}};
    for (int seed = 0; seed < 400; ++seed) {
        crowded.shapes = seed % 2 == 0 ? Shapes{} : Shapes{1, 1, 1, 1, 1};
        Dungeon dungeon = make({70, 41}, seed, Noise{seed % 4 * 2}, crowded);
        const int regions = dungeon.region_count();
        REQUIRE(regions == checker::inspect(to_ascii(dungeon)).regions);
        REQUIRE(flaws(dungeon, checker::split) == "");
    }
}

TEST_CASE("a road policy connects whatever a user's policy carved") {
    for (int seed = 0; seed < seeds(300, 20000); ++seed) {
        const Size size{5 + seed % 60, 5 + seed % 37};
        const Dungeon dungeon = make(size, seed, Noise{seed % 70}, RoadCarver{0, 1 + seed % 5 / 4});
        REQUIRE(flaws(dungeon, checker::graze) == "");
    }
}

TEST_CASE("floor that is sealed in is an error, and kept-out cells stay") {
    const auto fenced = [](int gap) {
        return [gap](Dungeon& dungeon, Rng& /*rng*/) {
            dungeon.keep_out({10, 0, 1, 29 - gap});
            dungeon.add_room({2, 2, 3, 3});
            dungeon.add_room({14, 2, 3, 3});
        };
    };
    CHECK(refusal({20, 30}, fenced(0), RoadCarver{}).find("roads: kept-out cells") == 0);
    CHECK(blamed(refusal({20, 30}, fenced(1), RoadCarver{0, 2})) == "roads.width");
    const Dungeon dungeon = make({20, 30}, 1, fenced(1), RoadCarver{});
    CHECK(flaws(dungeon) == "");
    for (int y = 0; y < 30; ++y) CHECK(dungeon.is_walkable({10, y}) == (y == 28));
}

TEST_CASE("a long way round kept-out cells is found") {
    const auto stripes = [](Dungeon& dungeon, Rng& /*rng*/) {
        for (int y = 16; y < 190; y += 16) dungeon.keep_out({y % 32 == 0 ? 3 : 0, y, 397, 1});
    };
    CHECK(flaws(make({400, 200}, 1, stripes, RoomScatter{}, RoadCarver{})) == "");
}

TEST_CASE("floor that is carved after TrimWalls gets its wall") {
    for (int seed = 0; seed < 50; ++seed) {
        const Dungeon dungeon = make({50, 30}, seed, RoomScatter{3}, TrimWalls{}, RoomScatter{3},
                                     RoadCarver{0, 1 + seed % 2});
        REQUIRE(flaws(dungeon, checker::graze) == "");
    }
}

TEST_CASE("dig_to connects any cell, and says so only when the result is clean") {
    int reached = 0;
    for (int seed = 0; seed < 1000; ++seed) {
        Dungeon dungeon = make({32, 24}, seed, RoomScatter{}, RoadCarver{}, TrimWalls{});
        const Point cell{1 + seed % 30, 1 + seed % 22};
        if (!dig_to(dungeon, cell)) continue;
        ++reached;
        REQUIRE(dungeon.is_walkable(cell));
        if (dungeon.tile_at(cell) == Tile::floor) dungeon.add_marker({MarkerKind::start, cell, 0});
        REQUIRE(flaws(dungeon) == "");
    }
    CHECK(reached > 930);
}

TEST_CASE("a copy of a Dungeon stands alone") {
    Dungeon original = make({40, 20}, 1, RoomScatter{}, RoadCarver{});
    const std::string floor = to_ascii(original);
    Dungeon copy = original;
    REQUIRE(generate(original, {60, 30}, Rng(2), RoomScatter{}, RoadCarver{}));
    CHECK(to_ascii(copy) == floor);
    CHECK(copy.region_count() == 1);
}
