// What terrain never does, on every layout.

#include <anagura/anagura.hpp>
#include <anagura/recipe.hpp>
#include <array>

#include "judge.hpp"
#include "support/maps.hpp"
#include "support/masks.hpp"

using namespace anagura;

namespace {

constexpr std::array layouts{
    "scatter roads",
    "lattice road_tree",
    "split road_tree loops",
    "accretion loops",
    "caves",
    "maze",
    "scatter maze",
    "grid",
    "prefabs grid",
    "prefabs caves",
    "split road_tree",
};

constexpr const char* vault = "#######\n#.....#\n+..*..+\n#.....#\n###+###\n";

struct Case {
    explicit Case(int number) : seed(static_cast<std::uint64_t>(number)), rng(seed) {
        const std::string layout = layouts[seed % layouts.size()];
        recipe.set_size(rng.size({32, 90}, {24, 70}));
        REQUIRE(recipe.set("steps", layout));
        if (recipe.get("prefabs.drawings")) REQUIRE(recipe.set("prefabs.drawings", vault));
        if (layout.find("maze") != std::string::npos) allowed |= checker::stub;
        if (layout == "split road_tree") REQUIRE(recipe.set("road_tree.width", "2"));
        is_chunk = rng.chance(25);
        if (is_chunk) allowed |= checker::gates;
        if (rng.chance(25)) {
            mask =
                is_chunk || rng.chance(50) ? lake_mask(recipe.size()) : tower_mask(recipe.size());
            REQUIRE(recipe.insert(0, KeepOut{mask}));
        }
    }

    void add(const AnyStep& step) { REQUIRE(recipe.insert(recipe.steps().size(), step)); }

    void add_finish() {
        add(Stairs{});
        if (seed % 4 == 0) add(Secrets{{0, 2}, {0, 2}});
        add(Doors{});
        add(Locks{{0, 3}});
        add(Spawns{});
    }

    void add_terrain() {
        Rivers rivers{rng.chance(50) ? "water" : "lava"};
        if (rng.chance(30)) rivers.width = {2, rng.in(Range{2, 7})};
        if (rng.chance(30)) rivers.count = 2;
        Lakes lakes;
        if (rng.chance(30)) lakes.count = {0, 12};
        if (rng.chance(30)) lakes.length = {5, rng.in(Range{5, 30})};
        if (rng.chance(50)) lakes.shallows = rivers.shallows = "mud";
        const bool lakes_first = rng.chance(50);
        if (lakes_first) add(lakes);
        if (rng.chance(20)) add(TrimWalls{});
        add(rivers);
        if (!lakes_first) add(lakes);
    }

    Result run(Dungeon& dungeon) const {
        return is_chunk ? generate_chunk(dungeon, recipe, seed, {3, -2})
                        : generate(dungeon, recipe, Rng(seed));
    }

    std::uint64_t seed;
    Rng rng;
    Recipe recipe;
    Grid<bool> mask;
    bool is_chunk = false;
    unsigned allowed = checker::nothing;
};

/// Trimming is among the terrain's steps in some cases.
std::string untrimmed(const Floor& floor) {
    std::string ascii = to_ascii(floor);
    for (char& glyph : ascii) glyph = glyph == ' ' ? '#' : glyph;
    return ascii;
}

std::string misplaced_terrain(const Floor& floor, const Grid<bool>& mask) {
    std::string faults;
    paint(floor, [&](Point cell, Tile tile, const Terrain* terrain) {
        if (terrain == nullptr) return;
        if (terrain->blocks == is_walkable(tile)) faults += "on the wrong tile; ";
        if (mask.contains(cell) && mask[cell]) faults += "under the mask; ";
        // On the rim of a chunk, meeting the next one comes first.
        if (!terrain->blocks || !floor.interior().contains(cell)) return;
        for (const Point step : cardinals) {
            if (floor.tile_at(cell + step) == Tile::door) faults += "beside a door; ";
        }
    });
    for (const Room& room : floor.rooms()) {
        if (floor.is_blocked(room.anchor)) faults += "on an anchor; ";
    }
    return faults;
}

void require_playable(const Floor& floor, const Case& test) {
    const std::string ascii = to_ascii(floor);
    INFO(ascii);
    // The checker takes a marker on a road for a room, and a layout may have its own grazes.
    REQUIRE(checker::flaws(ascii, test.allowed | checker::graze) == "");
    REQUIRE(player::dead_ends(ascii, one_ways(floor)) == "");
    REQUIRE(player::bypassed_locks(ascii, one_ways(floor)) == "");
    REQUIRE(misplaced_terrain(floor, test.mask) == "");
}

}  // namespace

