#include <anagura/anagura.hpp>
#include <climits>
#include <cstdint>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "support/allocations.hpp"
#include "support/maps.hpp"

using namespace anagura;

namespace {

template <class Engine>
std::string floor_from(Engine&& engine, Size size = {50, 50}) {
    Dungeon dungeon;
    REQUIRE(generate(dungeon, size, engine, RoomScatter{}, RoadCarver{}));
    return to_ascii(dungeon);
}

template <class Engine>
bool takes_draws(unsigned long long draws) {
    Engine used(42);
    Engine skipped(42);
    floor_from(used);
    skipped.discard(draws);
    return used == skipped;
}

}  // namespace

TEST_CASE("the caller's engine is used by reference, for a fixed number of draws") {
    std::mt19937 first(42);
    std::mt19937 second(42);
    const std::string floor = floor_from(first);
    CHECK(floor == floor_from(second));
    CHECK(floor != floor_from(first));
    CHECK(takes_draws<std::mt19937>(2));
    CHECK(takes_draws<std::mt19937_64>(1));
    CHECK(takes_draws<std::minstd_rand>(3));
    CHECK(takes_draws<std::ranlux48>(2));
}

TEST_CASE("seeds that look alike give different floors") {
    std::set<std::string> floors;
    for (const std::uint64_t seed :
         {text_seed("abc"), text_seed("xyz"), text_seed(""), std::uint64_t{1}, std::uint64_t{2},
          std::uint64_t{4294967298}}) {
        floors.insert(floor_from(Rng(seed)));
    }
    for (int floor = 1; floor <= 10; ++floor) {
        floors.insert(floor_from(Rng(floor_seed(1, floor))));
        floors.insert(floor_from(Rng(floor_seed(2, floor))));
    }
    CHECK(floors.size() == 26);
    CHECK(text_seed("") != text_seed(std::string(1, '\0')));
}

TEST_CASE("a reused Dungeon gives what a new one does") {
    Dungeon dungeon;
    for (int floor = 1; floor <= 7; ++floor) {
        const Size size{140 - floor * 15, 20 + floor};
        REQUIRE(generate(dungeon, size, Rng(floor_seed(9, floor)), RoomScatter{}, RoadCarver{}));
        CHECK(to_ascii(dungeon) == floor_from(Rng(floor_seed(9, floor)), size));
        CHECK(static_cast<bool>(generate(dungeon, {200, 90}, Rng(1),
                                         RoomScatter{{}, floor % 2 * 500 + 5}, TrimWalls{})) ==
              (floor % 2 == 0));
    }
}

TEST_CASE("a failure leaves no half-built map") {
    const auto fails = [](Dungeon& /*dungeon*/, Rng& /*rng*/) {
        return Result::failure(Error::shortfall, "depth", "{} of {}", 1, 2);
    };
    Dungeon dungeon = make({50, 50}, 1, RoomScatter{}, RoadCarver{});
    const Result result = generate(dungeon, {50, 50}, Rng(1), RoomScatter{}, RoadCarver{}, fails);
    CHECK(result.code() == Error::shortfall);
    CHECK(result.step() == "custom");
    CHECK(result.setting() == "depth");
    CHECK(result.message() == "custom.depth: 1 of 2");
    CHECK(dungeon.empty());
    CHECK(dungeon.rooms().empty());
    CHECK(to_ascii(dungeon).empty());
}

TEST_CASE("an unlucky step starts the floor over, a bounded number of times") {
    std::vector<std::string> layouts;
    int lucky_attempt = 2;
    const auto picky = [&](Dungeon& dungeon, Rng& /*rng*/) {
        layouts.push_back(to_ascii(dungeon));
        return dungeon.attempt() == lucky_attempt ? Result()
                                                  : Result::failure(Error::unlucky, "x", "no");
    };
    const Dungeon kept = make({50, 50}, 1, RoomScatter{}, picky);
    CHECK(to_ascii(kept) == layouts.back());
    CHECK(std::set<std::string>(layouts.begin(), layouts.end()).size() == 3);
    layouts.clear();
    lucky_attempt = -1;
    CHECK(refusal({50, 50}, RoomScatter{}, picky) == "custom.x: no");
    CHECK(layouts.size() == 100);
}

TEST_CASE("a later step never changes an earlier step's rolls") {
    const Dungeon alone = make({80, 25}, 5, RoomScatter{});
    const Dungeon followed = make({80, 25}, 5, RoomScatter{}, RoadCarver{5}, TrimWalls{});
    REQUIRE(alone.rooms().size() == followed.rooms().size());
    for (std::size_t i = 0; i < alone.rooms().size(); ++i) {
        CHECK(alone.rooms()[i].bounds == followed.rooms()[i].bounds);
    }
}

