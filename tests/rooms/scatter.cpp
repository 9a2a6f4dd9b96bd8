#include <anagura/anagura.hpp>
#include <climits>
#include <set>
#include <string>
#include <utility>

#include "support/maps.hpp"

using namespace anagura;

namespace {

int chambers(const Dungeon& dungeon) { return checker::inspect(to_ascii(dungeon)).chambers; }

bool within(int value, Range range) {
    return !range.given() || (range.lo <= value && value <= range.hi);
}

bool obeys(const Dungeon& dungeon, const RoomScatter& scatter) {
    const auto rooms = static_cast<int>(dungeon.rooms().size());
    for (const Room& room : dungeon.rooms()) {
        if (!within(room.bounds.width, scatter.width) ||
            !within(room.bounds.height, scatter.height)) {
            return false;
        }
    }
    return within(rooms, scatter.count) &&
           chambers(dungeon) >= (scatter.overlap ? scatter.min_chambers : rooms);
}

}  // namespace

TEST_CASE("default 50x50 maps have 4 to 7 chambers from about 12 rooms") {
    double rooms = 0;
    double found = 0;
    for (int seed = 0; seed < 500; ++seed) {
        const Dungeon dungeon = make({50, 50}, seed, RoomScatter{}, RoadCarver{});
        REQUIRE(obeys(dungeon, RoomScatter{{10, 14}, {5, 9}, {5, 9}, true, 2}));
        rooms += static_cast<double>(dungeon.rooms().size()) / 500;
        found += chambers(dungeon) / 500.0;
    }
    CHECK((rooms > 11.5 && rooms < 12.5));
    CHECK((found > 4 && found < 7));
}

TEST_CASE("flat and tall maps are used from end to end") {
    for (const Size size : {Size{42, 16}, {80, 25}, {25, 80}, {400, 12}, {12, 400}}) {
        for (int seed = 0; seed < 100; ++seed) {
            const Dungeon dungeon = make(size, seed, RoomScatter{}, RoadCarver{});
            REQUIRE(dungeon.size() == size);
            REQUIRE(flaws(dungeon) == "");
            for (const Rect half : {Rect{0, 0, size.width / 2, size.height},
                                    Rect{size.width / 2, 0, size.width, size.height},
                                    Rect{0, 0, size.width, size.height / 2},
                                    Rect{0, size.height / 2, size.width, size.height}}) {
                INFO(to_ascii(dungeon));
                REQUIRE_FALSE(dungeon.is_solid(half));
            }
        }
    }
}

TEST_CASE("given settings are obeyed on every seed") {
    const std::pair<Size, RoomScatter> requests[] = {
        {{50, 50}, {{}, {8, 12}, {3, 3}}},
        {{20, 15}, {3, {4, 6}, {4, 6}, true, 3}},
        {{56, 32}, {1, {40, 48}, {20, 26}}},
        {{31, 21}, {6, {5, 9}, {5, 9}, false}},
        {{31, 21}, {40, {5, 9}, {5, 9}, true, 6}},
        {{31, 21}, {{12, 500}, {5, 9}, {5, 9}, false}},
        {{20, 20}, {30, {}, {}, false}},
        {{20, 20}, {{}, {}, {}, true, 12}},
        {{20, 20}, {{}, 18, 18}},
        {{12, 12}, {300}},
        {{3, 3}, {2}},
        {{7, 3}, {2, 2, 1, false}},
    };
    for (const auto& [size, scatter] : requests) {
        for (int seed = 0; seed < 150; ++seed) {
            const Dungeon dungeon = make(size, seed, scatter, RoadCarver{});
            INFO(to_ascii(dungeon));
            REQUIRE(obeys(dungeon, scatter));
            REQUIRE(flaws(dungeon, checker::graze) == "");
        }
    }
}

