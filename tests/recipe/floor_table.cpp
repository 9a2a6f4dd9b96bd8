#include <anagura/ascii.hpp>
#include <anagura/floor_table.hpp>

#include "support/catch.hpp"

using namespace anagura;

TEST_CASE("A table gives each floor its row's recipe and a seed of its own") {
    FloorTable table;
    REQUIRE(table.load({{"A title"},
                        {"Note", "Floor", "size", "scatter.count"},
                        {"deep", "4..6", "50x30", "7"},
                        {"only a comment"},
                        {"", "1-3"}}));
    CHECK(table.find(0) == nullptr);
    CHECK(table.find(7) == nullptr);
    CHECK(table.find(3)->recipe.get("steps") == default_steps);
    CHECK(table.find(3)->recipe.get("size") == "80x25");
    CHECK(table.find(4)->note == "deep");
    CHECK(table.find(6)->line == 3);

    Dungeon expected;
    REQUIRE(generate(expected, {50, 30}, Rng(floor_seed(99, 5)), RoomScatter{7}, RoadCarver{},
                     Doors{}, Stairs{}, Spawns{}));
    Dungeon dungeon;
    REQUIRE(table.generate(dungeon, 5, 99));
    CHECK(to_ascii(dungeon) == to_ascii(expected));
    CHECK(table.generate(dungeon, 7, 99).message() ==
          "floor: 7 is not in the table, which has 1..6");
    CHECK(dungeon.empty());

    CHECK(!table.load({{"floor", "size"}, {"1", "9x9"}, {"2", "wide"}}));
    CHECK(table.rows().size() == 2);
}

TEST_CASE("A table's faults come with their row and column") {
    const std::vector<std::string> top{"floor", "size", "steps", "scatter.width"};
    const std::vector<std::pair<TableCells, const char*>> cases{
        {{top, {"1..4"}, {"4..5"}}, "row 3, column A (floor): overlaps row 2: both have floor 4"},
        {{top, {"3"}, {"1..9"}}, "row 2, column A (floor): overlaps row 3"},
        {{top, {"1..2"}, {}, {"4"}}, "row 4, column A (floor): floor 3 is missing"},
        {{top, {"", "9x9"}}, "row 2, column A (floor): the floor is missing"},
        {{top, {"auto"}}, "row 2, column A (floor): the floor is missing"},
        {{top, {"2-Apr"}}, "row 2, column A (floor): \"2-Apr\" looks like a date"},
        {{top, {"1", "0x9"}}, "row 2, column B (size): "},
        {{top, {"1", "", "cave"}}, "row 2, column C (steps): unknown step \"cave\"; did you mean"},
        {{top, {"1", "", "roads scatter"}}, "row 2, column C (steps): scatter: cannot run after"},
        {{top, {"1", "", "maze", "5"}}, "row 2, column D (scatter.width): scatter is not among"},
        {{top, {"1", "20x20", "", "30"}}, "row 2, column D (scatter.width): 30 does not fit"},
        {{top, {"1", "", "", "", "7"}}, "row 2, column E: \"7\" is in a column with no name"},
        {{top}, "row 1: there are no floors"},
        {{{"size", "steps"}, {"9x9"}}, "row 1: the header has no column named floor"},
        {{{"flor", "size", "steps"}},
         "row 1, column A: unknown column \"flor\"; did you mean \"floor"},
        {{{"floor", "sise"}, {"1", "9x9"}}, "row 1, column B: unknown column \"sise\""},
        {{{"floor", "scatter.cont"}}, "row 1, column B: unknown setting \"scatter.cont\"; did you"},
        {{{"floor", "doors.chance", "Doors1.chance"}}, "column C: doors.chance is also column B"},
        {{{"1", "9x9"}}, "found no header row"},
        {TableCells(max_table_rows + 1), "limit of 100000 rows"},
        {{std::vector<std::string>(max_table_columns + 1)}, "limit of 1000 columns"},
    };
    for (const auto& [cells, message] : cases) {
        const std::string fault = FloorTable().load(cells).message();
        INFO(fault);
        CHECK(fault.find(message) != std::string::npos);
    }
}
