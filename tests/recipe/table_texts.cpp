#include <anagura/floor_table.hpp>
#include <anagura/query/graph.hpp>
#include <set>

#include "holds.hpp"

using namespace anagura;

namespace {

using Names = std::set<std::string>;

constexpr const char* with_roles = "split road_tree stairs role role spawns spawns";

FloorTable shop_table(const std::string& name, const std::string& blanks = "") {
    FloorTable table;
    const Result result =
        table.load({{"floor", "size", "steps", "role.name", "role2.name", "role2.where",
                     "spawns.table", "spawns2.in", "spawns2.table", "spawns2.count"},
                    {"1..2", "70x40", with_roles, "Lair", blanks + name + blanks,
                     "Dead_End" + blanks, "rat:10 Orc:4" + blanks, name + blanks, name, "2"},
                    {"3+", "70x40", with_roles, "Lair", name, "largest", "Orc:1, giant bat:1", name,
                     name, "2"}});
    REQUIRE(result.message() == std::string());
    return table;
}

Names spawn_names(const Floor& floor) {
    Names names;
    for (const Marker& marker : floor.markers()) {
        if (marker.kind == MarkerKind::spawn) names.emplace(floor.text(marker.name));
    }
    return names;
}

}  // namespace

TEST_CASE("A designer's word in a table stays that word") {
    for (const std::string name :
         {"Shop", "宝物庫", "Лавка", "ＳＨＯＰ", "auto", "Auto", "0", "false"}) {
        INFO(name);
        const FloorTable table = shop_table(name);
        Dungeon dungeon;
        REQUIRE(table.generate(dungeon, 1, 7).message() == std::string());
        ChamberGraph graph;
        graph.compute(dungeon);
        REQUIRE(graph.chambers().with_role(name).size() == 1);
        CHECK(graph.is_dead_end(graph.chambers().with_role(name)[0]));
        for (const Marker& marker : dungeon.markers()) {
            if (dungeon.text(marker.name) == name) CHECK(dungeon.role_at(marker.at) == name);
        }
        CHECK(spawn_names(dungeon) == Names{"rat", "Orc", name});
        REQUIRE(table.generate(dungeon, 9, 7));
        CHECK(spawn_names(dungeon) == Names{"giant bat", "Orc", name});
    }
}

TEST_CASE("Blanks round one line of text are dropped, and a drawing keeps its own") {
    for (const char* blanks : {"  ", "\t", "\r\n", "\xC2\xA0", "\xE3\x80\x80", "\xE2\x80\x8B"}) {
        const FloorTable table = shop_table("Old Shop", blanks);
        CHECK(table.find(1)->recipe.get("role2.name") == "Old Shop");
        CHECK(table.find(1)->recipe.get("spawns2.in") == "Old Shop");
        CHECK(table.find(1)->recipe.get("spawns.table") == "rat:10 Orc:4");
    }
    const std::string drawing = " ###\n##.##\n#...+\n#####";
    FloorTable table;
    REQUIRE(table.load({{"floor", "steps", "prefabs.drawings"}, {"1", "prefabs roads", drawing}}));
    CHECK(table.find(1)->recipe.get("prefabs.drawings") == drawing);
}

TEST_CASE("A text setting in another encoding is refused by its cell") {
    CHECK(holds(FloorTable().load({{"floor", "spawns.table"}, {"1", "caf\xE9"}}).message(),
                "row 2, column B (spawns.table): the file is not UTF-8"));
}

TEST_CASE("An everyday word is the game's own column, unless the table uses a step like it") {
    for (const char* name : {"role", "rule", "secret", "secrets", "rooms", "loot.table", "exits"}) {
        INFO(name);
        FloorTable table;
        REQUIRE(table.load({{"floor", name}, {"1", "7"}}).message() == std::string());
        CHECK(table.find(1)->column(name) == "7");
    }
    CHECK(holds(FloorTable()
                    .load({{"floor", "steps", "secret.rooms"}, {"1", "caves,stairs,Secrets", "2"}})
                    .message(),
                "row 1, column C: "));
    CHECK(holds(FloorTable().load({{"floor", "role.name"}, {"1", "shop"}}).message(),
                "role is not among the steps"));
}
