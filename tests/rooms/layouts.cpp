// RoomSplit, RoomAccretion and Caves.

#include <anagura/anagura.hpp>
#include <anagura/rooms/automaton.hpp>

#include "measures.hpp"
#include "support/masks.hpp"
#include "support/reuse.hpp"

using namespace anagura;

namespace {

constexpr Shapes every_shape{1, 1, 1, 1, 1};
constexpr Shapes rectangles{1, 0, 0, 0, 0};

RoomAccretion accretion(Range count, Range width = {}, Range height = {},
                        Shapes shapes = rectangles) {
    RoomAccretion policy{count, width, height};
    policy.shapes = shapes;
    return policy;
}

/// Runs `check(size, seed)` on each usual size.
template <class Check>
void on_usual_maps(const Check& check) {
    for (const Size size : usual_sizes) {
        for (int seed = 0; seed < seeds(25, 1000); ++seed) {
            CAPTURE(size.width, size.height, seed);
            check(size, seed);
        }
    }
}

template <class... Steps>
void require_clean_and_spread(Size size, int seed, const Steps&... steps) {
    const Dungeon dungeon = make(size, seed, steps...);
    REQUIRE(dungeon.size() == size);
    REQUIRE(flaws(dungeon) == "");
    REQUIRE(findings(dungeon).walkable * 8 > size.area());
    if (size.area() < 600) return;
    const Size half = size.width > size.height ? Size{size.width / 2, size.height}
                                               : Size{size.width, size.height / 2};
    REQUIRE(emptiest_block(dungeon, half) >= 10);
}

}  // namespace

TEST_CASE("default layouts are clean and use the whole map") {
    on_usual_maps([](Size size, int seed) {
        require_clean_and_spread(size, seed, RoomSplit{}, RoadTree{});
        require_clean_and_spread(size, seed, RoomAccretion{});
        require_clean_and_spread(size, seed, Caves{});
    });
}

TEST_CASE("large layouts leave no part empty, and repeat from a seed") {
    const auto check = [](const auto&... steps) {
        const Dungeon dungeon = make({800, 240}, 1, steps...);
        CHECK(flaws(dungeon) == "");
        CHECK(emptiest_block(dungeon, {40, 40}) >= 15);
        CHECK(make({800, 240}, 1, steps...).tiles() == dungeon.tiles());
        CHECK(make({800, 240}, 2, steps...).tiles() != dungeon.tiles());
        return findings(dungeon).chambers;
    };
    CHECK(check(RoomSplit{2000}, RoadTree{}) == 2000);
    CHECK(check(Caves{}) == 1);
    check(RoomAccretion{});
    CHECK(findings(make({800, 240}, 1, RoomAccretion{2000})).chambers == 2000);
}

TEST_CASE("layouts work on the smallest and thinnest maps") {
    for (const Size size : {Size{3, 3}, {4, 3}, {5, 5}, {7, 6}, {70, 3}, {4, 70}, {200, 6}}) {
        for (int seed = 0; seed < seeds(10, 400); ++seed) {
            CAPTURE(size.width, size.height, seed);
            REQUIRE(flaws(make(size, seed, RoomSplit{}, RoadTree{})) == "");
            REQUIRE(flaws(make(size, seed, RoomAccretion{})) == "");
            REQUIRE(flaws(make(size, seed, Caves{})) == "");
        }
    }
    CHECK(blamed(refusal({2, 9}, RoomSplit{})) == "size.width");
    CHECK(blamed(refusal({9, 1}, RoomAccretion{})) == "size.height");
    CHECK(blamed(refusal({2, 9}, Caves{})) == "size.width");
}

TEST_CASE("split places every count that fits, and refuses one more") {
    Rng rng(1);
    for (int round = 0; round < seeds(300, 12000); ++round) {
        const Size size = rng.size({12, 45}, {12, 45});
        const Size room = rng.size({1, 6}, {1, 6});
        const Range width{room.width, room.width + 3};
        const Range height{room.height, room.height + 3};
        const int most =
            ((size.width - 1) / (room.width + 1)) * ((size.height - 1) / (room.height + 1));
        const int count = round % 3 == 0 ? most : rng.in({1, most});
        CAPTURE(round, size.width, size.height, room.width, room.height, count);
        const Dungeon dungeon = make(size, round, RoomSplit{count, width, height});
        REQUIRE(flaws(dungeon, checker::split) == "");
        REQUIRE(findings(dungeon).regions == count);
        REQUIRE(all_within(rectangle_sizes(dungeon), width, height));
        REQUIRE(blamed(refusal(size, RoomSplit{most + 1, width, height})) == "split.count");
    }
}

