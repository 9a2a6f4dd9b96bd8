// Open edges, double doors, pockets, corner touches and secret doors.

#include <anagura/anagura.hpp>

#include "drawings.hpp"

using namespace anagura;
using namespace drawings;

namespace {

const char* const legend = "% secret\n~ blocking lava\n= entrance";

/// Calls `check(const Dungeon&)` with the drawing in each of several layouts.
template <class Check>
void in_each_layout(const Prefabs& prefabs, const Check& check) {
    for (int seed = 0; seed < seeds(6, 240); ++seed) {
        CAPTURE(seed, prefabs.drawings);
        for (const Dungeon& dungeon :
             {make({50, 36}, seed, prefabs, RoomScatter{}, RoadCarver{}, Doors{}, Stairs{},
                   Locks{}),
              make({50, 36}, seed, RoomSplit{}, prefabs, Maze{70, 0}, Doors{}, Stairs{}, Locks{}),
              make({50, 36}, seed, Caves{}, prefabs, Stairs{}, Locks{}, TrimWalls{})}) {
            const std::string ascii = to_ascii(dungeon);
            INFO(ascii);
            REQUIRE(player::dead_ends(ascii, {}, prefabs.as_drawn) == "");
            REQUIRE(player::bypassed_locks(ascii) == "");
            check(dungeon);
        }
    }
}

MapReport report_of(const Floor& floor) {
    MapReport report;
    report.compute(floor);
    return report;
}

/// Whether every wall and walkable cell is as drawn. Entrances may be either.
bool stands_whole(const Floor& floor, const std::string& drawing) {
    int y = 0;
    for (const std::string& row : checker::Map(drawing).rows) {
        int x = 0;
        for (const char glyph : row) {
            const bool is_walkable = floor.is_walkable(cell_of(floor, x++, y));
            if (glyph != ' ' && glyph != '=' && is_walkable == (glyph == '#' || glyph == '~'))
                return false;
        }
        ++y;
    }
    return true;
}

}  // namespace

TEST_CASE("an open edge is walled in, and entered anywhere along it") {
    for (const char* drawing :
         {"#####\n#....\n#....\n#####", "...\n.#.\n...", ".", "  .\n ...\n.....", "..+..\n..#.."}) {
        in_each_layout(Prefabs{drawing}, [&](const Dungeon& dungeon) {
            REQUIRE(flaws(dungeon) == "");
            REQUIRE(stands_whole(dungeon, drawing));
        });
    }
    int used[3] = {};
    for (int seed = 0; seed < 40; ++seed) {
        const Dungeon dungeon =
            make({40, 30}, seed, Prefabs{"#...#\n#...#\n#####"}, RoomAccretion{});
        for (int x = 0; x < 3; ++x)
            used[x] += dungeon.is_walkable(cell_of(dungeon, 1 + x, -1)) ? 1 : 0;
    }
    CHECK(std::count(used, used + 3, 0) == 0);
    CHECK(refusal({8, 8}, Prefabs{"...\n...\n..."}) ==
          "prefabs.drawings: the drawing on line 1 needs a map of 9x9, not 8x8");
}

TEST_CASE("a drawing with no marked entrance is entered where its wall is thinnest") {
    for (const char* drawing :
         {"####\n#..#\n####", "+###\n#..#\n####", "######\n######\n##..##\n######\n######"})
        in_each_layout(Prefabs{drawing},
                       [](const Dungeon& dungeon) { REQUIRE(flaws(dungeon) == ""); });
    in_each_layout(Prefabs{"#####\n#####\n##..#\n#####\n#####"}, [](const Dungeon& dungeon) {
        REQUIRE(stands_whole(dungeon, "#####\n#####\n##...\n#####\n#####"));
    });
    CHECK(fault("~~~\n~.~\n~~~", legend) == "line 1, column 1: no entrance");
}

