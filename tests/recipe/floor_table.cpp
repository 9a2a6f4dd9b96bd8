#include <anagura/ascii.hpp>
#include <anagura/floor_table.hpp>

#include "holds.hpp"

using namespace anagura;

namespace {

FloorTable loaded(const TableCells& cells) {
    FloorTable table;
    REQUIRE(table.load(cells).message() == std::string());
    return table;
}

std::string fault_in(const TableCells& cells, DecimalMark decimals = DecimalMark::point) {
    return FloorTable().load(cells, built_in_steps(), decimals).message();
}

}  // namespace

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
        {{top, {"1+"}, {"4"}}, "row 3, column A (floor): overlaps row 2"},
        {{top, {"1b2"}}, "row 2, column A (floor): \"1b2\" cannot be read"},
        {{top, {"Feb2"}}, "row 2, column A (floor): \"Feb2\" looks like a date"},
        {{top, {"1", "2x2"}}, "row 2, column B (size): "},
        {{top,
          {"1",
           "40\xD7"
           "20"}},
         "row 2, column B (size): the file is not UTF-8, at \"40?20\""},
        {{{"floor", "m\xFAsica"}}, "row 1, column B: the file is not UTF-8"},
        {{{"floor", "bgm"}, {"", "cave.ogg"}}, "row 2, column A (floor): the floor is missing"},
        {{{"floor", "bgm", "BGM"}}, "column C: bgm is also column B"},
        {{{"floor", std::string(201, 'x')}}, "column B: the name is past the limit"},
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
        CHECK(holds(fault_in(cells), message));
    }
}

TEST_CASE("Each row has its edition") {
    const FloorTable table =
        loaded({{"floor", "Edition", "Stairs.Min Distance"}, {"1", "1", "9"}, {"2"}});
    CHECK(table.find(1)->recipe.edition() == 1);
    CHECK(table.find(1)->recipe.get("stairs.min_distance") == "9");
    CHECK(table.find(2)->recipe.edition() == newest_edition);
    CHECK(holds(fault_in({{"floor", "edition"}, {"1", "0"}}), "column B (edition): 0 is outside"));
}

TEST_CASE("A row keeps the game's own columns") {
    const FloorTable table =
        loaded({{"Floor"},
                {"floor", "Name", " BGM ", "id", "tone", "sound", "enemy.level", "敵"},
                {"1", "Crypt", " drip.ogg", "7", "", "", "3", "鼠"}});
    const FloorTable::Row& row = *table.find(1);
    CHECK(row.column("bgm") == "drip.ogg");
    CHECK(row.column("敵") == "鼠");
    CHECK(row.column("sound").empty());
    CHECK(row.column("floor").empty());
    REQUIRE(row.columns.size() == 5);
    CHECK(row.columns[0].name == "Name");
    CHECK(row.columns[0].text == "Crypt");
    CHECK(row.recipe.changes().empty());
}

TEST_CASE("A near miss of the library's columns is not taken for the game's own") {
    for (const char* name : {"stpes", "step", "szie", "editon", "notes", "count", "cuont", "Width",
                             "locks", "spawns2", "scatter count", "ScatterCount", "scater_count",
                             "scater.size", "rooms.count", "min distance", "keep_out.mask"}) {
        INFO(name);
        CHECK(holds(fault_in({{"floor", name}, {"1", "3"}}), "row 1, column B: "));
    }
}

TEST_CASE("Floors are read as designers name them") {
    const std::vector<std::pair<const char*, Range>> cases{{"B2F", 2},
                                                           {"b2", 2},
                                                           {"2F", 2},
                                                           {"Ｂ２Ｆ", 2},
                                                           {"地下2階", 2},
                                                           {"B2F-B4F", {2, 4}},
                                                           {"B2..4F", {2, 4}},
                                                           {"12+", {12, max_floor}},
                                                           {"12..", {12, max_floor}},
                                                           {"B12F〜", {12, max_floor}},
                                                           {"12.0", 12}};
    for (const auto& [text, floors] : cases) {
        INFO(text);
        CHECK(range_text(loaded({{"floor"}, {text}}).rows()[0].floors) == range_text(floors));
    }
}

TEST_CASE("A cell that asks nothing may stand under a step that its row lacks") {
    const std::vector<std::string> top{"floor", "steps", "scatter.overlap", "locks.count",
                                       "doors.chance"};
    const FloorTable table = loaded({top,
                                     {"1", "caves", "FALSE", "0", "0%"},
                                     {"2", "caves", "auto", "auto", "auto"},
                                     {"3", "scatter roads", "FALSCH"},
                                     {"", "", "FALSE"}});
    CHECK(table.rows().size() == 3);
    CHECK(table.find(1)->recipe.get("steps") == "caves");
    CHECK(table.find(3)->recipe.get("scatter.overlap") == "false");
    CHECK(holds(fault_in({top, {"1", "caves", "TRUE"}}), "scatter is not among"));
    CHECK(holds(fault_in({top, {"1", "caves", "", "1"}}), "locks is not among"));
}

TEST_CASE("A comma that could be a decimal mark is refused only where both readings hold") {
    const auto cells = [](const char* size, const char* start) {
        return TableCells{{"floor", "stairs.start", "size"}, {"1", start, size}};
    };
    CHECK(fault_in(cells("50x30", "9,2")) ==
          "row 2, column B (stairs.start): \"9,2\" is also what a spreadsheet makes of 9,20; write "
          "9 2 or 9 20, with a space");
    CHECK(holds(fault_in(cells("50x200", "9,15")), "9 150"));
    for (const char* start : {"9 2", "9, 2", "(9,2)", "'9,2"}) {
        CHECK(loaded(cells("50x30", start)).find(1)->recipe.get("stairs.start") == "9,2");
    }
    CHECK(loaded(cells("50x21", "9,2")).find(1)->recipe.get("stairs.start") == "9,2");
    CHECK(loaded(cells("50x300", "9,20")).find(1)->recipe.get("stairs.start") == "9,20");

    const TableCells thousands{{"floor", "spawns.id"}, {"1", "2,000"}};
    CHECK(loaded(thousands).find(1)->recipe.get("spawns.id") == "2000");
    CHECK(holds(fault_in(thousands, DecimalMark::unknown), "decimals or thousands"));
}

TEST_CASE("A failure is not blamed on a cell that is empty") {
    const FloorTable table = loaded({{"floor", "steps", "spawns.count"}, {"1"}, {"2", "", "9"}});
    const Result full = Result::failure(Error::unlucky, "count", "no room").in_step("spawns");
    CHECK(table.blame(*table.find(1), full).message() == "row 2: spawns.count: no room");
    CHECK(table.blame(*table.find(2), full).message() == "row 3, column C (spawns.count): no room");
}
