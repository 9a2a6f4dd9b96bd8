#include <algorithm>
#include <anagura/anagura.hpp>
#include <array>
#include <climits>
#include <cmath>
#include <cstddef>
#include <string>

#include "support/maps.hpp"

using namespace anagura;

TEST_CASE("default maps of every size have no flaw, and at least two chambers") {
    Rng rng(2);
    Dungeon dungeon;
    std::size_t roads = 0;
    std::size_t winding = 0;
    for (int seed = 0; seed < seeds(8000, 2000000); ++seed) {
        const int longest = seed % 100 == 0 ? 300 : 12 + seed % 70;
        const Size size = seed % 2 == 0 ? rng.size({12, longest}, {12, longest}) : Size{50, 50};
        const bool made =
            static_cast<bool>(generate(dungeon, size, rng, RoomScatter{}, RoadCarver{}));
        const std::string floor = to_ascii(dungeon);
        const checker::Findings found = checker::inspect(floor);
        if (!made || dungeon.size() != size || found.regions != 1 || found.chambers < 2 ||
            found.breaches + found.pinches + found.grazes + found.stubs > 0) {
            FAIL("map " << seed << ": " << checker::flaws(floor) << '\n' << floor);
        }
        roads += dungeon.roads().size();
        for (const Road& road : dungeon.roads()) winding += road.bends > 1 ? 1U : 0U;
    }
    CHECK(winding * 100 <= roads * 3);
}

TEST_CASE("a large map is at most 16% road") {
    const std::string floor = to_ascii(make({1024, 1024}, 1, RoomScatter{}, RoadCarver{}));
    const checker::Findings found = checker::inspect(floor);
    CHECK(found.road * 100 <= found.walkable * 16);
    CHECK(checker::flaws(floor) == "");
}

TEST_CASE("any number of meet points is linked, clean and walkable") {
    for (const int points : {1, 2, 3, 4, 5, 6, 7, 8, 13, 100, 5000}) {
        for (int seed = 0; seed < seeds(100, 10000); ++seed) {
            const RoadCarver roads{points, 1, seed % 2 == 0 ? Heading::nearest : Heading::random};
            const Dungeon dungeon = make({50, 50}, seed, RoomScatter{}, roads);
            REQUIRE(flaws(dungeon) == "");
            REQUIRE(dungeon.meet_points().size() == static_cast<std::size_t>(points));
            REQUIRE(std::all_of(dungeon.meet_points().begin(), dungeon.meet_points().end(),
                                [&](Point point) { return dungeon.is_walkable(point); }));
        }
    }
}

TEST_CASE("roads head for their meet point, and move with it") {
    int roads = 0;
    int closing_in = 0;
    int moved = 0;
    for (int seed = 0; seed < 200; ++seed) {
        std::array<std::string, 2> floors;
        for (const int corner : {0, 1}) {
            const Range place = 2 + corner * 45;
            const Dungeon dungeon = make({50, 50}, seed, RoomScatter{},
                                         RoadCarver{1, 1, Heading::nearest, place, place});
            const Point point = dungeon.meet_points().at(0);
            CHECK((point.x + point.y > 49) == (corner == 1));
            for (const Road& road : dungeon.roads()) {
                ++roads;
                closing_in +=
                    static_cast<int>(manhattan(road.to, point) < manhattan(road.from, point));
            }
            floors.at(static_cast<std::size_t>(corner)) = to_ascii(dungeon);
        }
        moved += static_cast<int>(floors[0] != floors[1]);
    }
    CHECK(closing_in * 100 >= roads * 97);
    CHECK(moved == 200);
}

TEST_CASE("a wide body can travel to every chamber that it fits in") {
    for (int seed = 0; seed < seeds(400, 40000); ++seed) {
        const int width = 2 + seed % 4;
        RoomScatter rooms = seed % 3 == 0 ? RoomScatter{{}, {1, 8}, {1, 8}} : RoomScatter{};
        if (seed % 5 == 0) rooms.shapes = {1, 1, 1, 1, 1};
        const std::string floor = to_ascii(
            make({12 + seed % 61, 12 + seed % 47}, seed, rooms, RoadCarver{seed % 7, width}));
        REQUIRE(checker::flaws(floor, checker::graze) == "");
        INFO(width << '\n' << floor);
        REQUIRE(checker::body_reaches_every_chamber(floor, width));
    }
}

