#include <anagura/anagura.hpp>

#include "support/masks.hpp"
#include "support/reuse.hpp"

using namespace anagura;

TEST_CASE("no step carves under the mask") {
    for (const Size size : {Size{41, 41}, {130, 40}}) {
        for (const Grid<bool>& mask : {tower_mask(size), lake_mask(size)}) {
            for (int seed = 0; seed < seeds(15, 1000); ++seed) {
                const Dungeon rooms =
                    make(size, seed, KeepOut{mask}, RoomScatter{}, RoadTree{}, Loops{});
                REQUIRE(flaws(rooms) == "");
                REQUIRE(carved_under(mask, rooms) == 0);
                const Dungeon maze = make(size, seed, KeepOut{mask}, Maze{}, Loops{});
                REQUIRE(flaws(maze, checker::stub) == "");
                REQUIRE(carved_under(mask, maze) == 0);
            }
        }
    }
}

TEST_CASE("a mask of scattered cells leaves a connected maze") {
    for (int seed = 0; seed < seeds(40, 2000); ++seed) {
        Grid<bool> mask({40, 31}, false);
        Rng rng(static_cast<std::uint64_t>(seed));
        for (int pillar = 0; pillar < 40; ++pillar) mask[rng.in(Rect{0, 0, 13, 10}) * 3] = true;
        const Dungeon dungeon = make(mask.size(), seed, KeepOut{mask}, Maze{});
        REQUIRE(flaws(dungeon, checker::stub) == "");
        REQUIRE(carved_under(mask, dungeon) == 0);
    }
}

TEST_CASE("roads find the one way through a winding mask") {
    Grid<bool> mask({150, 100}, false);
    for (int y = 12; y < 90; y += 12) {
        for (int x = 0; x < 150; ++x) mask(x, y) = x != (y % 24 == 0 ? 3 : 146);
    }
    for (int seed = 0; seed < seeds(3, 100); ++seed) {
        const Dungeon dungeon = make(mask.size(), seed, KeepOut{mask}, RoomScatter{}, RoadTree{});
        REQUIRE(flaws(dungeon) == "");
        REQUIRE(carved_under(mask, dungeon) == 0);
    }
}

TEST_CASE("a mask may be a part of a larger grid") {
    const Grid<bool> world = lake_mask({120, 90});
    const GridView<const bool> part = world.view().part({20, 10, 40, 30});
    const Dungeon dungeon = make(part.size(), 1, KeepOut{part});
    REQUIRE(dungeon.kept_out_cells() > 0);
    for (int y = 0; y < 30; ++y) {
        for (int x = 0; x < 40; ++x) REQUIRE(dungeon.is_kept_out({x, y}) == world(x + 20, y + 10));
    }
}

TEST_CASE("a mask that keeps nothing out changes nothing") {
    const Grid<bool> clear({40, 30}, false);
    CHECK(make({40, 30}, 1, KeepOut{clear}, Maze{}).tiles() ==
          make({40, 30}, 1, KeepOut{}, Maze{}).tiles());
}

TEST_CASE("a mask that cuts the map in two is refused") {
    Grid<bool> upper({20, 20}, false);
    Grid<bool> lower({20, 20}, false);
    for (int i = 1; i < 10; ++i) upper(i, i) = lower(i + 9, i + 9) = true;
    CHECK(refusal({20, 20}, KeepOut{upper}, Maze{}).empty());
    CHECK(refusal({20, 20}, KeepOut{upper}, KeepOut{lower}, Maze{}) ==
          "keep_out.mask: it cuts the map into 2 pieces; (2, 1) cannot reach (1, 2)");
}

TEST_CASE("other bad masks are refused by name") {
    const Grid<bool> full({20, 20}, true);
    CHECK(refusal({21, 20}, KeepOut{full}) == "keep_out.mask: it is 20x20, and the map is 21x20");
    CHECK(blamed(refusal({20, 20}, KeepOut{full})) == "keep_out.mask");
    CHECK(blamed(refusal({20, 20}, KeepOut{{nullptr, {20, 20}}})) == "keep_out.mask");
    CHECK(blamed(refusal({20, 20}, RoomScatter{}, KeepOut{})) == "keep_out");
}

TEST_CASE("a mask allocates nothing on reuse") {
    const Grid<bool> mask = tower_mask({60, 60});
    CHECK(allocations_on_reuse(mask.size(), 200, KeepOut{mask}, RoomScatter{}, RoadTree{}) == 0);
}