TEST_CASE("double doors and doors at corners stand as drawn") {
    in_each_layout(Prefabs{"##+###\n#....#\n##++##\n#....#\n######"}, [](const Dungeon& dungeon) {
        REQUIRE(dungeon.tile_at(cell_of(dungeon, 2, 2)) == Tile::door);
        REQUIRE(dungeon.doorway_at(cell_of(dungeon, 3, 2))->cells.size() == Size{2, 1});
        const MapReport report = report_of(dungeon);
        REQUIRE(report.is_clean());
        REQUIRE(report.drawn_grazes == 2);
    });
    const char* const corner = "##=##\n##.##\n##+.#\n#####";
    in_each_layout(as_drawn(corner, legend),
                   [&](const Dungeon& dungeon) { REQUIRE(stands_whole(dungeon, corner)); });
}

TEST_CASE("as_drawn keeps pockets and corner touches, and the report counts them apart") {
    const char* const drawing =
        "####=#######\n"
        "#......#...#\n"
        "#.#....#.*.#\n"
        "#..#...#...#\n"
        "#......#####\n"
        "#######..#~#\n"
        "############";
    CHECK(fault(drawing, legend) == "line 3, column 4: a pinch");
    in_each_layout(as_drawn(drawing, legend), [&](const Dungeon& dungeon) {
        REQUIRE(stands_whole(dungeon, drawing));
        const MapReport report = report_of(dungeon);
        const checker::Findings found = checker::inspect(to_ascii(dungeon));
        REQUIRE(report.is_clean());
        REQUIRE((report.pockets == 2 && found.regions == 3));
        REQUIRE((report.drawn_pinches == 2 && found.pinches == 2));
    });
    // Drawings that no road joins are still a split floor.
    Prefabs twice = as_drawn(drawing, legend);
    twice.count = 2;
    CHECK(report_of(make({50, 36}, 1, twice)).regions == 2);
}

TEST_CASE("no step puts a marker in a pocket, or behind a drawn secret door") {
    const char* const drawing =
        "#=############\n"
        "#.%.....#....#\n"
        "###.....#....#\n"
        "##############";
    for (int seed = 0; seed < seeds(30, 1200); ++seed) {
        CAPTURE(seed);
        const Dungeon dungeon = make({30, 20}, seed, as_drawn(drawing, legend), RoomAccretion{},
                                     Stairs{}, Locks{}, Spawns{12});
        REQUIRE(stands_whole(dungeon, drawing));
        const Point corner = cell_of(dungeon, 2, 1);
        for (const Marker& marker : dungeon.markers())
            REQUIRE(!Rect{corner.x, corner.y, 11, 2}.contains(marker.at));
    }
}

TEST_CASE("a road comes to a door that is a drawing's only way in") {
    for (const char* drawing :
         {"##%##\n#...#\n#####", "#####\n=%..#\n#####", "#####\n=+..#\n#####"}) {
        Prefabs prefabs{drawing};
        prefabs.legend = legend;
        in_each_layout(prefabs, [&](const Dungeon& dungeon) {
            REQUIRE(stands_whole(dungeon, drawing));
            REQUIRE(report_of(dungeon).is_clean());
        });
    }
}

TEST_CASE("a drawn secret door leads round no lock") {
    for (const char* drawing : {"#=#######\n#...+...#\n#...#...#\n#...%...#\n#########",
                                "#########\n=...%...=\n#...#...#\n#########"}) {
        Prefabs prefabs{drawing, 4};
        prefabs.legend = legend;
        in_each_layout(prefabs, [](const Dungeon& dungeon) { REQUIRE(flaws(dungeon) == ""); });
    }
}

TEST_CASE("drawn stairs can always be reached") {
    CHECK(fault("#=###\n#.#>#\n#####", legend, true) == "line 2, column 4: stairs out of reach");
    CHECK(fault("#=###\n#.%<#\n#####", legend) == "line 2, column 4: stairs out of reach");
    CHECK(fault("#=##\n#<##\n##>#\n##=#", legend, true) == "line 2, column 2: a pinch");
    CHECK(fault("#=##\n#<%#\n##>#\n##=#", legend) == "line 2, column 2: a pinch");
    // The smaller side of the secret door is the one that gets the road.
    Prefabs prefabs{"########\n=>%....=\n########"};
    prefabs.legend = legend;
    in_each_layout(prefabs, [](const Dungeon& dungeon) {
        REQUIRE(dungeon.is_walkable(cell_of(dungeon, 0, 1)));
    });
}

