#include <algorithm>
#include <anagura/anagura.hpp>
#include <string>
#include <vector>

#include "support/fairness.hpp"
#include "support/maps.hpp"
#include "support/masks.hpp"

using namespace anagura;

namespace {

/// Each fault that edition 2 repairs on a finished floor of rooms, a little more widely drawn.
bool has_a_fault(const Dungeon& dungeon) {
    const std::string text = to_ascii(dungeon);
    const solver::Floor floor(text);
    bool found = !solver::foolish_locks(text, true).empty() || solver::spawns_seal_floor(text) ||
                 !flaws(dungeon).empty() || 5 * floor.walk() < 4 * floor.longest_walk();
    const std::vector<int> in_start_room = floor.steps(floor.find('<'), ",+" + floor.locks());
    for (const Marker& key : dungeon.markers()) {
        if (key.kind != MarkerKind::key) continue;
        found = found || in_start_room[floor.cell(key.at.x, key.at.y)] >= 0;
        for (const Point step : cardinals)
            found = found || dungeon.tile_at(key.at + step) == Tile::floor ||
                    dungeon.tile_at(key.at + step) == Tile::door;
    }
    return found;
}

template <class... Steps>
Error error_of(Size size, const Steps&... steps) {
    Dungeon dungeon;
    return generate(dungeon, size, Rng(1), steps...).code();
}

}  // namespace