TEST_CASE("a given count is met with the sides left alone, in any shape") {
    on_usual_maps([](Size size, int seed) {
        const int count = 1 + seed % 25 * static_cast<int>(size.area()) / 700;
        CAPTURE(count);
        const Shapes shapes = seed % 2 == 0 ? every_shape : rectangles;
        for (const Dungeon& dungeon :
             {make(size, seed, RoomSplit{count, {}, {}, shapes}, RoadTree{}),
              make(size, seed, accretion(count, {}, {}, shapes))}) {
            REQUIRE(flaws(dungeon) == "");
            REQUIRE(findings(dungeon).chambers == count);
            REQUIRE(static_cast<int>(dungeon.rooms().size()) == count);
        }
    });
}

TEST_CASE("given sides are obeyed") {
    for (int seed = 0; seed < seeds(100, 4000); ++seed) {
        CAPTURE(seed);
        for (const Dungeon& dungeon : {make({50, 30}, seed, RoomSplit{{}, {8, 12}, 3}),
                                       make({50, 30}, seed, accretion({}, {8, 12}, 3))}) {
            REQUIRE(rectangle_sizes(dungeon).size() > 2);
            REQUIRE(all_within(rectangle_sizes(dungeon), {8, 12}, 3));
        }
        for (const Dungeon& dungeon :
             {make({20, 15}, seed, RoomSplit{3, {4, 6}, {4, 6}}, RoadTree{}),
              make({20, 15}, seed, accretion(3, {4, 6}, {4, 6}))}) {
            REQUIRE(findings(dungeon).chambers == 3);
            REQUIRE(all_within(rectangle_sizes(dungeon), {4, 6}, {4, 6}));
        }
        for (const Dungeon& dungeon : {make({56, 32}, seed, RoomSplit{1, {40, 48}, {20, 26}}),
                                       make({56, 32}, seed, accretion(1, {40, 48}, {20, 26}))}) {
            REQUIRE(findings(dungeon).chambers == 1);
            REQUIRE(all_within(rectangle_sizes(dungeon), {40, 48}, {20, 26}));
        }
    }
}

TEST_CASE("accretion's halls follow their settings") {
    for (int seed = 0; seed < seeds(20, 800); ++seed) {
        RoomAccretion policy;
        policy.hall_chance = 0;
        checker::Findings found = findings(make({60, 40}, seed, policy));
        REQUIRE(found.road == found.chambers - 1);

        policy.hall_chance = 100;
        policy.hall_length = 5;
        found = findings(make({60, 40}, seed, policy));
        REQUIRE(found.chambers > 3);
        REQUIRE(found.road == 5 * (found.chambers - 1));
    }
}

TEST_CASE("a cave is one chamber of room floor, with any settings") {
    Rng rng(1);
    on_usual_maps([&](Size size, int seed) {
        Caves caves;
        caves.openness = rng.in({35, 70});
        caves.smoothing = rng.in({1, 16});
        caves.min_pocket = rng.in({1, 100});
        CAPTURE(caves.openness, caves.smoothing, caves.min_pocket);
        const Dungeon dungeon = make(size, seed, caves);
        REQUIRE(flaws(dungeon) == "");
        REQUIRE(findings(dungeon).road == 0);
        REQUIRE(findings(dungeon).walkable * 8 > size.area());
    });
    CHECK(findings(make({80, 50}, 1, Caves{60})).walkable >
          findings(make({80, 50}, 1, Caves{40})).walkable * 3 / 2);
}

TEST_CASE("the automaton's word-wide rule matches counting neighbours") {
    const Size size{150, 9};
    detail::BitGrid plane;
    plane.reset(size);
    Rng rng(1);
    for (int i = 0; i < 700; ++i) plane.set(rng.in(Rect{1, 1, 148, 7}));
    for (int y = 1; y < 8; ++y) {
        for (int x = 1; x < 149; ++x) {
            int open = 0;
            for (int i = 0; i < 9; ++i) open += plane[{x - 1 + i % 3, y - 1 + i / 3}] ? 1 : 0;
            const detail::Word word = detail::majority(plane, size, {{x / 64 * 64, y}});
            REQUIRE((word >> x % 64 & 1) == (open >= 5 ? 1 : 0));
        }
    }
}

TEST_CASE("layouts keep out of a mask and fill the rest") {
    for (const Size size : {Size{21, 21}, {48, 48}, {80, 25}}) {
        for (const Grid<bool>& mask : {tower_mask(size), lake_mask(size)}) {
            for (int seed = 0; seed < seeds(15, 600); ++seed) {
                CAPTURE(size.width, seed);
                const int count = static_cast<int>(size.area()) / 100;
                const Dungeon split = make(size, seed, KeepOut{mask}, RoomSplit{count}, RoadTree{});
                REQUIRE(findings(split).chambers == count);
                const Dungeon cave = make(size, seed, KeepOut{mask}, Caves{});
                REQUIRE(findings(cave).road == 0);
                for (const Dungeon& dungeon :
                     {split, cave, make(size, seed, KeepOut{mask}, RoomAccretion{})}) {
                    REQUIRE(flaws(dungeon) == "");
                    REQUIRE(carved_under(mask, dungeon) == 0);
                    REQUIRE(findings(dungeon).walkable * 12 > size.area());
                }
            }
        }
    }
}