TEST_CASE("a step keeps its rolls when others come and go around it") {
    const auto idle = [](Dungeon& /*dungeon*/, Rng& rng) { rng(); };
    CHECK(to_ascii(make({80, 25}, 5, idle, RoomScatter{}, TrimWalls{}, idle, RoadCarver{})) ==
          to_ascii(make({80, 25}, 5, RoomScatter{}, RoadCarver{}, TrimWalls{})));
    std::set<std::uint64_t> rolls;
    const auto roll = [&](Dungeon& /*dungeon*/, Rng& rng) { rolls.insert(rng()); };
    make({5, 5}, 5, roll, roll, roll);
    CHECK(rolls.size() == 3);
}

TEST_CASE("a failure keeps its own copy of text that is not a literal") {
    std::string why = "only {} of these {} stay";
    const Result copied = Result::failure(Error::shortfall, "x", why.c_str(), 3);
    why.assign(100, '?');
    CHECK(copied.message() == "x: only 3 of these {} stay");
}

TEST_CASE("a user's step cannot split a connected floor in silence") {
    const auto island = [](bool connects) {
        return [connects](Dungeon& dungeon, Rng& rng) {
            for (int i = 0; i < 1000; ++i) {
                const Point at = rng.in(dungeon.interior());
                if (dungeon.add_room({at.x, at.y, 2, 2}, Fit{false, 0})) break;
            }
            return connects ? connect_all(dungeon) : Result();
        };
    };
    CHECK(refusal({50, 50}, RoomScatter{}, RoadCarver{}, island(false))
              .find("custom: split the floor into 2 regions") == 0);
    CHECK(flaws(make({50, 50}, 1, RoomScatter{}, RoadCarver{}, island(true))) == "");
    CHECK(flaws(make({50, 50}, 1, RoomScatter{}, island(false), RoadCarver{})) == "");
}

TEST_CASE("a bad size or order is refused by name") {
    CHECK(refusal({0, 10}) == "size.width: 0 is outside the limits 1..32768");
    CHECK(blamed(refusal({10, -1})) == "size.height");
    CHECK(blamed(refusal({INT_MIN, INT_MAX})) == "size.width");
    CHECK(blamed(refusal({32769, 3})) == "size.width");
    CHECK(blamed(refusal({16385, 16384})) == "size");
    CHECK(refusal({32768, 3}, RoomScatter{}, RoadCarver{}).empty());
    CHECK(refusal({50, 50}, RoadCarver{}, RoomScatter{}).find("scatter: cannot run after roads") ==
          0);
}

TEST_CASE("generating again allocates nothing") {
    const auto allocations_after_first = [](Size size, int floors, const auto&... steps) {
        Dungeon dungeon;
        Rng rng(1);
        REQUIRE(generate(dungeon, size, rng, steps...));
        const std::size_t before = allocations::count();
        int made = 0;
        for (int i = 0; i < floors; ++i) made += generate(dungeon, size, rng, steps...) ? 1 : 0;
        const std::size_t after = allocations::count();
        CHECK(made == floors);
        return after - before;
    };
    CHECK(allocations_after_first({50, 50}, 5000, RoomScatter{}, RoadCarver{}, TrimWalls{}) == 0);
    CHECK(allocations_after_first({20, 15}, 5000, RoomScatter{}, RoadCarver{}) == 0);
    CHECK(allocations_after_first({256, 256}, 100, RoomScatter{}, RoadCarver{}) == 0);
    CHECK(allocations_after_first({80, 50}, 300, RoomScatter{}, RoadCarver{0, 2}) == 0);
    CHECK(allocations_after_first({50, 50}, 2000, RoomScatter::classic(), RoadCarver::classic()) ==
          0);
}

TEST_CASE("a large map peaks at three bytes a cell") {
    allocations::reset_peak();
    const Dungeon dungeon = make({2048, 2048}, 1, RoomScatter{}, RoadCarver{});
    CHECK(allocations::peak_bytes() <= 3 * static_cast<std::size_t>(dungeon.size().area()));
}

TEST_CASE("rolls are even, and cover any range") {
    Rng rng(3);
    std::vector<int> seen(6);
    for (int i = 0; i < 60000; ++i) {
        const int place = rng.in({-2, 3}) + 2;
        ++seen.at(static_cast<std::size_t>(place));
    }
    for (const int times : seen) CHECK((times > 9600 && times < 10400));
    int negative = 0;
    for (int i = 0; i < 1000; ++i) negative += static_cast<int>(rng.in({INT_MIN, INT_MAX}) < 0);
    CHECK((negative > 430 && negative < 570));
}
