#include <anagura/anagura.hpp>
#include <set>

#include "drawings.hpp"
#include "measures.hpp"
#include "support/masks.hpp"
#include "support/reuse.hpp"

using namespace anagura;
using namespace drawings;

namespace {

Prefabs both() { return {std::string(vault) + "\n" + shrine}; }

template <class... Steps>
void require_intact(unsigned allowed, const Steps&... steps) {
    for (int seed = 0; seed < seeds(12, 480); ++seed) {
        CAPTURE(seed);
        const Dungeon dungeon = make({50, 50}, seed, steps...);
        INFO(to_ascii(dungeon));
        REQUIRE(flaws(dungeon, allowed) == "");
        REQUIRE(copies_in(dungeon, vault) == 1);
        REQUIRE(copies_in(dungeon, shrine) == 1);
        for (const Room& room : dungeon.rooms()) REQUIRE(dungeon.is_walkable(room.anchor));
    }
}

}  // namespace

TEST_CASE("a prefab stays intact, before or after any room policy") {
    const auto check = [](const auto& rooms) {
        CAPTURE(rooms.name);
        require_intact(checker::nothing, both(), rooms, RoadTree{}, Doors{});
        require_intact(checker::nothing, rooms, both(), RoadTree{}, Doors{});
    };
    check(RoomScatter{});
    check(RoomScatter{60});
    check(RoomSplit{});
    check(RoomAccretion{});
    check(Caves{});
    check(Caves{70});
}

TEST_CASE("a prefab stays intact under any road policy") {
    require_intact(checker::nothing, both(), RoadTree{});
    require_intact(checker::nothing, both(), RoomScatter{}, RoadCarver{}, Loops{}, Doors{100});
    require_intact(checker::graze, both(), RoomScatter{}, RoadCarver{0, 3});
    require_intact(checker::graze, both(), RoomSplit{}, RoadTree{2});
    require_intact(checker::stub, both(), RoomScatter{}, Maze{}, Loops{});
    require_intact(checker::nothing, both(), RoomScatter{}, Maze{70, 0});
    require_intact(checker::graze | checker::stub, both(), RoomScatter::classic(),
                   RoadCarver::classic());
    const Grid<bool> tower = tower_mask({50, 50});
    require_intact(checker::nothing, KeepOut{tower}, both(), RoomSplit{}, RoadTree{});
}

TEST_CASE("a floor that connects itself needs no road policy with prefabs") {
    require_intact(checker::nothing, RoomAccretion{}, both());
    require_intact(checker::nothing, both(), RoomAccretion{});
    require_intact(checker::nothing, Caves{}, both());
    require_intact(checker::nothing, both(), Caves{});
}

TEST_CASE("a prefab on a full floor removes rooms whole") {
    for (int seed = 0; seed < seeds(30, 1200); ++seed) {
        CAPTURE(seed);
        const Dungeon dungeon =
            make({31, 31}, seed, RoomSplit{25, 5, 5}, Prefabs{"###+###\n#.....#\n#######"});
        const std::vector<Size> sizes = rectangle_sizes(dungeon);
        REQUIRE(sizes.size() == dungeon.rooms().size());
        REQUIRE(sizes.size() >= 20);
        REQUIRE(std::count(sizes.begin(), sizes.end(), Size{5, 1}) == 1);
        REQUIRE(std::count(sizes.begin(), sizes.end(), Size{5, 5}) + 1 ==
                static_cast<int>(sizes.size()));
    }
}

TEST_CASE("clearing a place leaves no pinch, even with no road policy to follow") {
    for (int seed = 0; seed < seeds(200, 8000); ++seed) {
        CAPTURE(seed);
        const Dungeon dungeon = make({35, 10}, seed, Caves{}, RoomSplit{}, Prefabs{vault});
        REQUIRE(flaws(dungeon, checker::split) == "");
    }
}

TEST_CASE("a prefab fits a small map beside other rooms") {
    for (int seed = 0; seed < seeds(50, 2000); ++seed) {
        CAPTURE(seed);
        for (const Dungeon& dungeon :
             {make({12, 12}, seed, Prefabs{vault}, RoomSplit{}, RoadTree{}),
              make({12, 12}, seed, Caves{}, Prefabs{vault}), make({11, 9}, seed, Prefabs{vault})}) {
            REQUIRE(flaws(dungeon) == "");
            REQUIRE(copies_in(dungeon, vault) == 1);
        }
    }
}