TEST_CASE("as_drawn leaves a vault sealed whose entrances lead to wall") {
    const char* const drawing = " ######\n=#.*..#\n ######";
    in_each_layout(as_drawn(drawing, legend), [&](const Dungeon& dungeon) {
        REQUIRE(stands_whole(dungeon, drawing));
        REQUIRE(report_of(dungeon).pockets == 1);
    });
}

TEST_CASE("any scribble stands whole in a floor that can be finished") {
    Rng rng(1);
    int strict = 0;
    for (int round = 0; round < seeds(600, 40'000); ++round) {
        const Size size = rng.size({1, 8}, {1, 7});
        const std::string glyphs = round % 2 == 0 ? "#####......%~= *" : "##............%=";
        std::string drawing;
        for (int y = 0; y < size.height; ++y, drawing += '\n') {
            drawing += "#.="[rng.below(3)];
            for (int x = 0; x < size.width; ++x)
                drawing += glyphs[static_cast<std::size_t>(rng.below(16))];
        }
        Prefabs prefabs = as_drawn(drawing, legend);
        prefabs.as_drawn = !validate_drawings(drawing, legend);
        strict += prefabs.as_drawn ? 0 : 1;
        CAPTURE(round, drawing);
        const Dungeon dungeon =
            make({44, 30}, round, prefabs, RoomScatter{}, RoadTree{}, Doors{}, Stairs{}, Locks{});
        const std::string ascii = to_ascii(dungeon);
        INFO(ascii);
        REQUIRE(player::dead_ends(ascii, {}, prefabs.as_drawn) == "");
        REQUIRE(player::bypassed_locks(ascii) == "");
        // With no marked entrance, a road may come through any wall.
        if (drawing.find('=') != std::string::npos && prefabs.as_drawn)
            REQUIRE(stands_whole(dungeon, drawing));
        const MapReport report = report_of(dungeon);
        REQUIRE(report.is_clean());
        REQUIRE(report.pockets + 1 == checker::inspect(ascii).regions);
    }
    CHECK(strict > 100);
}

TEST_CASE("a wide entrance opens as wide as the road") {
    const Prefabs halls{
        "###+++###\n#.......#\n#.......#\n#.......#\n#########\n\n#####\n#....\n#....\n#....\n####"
        "#",
        3, 100, true};
    int narrow_in_edition_1 = 0;
    for (int seed = 0; seed < seeds(20, 800); ++seed) {
        for (const int width : {2, 3}) {
            CAPTURE(seed, width);
            for (const Dungeon& dungeon :
                 {make({70, 50}, seed, halls, RoomScatter{}, RoadCarver{0, width}, Doors{}),
                  make({70, 50}, seed, RoomSplit{}, halls, RoadTree{width}),
                  make({70, 50}, seed, halls, RoadTree{width})}) {
                INFO(to_ascii(dungeon));
                REQUIRE(checker::body_reaches_every_chamber(to_ascii(dungeon), width));
                REQUIRE(flaws(dungeon, checker::graze) == "");
            }
            const std::string old =
                to_ascii(make({70, 50}, seed, Edition{1}, halls, RoomSplit{}, RoadTree{width}));
            const bool was_wide = checker::body_reaches_every_chamber(old, width);
            narrow_in_edition_1 += was_wide ? 0 : 1;
            REQUIRE(was_wide ==
                    (old == to_ascii(make({70, 50}, seed, halls, RoomSplit{}, RoadTree{width}))));
        }
    }
    CHECK(narrow_in_edition_1 > 0);
}
