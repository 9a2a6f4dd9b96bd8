#include <anagura/anagura.hpp>
#include <cstdlib>

#include "support/reuse.hpp"
#include "support/walks.hpp"

using namespace anagura;

namespace {

struct Passages {
    int across = 0;  ///< Cells that a passage runs straight through.
    int down = 0;
    int empty_lines = 0;  ///< Rows and columns inside the rim with no floor.
};

Passages passages_of(const Dungeon& dungeon) {
    const checker::Map map(to_ascii(dungeon));
    Passages found;
    std::string columns(map.rows[0].size() - 2, '#');
    for (int y = 1; y < map.height - 1; ++y) {
        bool empty = true;
        for (int x = 1; x < map.width - 1; ++x) {
            if (!map.walkable(x, y)) continue;
            empty = false;
            columns[static_cast<std::size_t>(x - 1)] = ',';
            if (map.walkable(x - 1, y) && map.walkable(x + 1, y)) ++found.across;
            if (map.walkable(x, y - 1) && map.walkable(x, y + 1)) ++found.down;
        }
        if (empty) ++found.empty_lines;
    }
    for (const char column : columns) found.empty_lines += column == '#' ? 1 : 0;
    return found;
}

Maze keeping(int percent) {
    Maze maze;
    maze.dead_ends_kept = percent;
    return maze;
}

int dead_ends_in(const Dungeon& dungeon) { return checker::inspect(to_ascii(dungeon)).stubs; }

}  // namespace

TEST_CASE("a maze alone is a clean tree that fills the map, at every small size") {
    for (int width = 3; width <= 18; ++width) {
        for (int height = 3; height <= 18; ++height) {
            for (int seed = 0; seed < seeds(6, 300); ++seed) {
                const Dungeon dungeon = make({width, height}, seed, Maze{});
                REQUIRE(dungeon.size() == Size{width, height});
                REQUIRE(flaws(dungeon, checker::stub) == "");
                REQUIRE(checker::loops_in(checker::Map(to_ascii(dungeon))) == 0);
                // A side of 4 has space for one passage and a spare cell.
                if (width != 4 && height != 4) REQUIRE(passages_of(dungeon).empty_lines == 0);
            }
        }
    }
}

TEST_CASE("a maze leans no way, and winds as asked") {
    const Passages usual = passages_of(make({300, 300}, 1, Maze{}));
    CHECK(std::abs(usual.across - usual.down) < usual.down / 20);
    const Passages straight = passages_of(make({300, 300}, 1, Maze{10}));
    const Passages winding = passages_of(make({300, 300}, 1, Maze{100}));
    CHECK(straight.across + straight.down > usual.across + usual.down);
    CHECK(winding.across + winding.down < usual.across + usual.down);
    CHECK(flaws(make({40, 30}, 1, Maze{0}), checker::stub) == "");
}

TEST_CASE("a maze keeps the asked share of its dead ends") {
    for (int seed = 0; seed < seeds(10, 500); ++seed) {
        const Size size{80 + seed % 2, 50 + seed / 2 % 2};
        const int alone = dead_ends_in(make(size, seed, Maze{}));
        const int between = dead_ends_in(make(size, seed, RoomScatter{}, keeping(100)));
        REQUIRE(between > 20);
        for (const int percent : {25, 70}) {
            const int few = dead_ends_in(make(size, seed, keeping(percent)));
            REQUIRE(std::abs(few * 100 - alone * percent) <= 200);
            const int some = dead_ends_in(make(size, seed, RoomScatter{}, keeping(percent)));
            REQUIRE(std::abs(some * 100 - between * percent) <= 200);
        }
        REQUIRE(flaws(make(size, seed, keeping(0))) == "");
        REQUIRE(flaws(make(size, seed, RoomScatter{}, keeping(0))) == "");
    }
}

TEST_CASE("a maze between rooms is clean, and leaves the rooms as they were") {
    for (const Size size : {Size{9, 9}, {20, 15}, {32, 24}, {80, 25}, {51, 51}, {120, 8}}) {
        for (int seed = 0; seed < seeds(30, 3000); ++seed) {
            const std::string rooms = to_ascii(make(size, seed, RoomScatter{}));
            std::string both = to_ascii(make(size, seed, RoomScatter{}, Maze{}));
            REQUIRE(checker::flaws(both, checker::stub).empty());
            for (char& glyph : both) glyph = glyph == ',' ? '#' : glyph;
            REQUIRE(both == rooms);
            REQUIRE(flaws(make(size, seed, RoomLattice{}, Maze{}), checker::stub) == "");
        }
    }
}

TEST_CASE("filling dead ends spares the roads that were there before") {
    const auto corridor = [](Dungeon& dungeon, Rng& /*rng*/) {
        dungeon.carve(Rect{5, 9, 11, 1}, Tile::floor);
    };
    for (int seed = 0; seed < 50; ++seed) {
        const checker::Map map(to_ascii(make({21, 21}, seed, corridor, keeping(0))));
        REQUIRE(map.rows[9].substr(5, 11) == ",,,,,,,,,,,");
    }
}

TEST_CASE("a maze through trimmed space brings its own walls") {
    CHECK(flaws(make({50, 40}, 1, RoomScatter{}, TrimWalls{}, Maze{}), checker::stub) == "");
    CHECK(flaws(make({50, 40}, 1, TrimWalls{}, Maze{}), checker::stub) == "");
}

TEST_CASE("Maze refuses by name what it cannot do") {
    CHECK(blamed(refusal({20, 20}, Maze{101})) == "maze.winding");
    CHECK(blamed(refusal({20, 20}, keeping(-1))) == "maze.dead_ends_kept");
    CHECK(blamed(refusal({30, 3}, keeping(0))) == "maze.dead_ends_kept");
    CHECK(blamed(refusal({30, 2}, Maze{})) == "size.height");
    CHECK(blamed(refusal({30, 30}, Maze{}, RoomScatter{})) == "scatter");
}

TEST_CASE("Maze keeps to its memory") {
    CHECK(allocations_on_reuse({80, 50}, 100, Maze{}) == 0);
    CHECK(allocations_on_reuse({80, 50}, 300, RoomScatter{}, Maze{}) == 0);
    CHECK(peak_bytes_a_cell({1024, 1024}, RoomScatter{}, Maze{}) <= 8);
}