TEST_CASE("a prefab is turned and mirrored only when asked") {
    std::vector<Rows> poses{rows_of(vault), rows_of(vault)};
    for (std::string& row : poses[1]) std::reverse(row.begin(), row.end());
    while (poses.size() < 8) poses.push_back(turned(poses[poses.size() - 2]));
    const auto poses_seen = [&](bool turn, bool mirror) {
        const Dungeon dungeon = make({120, 120}, 1, Prefabs{vault, 80, 100, turn, mirror});
        std::string seen;
        int copies = 0;
        for (const Rows& pose : poses) {
            copies += copies_in(dungeon, pose);
            seen += copies_in(dungeon, pose) > 0 ? 'x' : '-';
        }
        CHECK(copies == 80);
        return seen;
    };
    CHECK(poses_seen(false, false) == "x-------");
    CHECK(poses_seen(false, true) == "xx------");
    CHECK(poses_seen(true, false) == "x-x-x-x-");
    CHECK(poses_seen(true, true) == "xxxxxxxx");
    CHECK(copies_in(make({9, 11}, 1, Prefabs{vault, {}, 100, true}), "*") == 1);
}

TEST_CASE("copies are shared evenly, and appear by chance") {
    Prefabs prefabs = both();
    prefabs.count = 5;
    std::set<int> vault_counts;
    int appeared = 0;
    for (int seed = 0; seed < 200; ++seed) {
        const Dungeon dungeon = make({40, 40}, seed, prefabs);
        REQUIRE(copies_in(dungeon, vault) + copies_in(dungeon, shrine) == 5);
        vault_counts.insert(copies_in(dungeon, vault));
        appeared += copies_in(make({20, 20}, seed, Prefabs{vault, {}, 25}), vault);
    }
    CHECK(vault_counts == std::set<int>{2, 3});
    CHECK(appeared > 30);
    CHECK(appeared < 70);
}

TEST_CASE("a prefab's markers reach the floor") {
    const Dungeon spawns = make({30, 30}, 1, Prefabs{shrine});
    REQUIRE(spawns.markers().size() == 1);
    CHECK(spawns.markers()[0].id == 7);
    const std::string text = to_ascii(spawns);
    CHECK(std::count(text.begin(), text.end(), '+') == 1);

    const Dungeon stairs = make({30, 30}, 1, Prefabs{stair_room}, RoomAccretion{}, Stairs{});
    CHECK(stairs.markers().size() == 2);
    CHECK(copies_in(stairs, stair_room) == 1);

    const std::string twice = std::string(stair_room) + "\n" + stair_room;
    CHECK(make({30, 30}, 1, Prefabs{twice, 1}).markers().size() == 2);
    CHECK(refusal({30, 30}, Prefabs{twice}).find("line 6, column 2: a floor has") !=
          std::string::npos);
    CHECK(blamed(refusal({30, 30}, Prefabs{stair_room, 2})) == "prefabs.drawings");
    CHECK(blamed(refusal({30, 30}, Prefabs{stair_room}, Prefabs{stair_room})) ==
          "prefabs.drawings");
}

TEST_CASE("prefabs that cannot fit are refused by name") {
    CHECK(refusal({10, 9}, Prefabs{vault}) ==
          "prefabs.drawings: the drawing on line 1 needs a map of 11x9, not 10x9");
    CHECK(blamed(refusal({30, 30}, Prefabs{vault, 10'000})) == "prefabs.count");
    CHECK(blamed(refusal({30, 30}, Prefabs{vault, 20})) == "prefabs.count");
    CHECK(blamed(refusal({30, 30}, Prefabs{vault, {}, 101})) == "prefabs.chance");
}

TEST_CASE("prefabs allocate nothing on reuse") {
    Prefabs prefabs = both();
    prefabs.count = {1, 4};
    CHECK(allocations_on_reuse({60, 40}, seeds(100, 3000), prefabs, RoomSplit{}, RoadTree{}) == 0);
    CHECK(allocations_on_reuse({60, 40}, seeds(100, 3000), RoomAccretion{}, prefabs) == 0);
    CHECK(allocations_on_reuse({60, 40}, seeds(100, 3000), Caves{}, prefabs) == 0);
    CHECK(peak_bytes_a_cell({1024, 1024}, RoomAccretion{}, prefabs) <= 8);
}
