#include <anagura/anagura.hpp>
#include <new>

#include "promises.hpp"
#include "recipes.hpp"
#include "support/allocations.hpp"
#include "support/catch.hpp"

namespace {

using namespace anagura;

/// Whether `job` needed an nth allocation, which fails.
template <class Job>
bool runs_out_at(std::size_t nth, const Job& job) {
    bool ran_out = false;
    allocations::fail_at(nth);
    try {
        job();
    } catch (const std::bad_alloc&) {
        ran_out = true;
    }
    allocations::fail_at(0);
    return ran_out;
}

/// Fails each allocation of `make(dungeon)` in turn, in a new Dungeon and in one that must grow.
template <class Make>
void survives_each_failure(const Make& make) {
    Dungeon expected;
    REQUIRE(make(expected).message() == "");
    for (const bool used : {false, true}) {
        std::size_t nth = 1;
        for (;; ++nth) {
            INFO("allocation " << nth << (used ? " of a used Dungeon" : " of a new Dungeon"));
            Dungeon dungeon;
            if (used) {
                REQUIRE(generate(dungeon, Size{24, 16}, Rng(1), RoomScatter{}, RoadCarver{},
                                 Stairs{}, Spawns{}));
            }
            if (!runs_out_at(nth, [&] { static_cast<void>(make(dungeon)); })) break;
            REQUIRE((dungeon.empty() && dungeon.rooms().empty() && dungeon.markers().empty()));
            REQUIRE(make(dungeon));
            REQUIRE(to_ascii(dungeon) == to_ascii(expected));
        }
        CHECK(nth > 1);
    }
}

}  // namespace

TEST_CASE("a Dungeon is empty and usable after any allocation throws") {
    for (const Recipe& recipe : a_recipe_for_each_policy({70, 40})) {
        INFO(promises::describe(recipe));
        survives_each_failure([&](Dungeon& dungeon) { return generate(dungeon, recipe, Rng(7)); });
    }
    survives_each_failure([](Dungeon& dungeon) {
        return generate_chunk(dungeon, Size{48, 48}, 7, Point{-3, 5}, RoomScatter{}, RoadTree{2});
    });
}

TEST_CASE("a game's own grid is untouched when any allocation throws") {
    const Grid<int> before(Size{3, 2}, 5);
    Grid<int> map = before;
    std::size_t nth = 1;
    while (runs_out_at(nth++, [&] {
        static_cast<void>(
            generate(map, Palette<int>(9, 0), Size{40, 30}, Rng(1), RoomScatter{}, RoadCarver{}));
    })) {
        REQUIRE(map == before);
    }
    CHECK(nth > 2);
    CHECK(map.size() == Size{40, 30});
}
