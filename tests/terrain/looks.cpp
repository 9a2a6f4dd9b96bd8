// What terrain does: how it looks, and its settings.

#include <algorithm>
#include <anagura/anagura.hpp>
#include <anagura/save.hpp>
#include <climits>

#include "judge.hpp"
#include "support/reuse.hpp"

using namespace anagura;

namespace {

int cells_of(const Floor& floor, std::string_view terrain) {
    int cells = 0;
    for_each_terrain_cell(floor, terrain, [&](Point /*cell*/) { ++cells; });
    return cells;
}

bool has(const Floor& floor, Point cell, std::string_view name) {
    const Terrain* const terrain = floor.terrain_at(cell);
    return terrain != nullptr && floor.text(terrain->name) == name;
}

template <class Test>
void on_each_layout(Size size, int seed, const Test& test) {
    test([=](const auto&... more) { return make(size, seed, Caves{}, more...); });
    test([=](const auto&... more) { return make(size, seed, RoomAccretion{}, Doors{}, more...); });
    test([=](const auto&... more) {
        return make(size, seed, RoomScatter{}, RoadCarver{}, more...);
    });
    test([=](const auto&... more) { return make(size, seed, RoomGrid{}, more...); });
}

/// Whether water and its bridges lead from the west edge to the east.
bool flows_across(const Floor& floor) {
    const Size size = floor.size();
    const std::vector<int> parts = judge::pieces(size.width, size.height, [&](int x, int y) {
        return static_cast<int>(floor.terrain_at({x, y}) != nullptr);
    });
    for (auto west = parts.begin(); west != parts.end(); west += size.width) {
        for (auto east = parts.begin(); *west != 0 && east != parts.end(); east += size.width) {
            if (east[size.width - 1] == *west) return true;
        }
    }
    return false;
}

Rivers flowing(Course course) {
    Rivers rivers;
    rivers.course = course;
    return rivers;
}

}  // namespace

TEST_CASE("default lakes and rivers are plain to see from 32x24 up") {
    for (int seed = 0; seed < seeds(100, 5000); ++seed) {
        const Size size = seed % 2 == 0 ? Size{32, 24} : Size{32 + seed % 70, 24 + seed % 40};
        const auto shows = [&](const auto& with) {
            for (const Dungeon& dungeon : {with(Lakes{}), with(Rivers{})}) {
                INFO(to_ascii(dungeon));
                REQUIRE(cells_of(dungeon, "water") >= 12);
            }
        };
        on_each_layout(size, seed, shows);
        shows([&](const auto& step) { return make(size, seed, Maze{}, step); });
    }
}

TEST_CASE("water leaves no specks, and a bridge is straight and leads somewhere") {
    int bridges = 0;
    for (int seed = 0; seed < seeds(60, 3000); ++seed) {
        on_each_layout({80, 50}, seed, [&](const auto& with) {
            const Dungeon dungeon = with(Rivers{}, Lakes{});
            INFO(to_ascii(dungeon));
            std::map<int, int> sizes;
            for (const int part : judge::pieces(80, 50, [&](int x, int y) {
                     return static_cast<int>(dungeon.terrain_at({x, y}) != nullptr);
                 }))
                ++sizes[part];
            for (const auto& [part, cells] : sizes) REQUIRE(cells >= 4);
            for_each_terrain_cell(dungeon, "bridge", [&](Point cell) {
                const auto spans = [&](Point way, Point side) {
                    return dungeon.is_walkable(cell + way) && dungeon.is_walkable(cell - way) &&
                           dungeon.is_blocked(cell + side) && dungeon.is_blocked(cell - side);
                };
                ++bridges;
                INFO(cell.x << ", " << cell.y);
                REQUIRE((spans({1, 0}, {0, 1}) || spans({0, 1}, {1, 0})));
            });
            REQUIRE(flaws(dungeon) == "");
        });
    }
    CHECK(bridges > 500);
}

TEST_CASE("a river winds, and nearly always runs unbroken from edge to edge") {
    int rivers = 0;
    int unbroken = 0;
    for (int seed = 0; seed < seeds(100, 2000); ++seed) {
        on_each_layout({80, 50}, seed, [&](const auto& with) {
            const Dungeon dungeon = with(flowing(Course::across));
            std::set<int> rows;
            for_each_terrain_cell(dungeon, "water", [&](Point cell) { rows.insert(cell.y); });
            REQUIRE(rows.size() >= 7);
            ++rivers;
            unbroken += static_cast<int>(flows_across(dungeon));
        });
    }
    INFO(unbroken << " of " << rivers);
    CHECK(unbroken * 100 >= rivers * 95);
}

TEST_CASE("rivers meet at the edges of chunks, whatever their layouts") {
    Dungeon here;
    Dungeon next;
    for (int seed = 0; seed < seeds(300, 10000); ++seed) {
        const auto world = static_cast<std::uint64_t>(seed);
        const Size size{24 + seed % 83, 24 + seed % 47};
        Rivers rivers = flowing(static_cast<Course>(seed % 3));
        rivers.count = {1, 2};
        int met = 0;
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
            const bool wraps = seed % 5 == 0;
            const Point chunk = wraps ? Point{INT_MAX, INT_MAX} : Point{seed - 50, 7};
            const Point beyond =
                wraps ? Point{step.x == 1 ? INT_MIN : INT_MAX, step.y == 1 ? INT_MIN : INT_MAX}
                      : chunk + step;
            REQUIRE(generate_chunk(here, size, world, chunk, RoomGrid{}, Lakes{}, rivers, Doors{}));
            REQUIRE(generate_chunk(next, size, world, beyond, Caves{}, rivers));
            INFO(to_ascii(here) << to_ascii(next));
            for (int i = 0; i < (step.x == 1 ? size.height : size.width); ++i) {
                const Point first = Point{step.y, step.x} * i;
                const Point last =
                    first + Point{step.x * (size.width - 1), step.y * (size.height - 1)};
                REQUIRE(here.is_blocked(last) == next.is_blocked(first));
                REQUIRE(here.is_walkable(last) == next.is_walkable(first));
                met += static_cast<int>(here.is_blocked(last));
            }
        }
        REQUIRE(met >= 2);
    }
    // A floor made next in the same Dungeon is no chunk.
    REQUIRE(generate(here, {60, 40}, Rng(1), Caves{}, Rivers{}));
    CHECK(to_ascii(here) == to_ascii(make({60, 40}, 1, Caves{}, Rivers{})));
}

