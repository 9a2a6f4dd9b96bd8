// A Dungeon reads a set of drawings once.

#include <anagura/anagura.hpp>
#include <thread>

#include "drawings.hpp"
#include "support/reuse.hpp"

using namespace anagura;
using namespace drawings;

namespace {

const char* const legend =
    "% secret\n~ blocking lava\nw passable water\nelse marker a name that is long";

/// Each has a name of its own, and some have terrain, secrets or an entrance that must be used.
std::string library(int count) {
    const char* const shapes[] = {"#+##\n#..#\n####", "role: pool\n.....\n.~w~.\n.....",
                                  "entrances: all\n#+####\n#.%.k#\n#.####\n#+#"};
    std::string text;
    for (int i = 0; i < count; ++i) {
        text +=
            "name: room number " + std::to_string(i) + "\nweight: " + (i % 3 == 0 ? "30\n" : "1\n");
        text.append(shapes[i % 3]).append("\n\n");
    }
    return text;
}

}  // namespace

TEST_CASE("a thousand drawings allocate nothing on reuse") {
    Prefabs prefabs = as_drawn(library(max_drawings), legend);
    prefabs.count = {0, 4};
    const int floors = seeds(150, 3000);
    CHECK(allocations_on_reuse({60, 40}, floors, prefabs, RoomSplit{}, RoadTree{}, Doors{},
                               Stairs{}, Spawns{}) == 0);
    CHECK(allocations_on_reuse({60, 40}, floors, Caves{}, prefabs, Prefabs{vault}) == 0);
    CHECK(allocations_on_reuse({60, 40}, floors, prefabs, RoomSplit{}, RoadTree{2}) == 0);
}

TEST_CASE("any change to the drawings is seen by a Dungeon that has read them") {
    Dungeon kept;
    const auto is_fresh = [&](const Prefabs& prefabs) {
        const Result result = generate(kept, Size{30, 20}, Rng(1), prefabs, Caves{});
        return result ? to_ascii(kept) == to_ascii(make({30, 20}, 1, prefabs, Caves{}))
                      : result.message() == refusal({30, 20}, prefabs, Caves{});
    };
    Prefabs prefabs = as_drawn("#+###\n#.x.#\n#####", "x wall");
    CHECK(is_fresh(prefabs));
    prefabs.as_drawn = false;
    CHECK(is_fresh(prefabs));
    CHECK(kept.empty());
    prefabs.legend = "x door";
    CHECK(is_fresh(prefabs));
    prefabs.drawings[7] = '*';
    CHECK(is_fresh(prefabs));
    // More sets than a Dungeon keeps, twice over.
    for (std::size_t i = 0; i < 240; ++i)
        REQUIRE(is_fresh(
            Prefabs{std::string(1 + i % 12, '.') + "\n" + std::string(1 + i % 120 / 12, '*')}));
}

TEST_CASE("threads share one Prefabs") {
    Prefabs prefabs = as_drawn(library(30), legend);
    prefabs.count = 3;
    Dungeon dungeons[2];
    const auto fill = [&](Dungeon& dungeon) {
        static_cast<void>(generate(dungeon, Size{60, 40}, Rng(1), std::as_const(prefabs), Caves{}));
    };
    std::thread other(fill, std::ref(dungeons[1]));
    fill(dungeons[0]);
    other.join();
    CHECK(dungeons[0].drawings().size() == 3);
    CHECK(to_ascii(dungeons[0]) == to_ascii(dungeons[1]));
}