TEST_CASE("terrain after the finishing steps leaves every room, road, door and marker as it was") {
    Dungeon dry;
    Dungeon wet;
    const int floors = seeds(1000, 102'000);
    int made = 0;
    for (int seed = 0; seed < floors; ++seed) {
        INFO("seed " << seed);
        Case test(seed);
        test.add_finish();
        if (!test.run(dry)) continue;
        ++made;
        test.add_terrain();
        REQUIRE(test.run(wet).message() == "");
        REQUIRE(judge::harm(untrimmed(dry), untrimmed(wet)) == "");
        require_playable(wet, test);
        for (const Marker& marker : wet.markers()) REQUIRE(wet.terrain_at(marker.at) == nullptr);
    }
    CHECK(made >= floors - floors / 51);
}

TEST_CASE("the finishing steps work after terrain, and hang no door beside it") {
    Dungeon dungeon;
    const int floors = seeds(1000, 102'000);
    int made = 0;
    for (int seed = 0; seed < floors; ++seed) {
        INFO("seed " << seed);
        Case test(seed + 1'000'000);
        test.add_terrain();
        if (seed % 3 == 0) test.add(Loops{});
        test.add_finish();
        const Result result = test.run(dungeon);
        REQUIRE((result || result.step() == "prefabs" || result.step() == "chunk"
                     ? ""
                     : result.message()) == "");
        if (!result) continue;
        ++made;
        require_playable(dungeon, test);
    }
    CHECK(made >= floors - floors / 51);
}

TEST_CASE("a body as wide as the roads still reaches every chamber") {
    for (int seed = 0; seed < seeds(150, 3000); ++seed) {
        const int width = 2 + seed % 3;
        const Size size{50 + seed % 40, 40};
        const std::string dry = to_ascii(make(size, seed, RoomSplit{}, RoadTree{width}));
        const std::string wet =
            to_ascii(make(size, seed, RoomSplit{}, RoadTree{width}, Rivers{}, Lakes{}));
        INFO(wet);
        REQUIRE(judge::harm(dry, wet) == "");
        REQUIRE(checker::body_reaches_every_chamber(wet, width));
        REQUIRE(checker::inspect(wet).pinches == 0);
    }
}

TEST_CASE("terrain spares prefabs and reserved rooms, and a flooded room keeps its role") {
    const auto give_roles = [](Dungeon& dungeon, Rng& /*rng*/) {
        Chambers chambers;
        chambers.compute(dungeon);
        for (int chamber = 0; chamber < chambers.count(); ++chamber) {
            const int zone =
                dungeon.add_zone({dungeon.add_name(std::to_string(chamber)), {}, chamber % 3 == 0});
            chambers.for_each_cell(chamber, [&](Point cell) { dungeon.set_zone(cell, zone); });
        }
    };
    int flooded = 0;
    for (int seed = 0; seed < seeds(100, 2000); ++seed) {
        const Dungeon dungeon =
            make({64, 40}, seed, Prefabs{vault}, RoomScatter{}, RoadTree{}, give_roles,
                 Rivers{"water", true, 2}, Lakes{"water", true, {0, 9}, {}, "mud"});
        const Point middle = dungeon.find_marker(MarkerKind::spawn)->at;
        int faults = 0;
        paint(dungeon, [&](Point cell, Tile /*tile*/, const Terrain* terrain) {
            if (terrain == nullptr) return;
            const Zone* const zone = dungeon.zone_at(cell);
            flooded += static_cast<int>(zone != nullptr);
            faults += static_cast<int>(zone != nullptr && zone->reserved);
            faults += static_cast<int>(Rect{middle.x - 3, middle.y - 2, 7, 5}.contains(cell));
        });
        REQUIRE(faults == 0);
        Chambers chambers;
        chambers.compute(dungeon);
        std::set<std::string_view> roles;
        for (int chamber = 0; chamber < chambers.count(); ++chamber)
            chambers.for_each_cell(chamber,
                                   [&](Point cell) { roles.insert(dungeon.role_at(cell)); });
        REQUIRE(roles.size() == dungeon.zones().size());
        REQUIRE(chambers.count() == static_cast<int>(roles.size()));
    }
    CHECK(flooded > 1000);
}

TEST_CASE("terrain takes any map, however small or thin") {
    for (int seed = 0; seed < seeds(600, 20000); ++seed) {
        Rng rng(static_cast<std::uint64_t>(seed));
        const Size size = rng.size({3, seed % 2 == 0 ? 24 : 150}, {3, seed % 4 == 0 ? 150 : 24});
        const auto compare = [&](const auto&... layout) {
            const std::string wet = to_ascii(make(size, seed, layout..., Rivers{}, Lakes{}));
            REQUIRE(judge::harm(to_ascii(make(size, seed, layout...)), wet) == "");
            REQUIRE(flaws(make(size, seed, layout..., Lakes{}), checker::stub) == "");
        };
        compare(Maze{});
        compare(RoomGrid{});
    }
}