TEST_CASE("random requests are obeyed, and always succeed where the rooms fit in rows") {
    Rng rng(1);
    const auto range = [&](int most) {
        const int lo = rng.in({1, most});
        return rng.chance(25) ? Range{} : Range{lo, lo + rng.below(5)};
    };
    for (int seed = 0; seed < seeds(3000, 200000); ++seed) {
        const Size size = rng.size({3, 60}, {3, 40});
        RoomScatter scatter{range(25), range(12), range(12), rng.chance(60),
                            rng.chance(50) ? 0 : rng.below(8)};
        if (rng.chance(25)) scatter.shapes = {1, 1, 1, 1, 1};
        if (rng.chance(10) && (scatter.min_chambers > 0 || !scatter.overlap))
            scatter.placement = Placement::classic;
        Dungeon dungeon;
        const Result result = generate(dungeon, size, rng, scatter, RoadCarver{});
        INFO(seed << ' ' << result.message() << '\n' << to_ascii(dungeon));
        if (result) {
            REQUIRE(obeys(dungeon, scatter));
            REQUIRE(flaws(dungeon, checker::graze) == "");
            continue;
        }
        const int slots = ((size.width - 1) / (scatter.width.or_else(1).hi + 1)) *
                          ((size.height - 1) / (scatter.height.or_else(1).hi + 1));
        const int apart =
            std::max(scatter.min_chambers, scatter.overlap ? 1 : scatter.count.or_else(1).hi);
        const bool contradictory = scatter.min_chambers > scatter.count.or_else(INT_MAX).hi;
        REQUIRE((apart > slots || contradictory || scatter.placement == Placement::classic));
        REQUIRE((result.step() == "scatter" && !result.setting().empty()));
    }
}

TEST_CASE("what cannot be met is refused by name") {
    CHECK(refusal({20, 20}, RoomScatter{{}, 30}) == "scatter.width: 30 does not fit a map 20 wide");
    CHECK(blamed(refusal({20, 20}, RoomScatter{{}, {}, {3, 19}})) == "scatter.height");
    CHECK(blamed(refusal({2, 20}, RoomScatter{})) == "size.width");
    CHECK(refusal({50, 50}, RoomScatter{{9, 5}}).find("scatter.count: 9..5 is reversed") == 0);
    for (const Range bad : {Range{0}, Range{-1, 3}, Range{INT_MIN}, Range{1, INT_MAX}}) {
        CHECK(blamed(refusal({50, 50}, RoomScatter{bad})) == "scatter.count");
        CHECK(blamed(refusal({50, 50}, RoomScatter{{}, bad})) == "scatter.width");
    }
    CHECK(blamed(refusal({50, 50}, RoomScatter{3, {}, {}, true, 4})) == "scatter.min_chambers");
    CHECK(blamed(refusal({20, 20}, RoomScatter{9, 9, 9, true, 4})) == "scatter.min_chambers");
    CHECK(blamed(refusal({50, 50}, RoomScatter{1000000, {}, {}, false})) == "scatter.count");
    CHECK(blamed(refusal({2000, 2000}, RoomScatter{1000000, 1900, 1900})) == "scatter.count");
    CHECK(blamed(refusal({50, 50}, RoomScatter{{}, {}, {}, true, 0, {0}})) == "scatter.rectangle");
}

TEST_CASE("two thousand rooms on 800x240 finish, the same twice") {
    const std::string floor = to_ascii(make({800, 240}, 7, RoomScatter{2000}, RoadCarver{}));
    CHECK(floor == to_ascii(make({800, 240}, 7, RoomScatter{2000}, RoadCarver{})));
    CHECK(checker::flaws(floor) == "");
}

TEST_CASE("each shape is one clean room that fills its bounds, and looks like no other") {
    for (int sides = 0; sides < 14 * 14; ++sides) {
        const Rect bounds{1, 1, 1 + sides % 14, 1 + sides / 14};
        std::set<std::string> looks;
        for (const Shape shape :
             {Shape::rectangle, Shape::round, Shape::cross, Shape::ell, Shape::pillared}) {
            Dungeon dungeon = make({16, 16}, 1);
            REQUIRE(add_room(dungeon, Outline{bounds, shape, sides % 4}));
            REQUIRE(flaws(dungeon) == "");
            REQUIRE(dungeon.is_walkable(dungeon.rooms()[0].anchor));
            REQUIRE_FALSE(dungeon.is_solid({bounds.width, 1, 1, bounds.height}));
            REQUIRE_FALSE(dungeon.is_solid({1, bounds.height, bounds.width, 1}));
            looks.insert(to_ascii(dungeon));
        }
        if (bounds.width >= 9 && bounds.height >= 9) CHECK(looks.size() == 5);
    }
}