TEST_CASE("room policies mix in any order") {
    const auto with_each = [](const auto& use) {
        use(RoomScatter{});
        use(RoomSplit{});
        use(RoomAccretion{});
        use(Caves{});
    };
    with_each([&](const auto& first) {
        with_each([&](const auto& second) {
            for (int seed = 0; seed < seeds(20, 800); ++seed) {
                const Size size = usual_sizes[static_cast<std::size_t>(seed) % usual_sizes.size()];
                CAPTURE(first.name, second.name, seed);
                REQUIRE(flaws(make(size, seed, first, second, RoadTree{})) == "");
            }
        });
    });
}

TEST_CASE("accretion and caves connect earlier rooms and leave their walls") {
    for (int seed = 0; seed < seeds(20, 800); ++seed) {
        CAPTURE(seed);
        const RoomSplit rooms{4, {5, 7}, {5, 7}};
        REQUIRE(flaws(make({70, 40}, seed, rooms, RoomAccretion{})) == "");
        const Dungeon cave = make({70, 40}, seed, rooms, Caves{});
        REQUIRE(flaws(cave) == "");
        REQUIRE(findings(cave).chambers > 4);
    }
}

TEST_CASE("layouts wall their floor in on a map that was trimmed") {
    const auto trim = [](Dungeon& dungeon, Rng& rng) { return TrimWalls{}(dungeon, rng); };
    for (int seed = 0; seed < seeds(10, 400); ++seed) {
        REQUIRE(flaws(make({50, 30}, seed, RoomSplit{2}, trim, Caves{})) == "");
        REQUIRE(flaws(make({50, 30}, seed, RoomSplit{2}, trim,
                           accretion({}, {}, {}, every_shape))) == "");
        REQUIRE(flaws(make({50, 30}, seed, RoomSplit{1}, trim, Prefabs{"#+#\n#.#\n###"})) == "");
    }
}

TEST_CASE("layouts refuse what cannot be met, by name") {
    CHECK(refusal({20, 20}, RoomSplit{{}, 30}) == "split.width: 30 does not fit a map 20 wide");
    CHECK(blamed(refusal({20, 20}, RoomSplit{{5, 2}})) == "split.count");
    CHECK(blamed(refusal({50, 50}, RoomSplit{1'000'000})) == "split.count");
    CHECK(blamed(refusal({20, 20}, RoomSplit{{}, {}, {}, {0}})) == "split.rectangle");
    CHECK(blamed(refusal({20, 20}, accretion({}, {}, 30))) == "accretion.height");
    CHECK(blamed(refusal({50, 50}, accretion(1'000'000))) == "accretion.count");
    CHECK(blamed(refusal({50, 50}, accretion(64, 5, 5))) == "accretion.count");
    CHECK(blamed(refusal({20, 20}, RoomAccretion{{}, {}, {}, 101})) == "accretion.hall_chance");
    CHECK(blamed(refusal({20, 20}, RoomAccretion{{}, {}, {}, 50, 40})) == "accretion.hall_length");
    CHECK(blamed(refusal({20, 20}, Caves{5})) == "caves.openness");
}

TEST_CASE("layouts allocate nothing on reuse, and stay within 8 bytes a cell") {
    const auto check = [](const auto&... steps) {
        for (const Size size : {Size{12, 12}, {80, 25}, {200, 160}}) {
            CAPTURE(size.width);
            CHECK(allocations_on_reuse(size, seeds(60, 2400), steps...) == 0);
        }
        CHECK(peak_bytes_a_cell({1024, 1024}, steps...) <= 8);
    };
    SECTION("split") { check(RoomSplit{}, RoadTree{}); }
    SECTION("accretion") { check(RoomAccretion{}); }
    SECTION("caves") { check(Caves{}); }
    SECTION("mixed") { check(RoomSplit{2}, Caves{}, RoomAccretion{}); }
}

TEST_CASE("layouts do not depend on what the dungeon held before") {
    Dungeon used = make({90, 70}, 1, RoomSplit{5}, Caves{}, RoomAccretion{});
    const auto check = [&](const auto& step) {
        REQUIRE(generate(used, {41, 30}, Rng(2), step));
        CHECK(used.tiles() == make({41, 30}, 2, step).tiles());
    };
    check(Caves{});
    check(RoomAccretion{});
    check(RoomSplit{});
}