TEST_CASE("bad road settings are refused by name") {
    CHECK(blamed(refusal({50, 50}, RoadCarver{-1})) == "roads.meet_points");
    CHECK(blamed(refusal({50, 50}, RoadCarver{INT_MAX})) == "roads.meet_points");
    for (const int width : {0, 49, INT_MAX})
        CHECK(blamed(refusal({50, 50}, RoadCarver{0, width})) == "roads.width");
    CHECK(blamed(refusal({50, 50}, RoadCarver{0, 1, Heading::nearest, {3, 49}})) == "roads.meet_x");
    CHECK(refusal({50, 50}, RoomScatter{}, RoadCarver{0, 48}).empty());
    CHECK(refusal({1, 1}, Edition{1}, RoadCarver{}).empty());
}

TEST_CASE("classic() matches the original program's figures") {
    struct Figure {
        double mean;
        double deviation;
    };
    // Walkable cells, rooms, roads, road cells and chambers, over 200,000 maps.
    const std::array<Figure, 5> reference{
        {{552.63, 72.61}, {12, 1.42}, {5.75, 1.32}, {59.73, 20.88}, {5.27, 1.49}}};
    const int maps = seeds(10000, 100000);
    std::array<double, 5> sums{};
    Dungeon dungeon;
    Rng rng(1);
    for (int i = 0; i < maps; ++i) {
        const Result result =
            generate(dungeon, {50, 50}, rng, RoomScatter::classic(), RoadCarver::classic());
        const checker::Findings found = checker::inspect(to_ascii(dungeon));
        const bool outside = !dungeon.is_solid({0, 0, 50, 2}) || !dungeon.is_solid({46, 0, 4, 50});
        if (!result || found.regions != 1 || outside) FAIL(to_ascii(dungeon));
        sums[0] += found.walkable;
        sums[1] += static_cast<double>(dungeon.rooms().size());
        sums[2] += static_cast<double>(dungeon.roads().size());
        sums[3] += found.road;
        sums[4] += found.chambers;
    }
    for (std::size_t i = 0; i < sums.size(); ++i) {
        INFO("figure " << i << " is " << sums[i] / maps);
        CHECK(std::abs(sums[i] / maps - reference[i].mean) <=
              4 * reference[i].deviation / std::sqrt(maps));
    }
}

TEST_CASE("classic roads are obeyed between any rooms and at any width") {
    RoomScatter rooms = RoomScatter::classic();
    rooms.shapes = {1, 1, 1, 1, 1};
    int grazed = 0;
    for (int seed = 0; seed < 200; ++seed) {
        RoadCarver roads = RoadCarver::classic();
        roads.width = 1 + seed % 2;
        const std::string floor = to_ascii(make({50, 50}, seed, rooms, roads));
        REQUIRE(checker::flaws(floor, checker::graze | checker::stub) == "");
        if (roads.width == 2) REQUIRE(checker::body_reaches_every_chamber(floor, 2));
        if (roads.width == 1) grazed += static_cast<int>(checker::inspect(floor).grazes > 0);
    }
    CHECK(grazed > 50);
}

TEST_CASE("classic() stays connected on any map and with any number of points") {
    for (int seed = 0; seed < 600; ++seed) {
        RoadCarver roads = RoadCarver::classic();
        roads.meet_points = seed % 9;
        const Size size = std::array<Size, 3>{{{80, 25}, {25, 80}, {15, 15}}}.at(
            static_cast<std::size_t>(seed % 7 % 3));
        const Dungeon dungeon = make(size, seed, RoomScatter::classic(), roads);
        REQUIRE(flaws(dungeon, checker::pinch | checker::graze | checker::stub) == "");
        for (const Point point : dungeon.meet_points()) REQUIRE(dungeon.is_walkable(point));
        REQUIRE(flaws(make(size, seed, RoomScatter::classic(), RoadCarver{}), checker::graze) ==
                "");
    }
    CHECK(blamed(refusal({14, 50}, RoomScatter::classic())) == "scatter.width");
}