TEST_CASE("shallows lie along the shore, and terrain that does not block changes no tile") {
    for (int seed = 0; seed < 30; ++seed) {
        Lakes lakes{" 溶岩\xE3\x80\x80"};
        lakes.shallows = "embers";
        const Dungeon dungeon = make({60, 40}, seed, Caves{}, lakes);
        REQUIRE(cells_of(dungeon, "embers") > 0);
        for_each_terrain_cell(dungeon, "embers", [&](Point cell) {
            REQUIRE(dungeon.is_walkable(cell));
            REQUIRE(std::any_of(compass.begin(), compass.end(),
                                [&](Point step) { return has(dungeon, cell + step, "溶岩"); }));
        });
        const Dungeon marsh =
            make({60, 40}, seed, Caves{}, Lakes{"moss", false}, Rivers{"brook", false});
        REQUIRE(to_ascii(marsh) == to_ascii(make({60, 40}, seed, Caves{})));
        REQUIRE(cells_of(marsh, "moss") >= 4);
        REQUIRE(cells_of(marsh, "brook") > 0);
        REQUIRE(marsh.terrains().size() == 2);
    }
}

TEST_CASE("a given count of lakes is met or is an error") {
    for (int seed = 0; seed < 30; ++seed) {
        const Dungeon dungeon = make({120, 80}, seed, Caves{}, Lakes{"water", true, 7, {8, 10}});
        const std::vector<int> parts = judge::pieces(120, 80, [&](int x, int y) {
            return static_cast<int>(dungeon.terrain_at({x, y}) != nullptr);
        });
        REQUIRE(*std::max_element(parts.begin(), parts.end()) >= 7);
    }
    CHECK(cells_of(make({60, 40}, 1, Caves{}, Lakes{"water", true, 0}, Rivers{"water", true, 0}),
                   "water") == 0);
    CHECK(refusal({40, 30}, RoomAccretion{}, Lakes{"water", true, 55}).find("lakes.count: only") ==
          0);
}

TEST_CASE("bad terrain settings are refused by name") {
    const Size size{40, 30};
    CHECK(blamed(refusal(size, Caves{}, Lakes{" \t"})) == "lakes.terrain");
    CHECK(blamed(refusal(size, Caves{}, Lakes{"water", true, 1000})) == "lakes.count");
    CHECK(blamed(refusal(size, Caves{}, Lakes{"water", true, {}, 40})) == "lakes.length");
    CHECK(blamed(refusal(size, Caves{}, Rivers{"water", true, 9})) == "rivers.count");
    CHECK(blamed(refusal(size, Caves{}, Rivers{"water", true, {}, 1})) == "rivers.width");
    CHECK(blamed(refusal({16, 16}, Caves{}, Rivers{"water", true, {}, 16})) == "rivers.width");
    CHECK(blamed(refusal(size, Caves{}, Rivers{"water", true, {}, {}, "", ""})) == "rivers.bridge");
    CHECK(blamed(refusal({90, 90}, RoomSplit{4}, RoadTree{9}, Rivers{})) == "rivers.blocks");
    CHECK(blamed(refusal(size, Lakes{}, Caves{})) == "caves");
    CHECK(blamed(refusal(size, Lakes{})) == "lakes");
}

TEST_CASE("terrain survives a save, and trimming leaves a wall round it") {
    const Dungeon dungeon = make({80, 50}, 4, RoomGrid{}, Lakes{"lava"}, TrimWalls{}, Rivers{});
    const std::vector<std::uint8_t> bytes = save(dungeon);
    Floor loaded;
    REQUIRE(load(loaded, bytes.data(), bytes.size()));
    CHECK(to_ascii(loaded) == to_ascii(dungeon));
    for (const char* name : {"lava", "water", "bridge"})
        CHECK(cells_of(loaded, name) == cells_of(dungeon, name));
    int open_to_void = 0;
    paint(dungeon, [&](Point cell, Tile tile) {
        for (const Point step : compass)
            open_to_void += static_cast<int>(tile == Tile::none && dungeon.is_blocked(cell + step));
    });
    CHECK(open_to_void == 0);
}

TEST_CASE("terrain allocates nothing on reuse, and adds a byte a cell to a floor") {
    Lakes lakes{"molten rock from the deep", true, {0, 5}};
    lakes.shallows = "embers";
    CHECK(allocations_on_reuse({80, 50}, 300, RoomGrid{}, Stairs{}, lakes, Rivers{}) == 0);
    const auto bytes_of_copy = [](const Floor& floor) {
        allocations::reset_peak();
        const Floor copy = floor;  // NOLINT(performance-unnecessary-copy-initialization)
        return static_cast<double>(allocations::peak_bytes()) /
               static_cast<double>(copy.size().area());
    };
    const Size size{512, 512};
    CHECK(bytes_of_copy(make(size, 0, Caves{}, Rivers{}, Lakes{})) -
              bytes_of_copy(make(size, 0, Caves{})) <
          1.01);
}