TEST_CASE("A floor that needs no repair is the same in both editions") {
    int repaired = 0;
    const int floors = seeds(300, 20'000);
    for (int seed = 0; seed < floors; ++seed) {
        const auto in_edition = [&](int number) {
            return make({80, 50}, seed, Edition{number}, RoomSplit{}, RoadTree{}, Loops{}, Doors{},
                        Stairs{}, Locks{}, Spawns{});
        };
        if (!refusal_with({80, 50}, seed, Edition{1}, RoomSplit{}, RoadTree{}, Loops{}, Doors{},
                          Stairs{}, Locks{})
                 .empty())
            continue;
        const Dungeon first = in_edition(1);
        const Dungeon second = in_edition(2);
        REQUIRE((first.edition() == 1 && second.edition() == 2));
        if (to_ascii(first) == to_ascii(second)) continue;
        INFO(seed << '\n' << to_ascii(first));
        REQUIRE(has_a_fault(first));
        ++repaired;
    }
    CHECK((repaired > floors / 20 && repaired < floors / 2));
}

TEST_CASE("An edition comes first, and must exist") {
    CHECK(make({30, 20}, 1, RoomScatter{}).edition() == newest_edition);
    CHECK(refusal({30, 20}, RoomScatter{}, Edition{1}) == "edition: must be the first step");
    for (const int number : {0, 3, -1})
        CHECK(blamed(refusal({30, 20}, Edition{number}, RoomScatter{})) == "edition.number");
}

TEST_CASE("One step's restarts do not make another settle") {
    const auto picky = [](Dungeon& dungeon, Rng& /*rng*/) {
        return dungeon.attempt() < 8 ? Result::failure(Error::unlucky, "", "not yet") : Result();
    };
    const auto short_walks = [&](int edition) {
        int found = 0;
        for (int seed = 0; seed < 60; ++seed) {
            const solver::Floor floor(to_ascii(
                make({40, 30}, seed, Edition{edition}, RoomScatter{}, Maze{}, picky, Stairs{})));
            found += static_cast<int>(5 * floor.walk() < 4 * floor.longest_walk());
        }
        return found;
    };
    CHECK(short_walks(1) > 3);
    CHECK(short_walks(2) == 0);

    const Prefabs closet{"##+##\n#...#\n#.7.#\n#####"};
    CHECK(flaws(make({80, 25}, 68, closet, RoomScatter{}, Maze{}, Loops{}, Doors{}, Stairs{},
                     Locks{}),
                checker::stub) == "");
}

TEST_CASE("Steps that make no floor are an error") {
    CHECK(refusal({80, 25}, RoadCarver{}) ==
          "roads: no step makes floor; put a room policy before this step");
    CHECK(blamed(refusal({80, 25}, Doors{})) == "doors");
    CHECK(blamed(refusal({80, 25}, TrimWalls{})) == "trim_walls");
}

TEST_CASE("TrimWalls changes no floor, wherever it stands") {
    for (int seed = 0; seed < 30; ++seed) {
        const auto floor_of = [&](const auto&... steps) {
            return to_ascii(make({80, 25}, seed, steps..., TrimWalls{}));
        };
        const std::string classic = floor_of(RoomScatter::classic(), RoadCarver::classic());
        REQUIRE(floor_of(RoomScatter::classic(), TrimWalls{}, RoadCarver::classic()) == classic);
        REQUIRE(floor_of(TrimWalls{}, RoomScatter::classic(), RoadCarver::classic()) == classic);
        REQUIRE(floor_of(TrimWalls{}, Maze{}) == floor_of(Maze{}));
    }
}

TEST_CASE("A tight scatter keeps the markers that came before it") {
    const auto mark = [](Dungeon& dungeon, Rng& /*rng*/) {
        dungeon.add_marker({MarkerKind::spawn, {5, 5}});
    };
    int lost_in_edition_1 = 0;
    for (int seed = 0; seed < 40; ++seed) {
        const RoomScatter tight{12, {}, {}, false};
        const Dungeon first = make({40, 25}, seed, Edition{1}, mark, tight);
        const Dungeon second = make({40, 25}, seed, mark, tight);
        lost_in_edition_1 += static_cast<int>(first.markers().empty());
        REQUIRE(second.markers().size() == 1);
        REQUIRE(second.tiles() == first.tiles());
    }
    CHECK(lost_in_edition_1 > 0);
}

TEST_CASE("Round a mask, a lattice keeps its count and accretion its halls") {
    Grid<bool> lake(Size{60, 40}, false);
    for (int y = 15; y < 25; ++y) std::fill_n(&lake(20, y), 20, true);
    RoomAccretion halls;
    halls.hall_chance = 100;
    halls.hall_length = {7, 8};
    for (int seed = 0; seed < seeds(20, 1000); ++seed) {
        const int count = 1 + seed * 7 % 30;
        const Dungeon lattice =
            make(lake.size(), seed, KeepOut{lake}, RoomLattice{count}, RoadTree{});
        REQUIRE(checker::inspect(to_ascii(lattice)).chambers == count);
        REQUIRE((flaws(lattice).empty() && carved_under(lake, lattice) == 0));
        const Dungeon grown = make(lake.size(), seed, KeepOut{lake}, halls);
        for (const Road& road : grown.roads())
            REQUIRE((road.bends == 0 && manhattan(road.from, road.to) >= 8 &&
                     manhattan(road.from, road.to) <= 9));
    }
}

TEST_CASE("What a mask rules out on every seed does not fit, and is not unlucky") {
    const Grid<bool> tower = tower_mask({30, 30});
    const KeepOut mask{tower};
    CHECK(error_of({30, 30}, mask, RoomScatter{}, RoadCarver{}, Stairs{0, Point{1, 1}}) ==
          Error::does_not_fit);
    CHECK(error_of({30, 30}, mask, Maze{}, Stairs{750}) == Error::does_not_fit);
    CHECK(error_of({30, 30}, mask, RoomScatter{1, 26, 26}) == Error::does_not_fit);
    CHECK(error_of({30, 30}, mask, RoomSplit{1, 26, 26}) == Error::does_not_fit);
    std::string hall = "#+" + std::string(23, '#') + '\n';
    for (int row = 0; row < 23; ++row) hall += '#' + std::string(23, '.') + "#\n";
    CHECK(error_of({30, 30}, mask, Prefabs{hall + std::string(25, '#')}) == Error::does_not_fit);
}
