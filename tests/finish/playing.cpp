#include <algorithm>
#include <anagura/anagura.hpp>
#include <map>

#include "query/drawn.hpp"
#include "support/allocations.hpp"
#include "support/maps.hpp"
#include "support/solver.hpp"

using namespace anagura;

namespace {

template <class... Steps>
Dungeon scattered(Size size, int seed, const Steps&... steps) {
    return make(size, seed, RoomScatter{}, RoadCarver{}, steps...);
}

solver::Floor floor_of(const Dungeon& dungeon) { return solver::Floor(to_ascii(dungeon)); }

int count_tiles(const Dungeon& dungeon, Tile tile) {
    return static_cast<int>(std::count(dungeon.tiles().begin(), dungeon.tiles().end(), tile));
}

std::vector<Point> cells_marked(const Dungeon& dungeon, MarkerKind kind) {
    std::vector<Point> cells;
    for (const Marker& marker : dungeon.markers()) {
        if (marker.kind == kind) cells.push_back(marker.at);
    }
    return cells;
}

/// Two markers on one cell would show as one glyph.
bool markers_stand_apart(const Dungeon& dungeon) {
    const std::string text = to_ascii(dungeon);
    const auto shown = std::count_if(text.begin(), text.end(), [](char glyph) {
        return std::string_view(" #,.+\n").find(glyph) == std::string_view::npos;
    });
    return static_cast<std::size_t>(shown) == dungeon.markers().size();
}

Drawn two_rooms() {
    return {{"###################", "#.....#######.....#", "#<....,,,,,,,....>#",
             "#.....#######.....#", "###################"}};
}

Drawn one_small_room() { return {{"#####", "#...#", "#...#", "#...#", "#####"}}; }

template <class Policy, class = void>
constexpr bool takes_two_numbers = false;
template <class Policy>
constexpr bool takes_two_numbers<Policy, std::void_t<decltype(Policy{6, 9})>> = true;
static_assert(takes_two_numbers<Loops> && !takes_two_numbers<Spawns>);

auto keeping_out(Rect area) {
    return [area](Dungeon& dungeon, Rng& /*rng*/) { dungeon.keep_out(area); };
}

/// Returns on how many floors the walk is under 80% of the longest.
template <class... Steps>
int short_walks(Size size, int floors, const Steps&... steps) {
    int found = 0;
    Chambers chambers;
    for (int seed = 0; seed < floors; ++seed) {
        const Dungeon dungeon = make(size, seed, steps..., Stairs{});
        INFO(to_ascii(dungeon));
        const solver::Floor floor = floor_of(dungeon);
        const int longest = floor.longest_walk();
        REQUIRE(2 * floor.walk() >= longest);
        found += static_cast<int>(5 * floor.walk() < 4 * longest);
        chambers.compute(dungeon);
        if (chambers.count() > 1) REQUIRE_FALSE(floor.stairs_share_a_chamber());
    }
    return found;
}

}  // namespace

TEST_CASE("The solver finds each kind of unfair floor") {
    const auto faults = [](const std::string& upper, const std::string& lower = "###########") {
        return solver::Floor("###########\n" + upper + '\n' + lower + "\n###########\n")
            .lock_faults();
    };
    CHECK(faults("#a<..A...>#") == "");
    CHECK(faults("#<...A..a>#") == "stuck before A");
    CHECK(faults("#<..aA...>#") == "key beside A");
    CHECK(faults("#a<>.A....#") == "the exit is behind no lock");
    CHECK(faults("#a<..A...>#", "#.........#") == "a way round A");
}

TEST_CASE("Doors stand between two walls and never in rows") {
    int doors = 0;
    for (int seed = 0; seed < seeds(150, 20000); ++seed) {
        const Dungeon dungeon = make({30, 30}, seed, RoomScatter{8}, RoadCarver{}, Doors{100});
        REQUIRE(flaws(dungeon) == "");
        doors += count_tiles(dungeon, Tile::door);
        REQUIRE(
            flaws(make({50, 50}, seed, RoomScatter::classic(), RoadCarver::classic(), Doors{100}),
                  checker::pinch | checker::graze | checker::stub) == "");
    }
    CHECK(doors > 150);
}

TEST_CASE("Doors obey their chance") {
    const auto doors = [](int chance) {
        return count_tiles(scattered({300, 300}, 1, Doors{chance}), Tile::door);
    };
    CHECK(doors(0) == 0);
    CHECK(doors(50) > doors(100) * 4 / 10);
    CHECK(doors(50) < doors(100) * 6 / 10);
    CHECK(blamed(refusal({30, 30}, Doors{101})) == "doors.chance");
}

TEST_CASE("Doors take each entrance but a marked or kept-out one, and need none") {
    const Drawn map = two_rooms();
    const auto road = [&](const auto& before) {
        return checker::Map(to_ascii(make(map.size(), 1, map, before, Doors{100})))
            .rows[2]
            .substr(6, 7);
    };
    CHECK(road(Doors{0}) == "+,,,,,+");
    CHECK(road(keeping_out({6, 2, 1, 1})) == ",,,,,,+");
    const auto mark = [](Dungeon& dungeon, Rng& /*rng*/) {
        dungeon.add_marker({MarkerKind::spawn, {6, 2}});
    };
    CHECK(make(map.size(), 1, map, mark, Doors{100}).tile_at({6, 2}) == Tile::floor);
    CHECK(count_tiles(make({21, 21}, 1, Maze{}, Doors{}), Tile::door) == 0);
    CHECK(refusal({1, 1}, Edition{1}, Doors{}, Spawns{}) == "");
}

TEST_CASE("Stairs are 80% of the longest walk apart on 99% of floors, and never under half") {
    const int floors = seeds(100, 5000);
    for (const Size size : {Size{32, 24}, {56, 32}}) {
        CHECK(short_walks(size, floors, RoomScatter{}, RoadCarver{}) <= floors / 100);
    }
    CHECK(short_walks({32, 24}, floors, RoomScatter{}, RoadCarver{}, Loops{}) <= floors / 100);
    CHECK(short_walks({32, 24}, floors, RoomScatter{}, Maze{}) <= floors / 100);
    CHECK(short_walks({32, 24}, floors, Caves{}) <= floors / 100);
    CHECK(short_walks({21, 21}, floors, Maze{}) == 0);
}

TEST_CASE("Stairs work in one great hall, in dead ends, and where no layout is better") {
    CHECK(short_walks({56, 32}, 5, RoomScatter{1, {40, 48}, {20, 26}}, RoadCarver{}) == 0);

    const Dungeon maze = make({31, 21}, 1, Maze{}, Stairs{}, Spawns{});
    CHECK(maze.markers().size() > 2);
    CHECK(checker::inspect(to_ascii(maze)).stubs + static_cast<int>(maze.markers().size()) ==
          checker::inspect(to_ascii(make({31, 21}, 1, Maze{}))).stubs);

    const Drawn long_tail{{"####################", "#..,..,,,,,,,,,,,,,#", "####################"}};
    CHECK(floor_of(make(long_tail.size(), 1, long_tail, Stairs{})).walk() == 17);
}

TEST_CASE("Stairs keep the asked distance, or say how short they fall") {
    for (int seed = 0; seed < seeds(60, 5000); ++seed) {
        REQUIRE(floor_of(scattered({56, 32}, seed, Stairs{90})).walk() >= 90);
    }
    CHECK(floor_of(make({5, 5}, 1, one_small_room(), Stairs{4})).walk() == 4);
    CHECK(refusal({5, 5}, one_small_room(), Stairs{7}) ==
          "stairs.min_distance: the longest walk found is 4 steps, 3 short of 7");
    CHECK(refusal({5, 5}, Stairs{9}) == "stairs.min_distance: 9 steps do not fit a 5x5 map");
    CHECK(blamed(refusal({5, 5}, Stairs{-1})) == "stairs.min_distance");
}

TEST_CASE("A pinned start is walkable and connected") {
    const Point pin{5, 5};
    for (const Size size : {Size{32, 24}, {56, 32}}) {
        for (int seed = 0; seed < seeds(80, 20000); ++seed) {
            const Dungeon dungeon = scattered(size, seed, Doors{100}, Stairs{0, pin}, Locks{});
            INFO(to_ascii(dungeon));
            REQUIRE(cells_marked(dungeon, MarkerKind::start) == std::vector{pin});
            REQUIRE((dungeon.is_walkable(pin) && dungeon.tile_at(pin) != Tile::door));
            REQUIRE(flaws(dungeon) == "");
            const solver::Floor floor = floor_of(dungeon);
            REQUIRE(floor.lock_faults() == "");
            REQUIRE(2 * floor.walk() >= floor.longest_walk());
        }
    }
    CHECK(blamed(refusal({32, 24}, RoomScatter{}, RoadCarver{}, Stairs{0, Point{31, 5}})) ==
          "stairs.start");
    CHECK(blamed(refusal({32, 24}, keeping_out({5, 5, 1, 1}), RoomScatter{}, RoadCarver{},
                         Stairs{0, pin})) == "stairs.start");
}

TEST_CASE("Stairs keep those that the floor has") {
    for (const char* row : {"#.<........#", "#.>........#", "#.<.....>..#"}) {
        const Drawn map{{"############", row, "############"}};
        const Dungeon dungeon = make(map.size(), 1, map, Stairs{});
        CHECK(dungeon.markers().size() == 2);
        CHECK(checker::Map(to_ascii(dungeon)).at(2, 1) == row[2]);
        CHECK(floor_of(dungeon).walk() >= 6);
    }
    CHECK(blamed(refusal(two_rooms().size(), two_rooms(), Stairs{0, Point{3, 3}})) ==
          "stairs.start");
    CHECK(blamed(refusal(two_rooms().size(), two_rooms(), Stairs{17})) == "stairs.min_distance");
}

TEST_CASE("Stairs and locks refuse a floor that cannot be played") {
    const std::string split = ": the floor is not connected; put a road policy before this step";
    CHECK(refusal({80, 50}, RoomScatter{}, Stairs{}) == "stairs" + split);
    CHECK(refusal({80, 50}, RoomScatter{}, Stairs{0, Point{5, 5}}) == "stairs" + split);
    const Drawn apart{{"#########", "#<,,,>#.#", "#########"}};
    CHECK(refusal(apart.size(), apart, Locks{}) == "locks" + split);
    CHECK(refusal({9, 9}, Stairs{}) ==
          "stairs: there is no floor; put a room policy before this step");
    CHECK(blamed(refusal({3, 3}, Maze{}, Stairs{})) == "stairs.size");
    CHECK(blamed(refusal({4, 3}, Drawn{{"####", "#.##", "####"}}, Stairs{})) ==
          "stairs.min_distance");
    CHECK(refusal({80, 50}, RoomScatter{}, RoadCarver{}, Locks{}) ==
          "locks: needs a start and an exit; put stairs before this step");
    CHECK(blamed(refusal({80, 50}, RoomScatter{}, RoadCarver{}, Stairs{}, Locks{}, Locks{})) ==
          "locks");
}

TEST_CASE("Stairs leave the classic's pinches as they are") {
    int moved = 0;
    for (int seed = 0; seed < 100; ++seed) {
        const auto tiles = [&](const auto&... steps) {
            return make({50, 50}, seed, RoomScatter::classic(), RoadCarver::classic(), steps...)
                .tiles();
        };
        moved += static_cast<int>(tiles() != tiles(Stairs{}));
    }
    CHECK(moved <= 2);  // A rare layout is started over. Six in a hundred have a pinch.
}

TEST_CASE("A solver finishes floors of mixed sizes with one to five locks") {
    Rng sizes(7);
    for (int seed = 0; seed < seeds(250, 100'000); ++seed) {
        const int locks = 1 + seed % 5;
        const Size size = sizes.size({32, 100}, {24, 60});
        const Dungeon dungeon =
            seed % 3 == 0 ? scattered(size, seed, Stairs{}, Locks{locks}, Doors{100}, Spawns{})
                          : scattered(size, seed, Doors{}, Stairs{}, Locks{locks}, Spawns{});
        INFO(to_ascii(dungeon));
        const solver::Floor floor = floor_of(dungeon);
        REQUIRE(static_cast<int>(floor.locks().size()) == locks);
        REQUIRE(floor.lock_faults() == "");
        REQUIRE(flaws(dungeon) == "");
        REQUIRE(markers_stand_apart(dungeon));
    }
}

TEST_CASE("Locks work after any layout that has a chokepoint") {
    const unsigned untidy = checker::pinch | checker::graze | checker::stub;
    for (int seed = 0; seed < seeds(15, 2000); ++seed) {
        for (const Dungeon& dungeon :
             {scattered({32, 24}, seed, Doors{}, Stairs{}, Locks{}),
              scattered({80, 50}, seed, Doors{}, Stairs{}, Locks{26}),
              scattered({65, 40}, seed, Loops{}, Stairs{}, Locks{3}),
              make({31, 21}, seed, Maze{}, Stairs{}, Locks{5}),
              make({56, 32}, seed, RoomScatter{}, Maze{}, Doors{}, Stairs{}, Locks{}),
              make({56, 32}, seed, Caves{}, Stairs{}, Locks{}),
              make({50, 50}, seed, RoomScatter::classic(), RoadCarver::classic(), Doors{}, Stairs{},
                   Locks{})}) {
            INFO(to_ascii(dungeon));
            REQUIRE(floor_of(dungeon).count('A') == 1);
            REQUIRE(floor_of(dungeon).lock_faults() == "");
            REQUIRE(flaws(dungeon, untidy) == "");
            for (const Point lock : cells_marked(dungeon, MarkerKind::lock))
                REQUIRE(dungeon.tile_at(lock) == Tile::door);
        }
    }
}

TEST_CASE("The first key lies away from the start, and nothing stands in an entrance") {
    const int floors = seeds(200, 20'000);
    int with_the_start = 0;
    for (int seed = 0; seed < floors; ++seed) {
        const Dungeon dungeon =
            seed % 2 == 0
                ? scattered({80, 25}, seed, Doors{}, Stairs{}, Locks{}, Spawns{})
                : scattered({80, 50}, seed, Loops{}, Doors{}, Stairs{}, Locks{}, Spawns{});
        INFO(to_ascii(dungeon));
        const solver::Floor floor = floor_of(dungeon);
        REQUIRE(floor.steps(floor.find('<'))[floor.find('a')] > 2);
        with_the_start += static_cast<int>(
            floor.steps(floor.find('<'), ",+" + floor.locks())[floor.find('a')] >= 0);
        for (const Marker& marker : dungeon.markers()) {
            if (marker.kind != MarkerKind::key && marker.kind != MarkerKind::spawn) continue;
            if (dungeon.tile_at(marker.at) != Tile::room_floor) continue;
            for (const Point step : cardinals) {
                const Tile beside = dungeon.tile_at(marker.at + step);
                REQUIRE((beside == Tile::room_floor || beside == Tile::wall));
            }
        }
    }
    CHECK(with_the_start <= floors / 25);
}

TEST_CASE("Locks name their shortfall") {
    const Drawn map = two_rooms();
    CHECK(refusal({5, 5}, one_small_room(), Stairs{}, Locks{}) ==
          "locks.count: only 0 of 1 locks fit: no passage one cell wide cuts off the exit");
    CHECK(refusal(map.size(), map, Locks{5}) ==
          "locks.count: only 4 of 5 locks found a chokepoint");
    CHECK(floor_of(make(map.size(), 1, map, Locks{{4, 26}})).locks() == "ABCD");
    CHECK(blamed(refusal(map.size(), map, keeping_out({6, 2, 7, 1}), Locks{})) == "locks.count");
    const Drawn cramped{{"#####", "#<,>#", "#####"}};
    CHECK(refusal(cramped.size(), cramped, Locks{}) ==
          "locks.count: only 0 of 1 keys found a free cell");
    CHECK(refusal({5, 5}, one_small_room(), Stairs{}, Locks{0}) == "");
    CHECK(blamed(refusal({5, 5}, Locks{27})) == "locks.count");
}

TEST_CASE("A chunk's gates stay bare, and no lock shuts one away") {
    const Size size{40, 32};
    Dungeon dungeon;
    for (int x = 0; x < seeds(30, 3000); ++x) {
        REQUIRE(generate_chunk(dungeon, size, 1, {x, 0}, RoomScatter{}, RoadCarver{}, Doors{100},
                               Stairs{}, Locks{}, Spawns{}));
        INFO(to_ascii(dungeon));
        const solver::Floor floor = floor_of(dungeon);
        REQUIRE(floor.lock_faults() == "");
        const std::vector<int> steps = floor.steps(floor.find('<'), floor.locks());
        for_each_gate(size, 1, {x, 0}, [&](Point gate) {
            REQUIRE(steps[floor.cell(gate.x, gate.y)] > 0);
            REQUIRE(checker::Map(to_ascii(dungeon)).at(gate.x, gate.y) == ',');
        });
    }
}

TEST_CASE("Default locks leave no hole in an endless world") {
    Dungeon dungeon;
    for (const Size size : {Size{12, 12}, {32, 24}}) {
        for (int x = 0; x < seeds(20, 3000); ++x) {
            REQUIRE(generate_chunk(dungeon, size, 1, {x, 0}, RoomScatter{}, RoadCarver{}, Stairs{},
                                   Locks{}));
            const std::string faults = floor_of(dungeon).lock_faults();
            REQUIRE((faults.empty() || faults == "the exit is behind no lock"));
        }
    }
}

TEST_CASE("Spawns of several kinds keep their counts, distance and cap") {
    Chambers chambers;
    for (int seed = 0; seed < seeds(60, 5000); ++seed) {
        const Dungeon dungeon = scattered({80, 50}, seed, Stairs{}, Spawns{4, false, 1, 25, 2},
                                          Spawns{{100, 120}, false, 2});
        INFO(to_ascii(dungeon));
        REQUIRE(markers_stand_apart(dungeon));
        const solver::Floor floor = floor_of(dungeon);
        const std::vector<int> steps = floor.steps(floor.find('<'));
        const Point start = dungeon.find_marker(MarkerKind::start)->at;
        chambers.compute(dungeon);
        std::map<int, int> of_kind;
        std::map<int, int> in_chamber;
        for (const Marker& marker : dungeon.markers()) {
            if (marker.kind != MarkerKind::spawn) continue;
            ++of_kind[marker.id];
            REQUIRE(dungeon.tile_at(marker.at) == Tile::room_floor);
            REQUIRE_FALSE(Rect{start.x - 1, start.y - 1, 3, 3}.contains(marker.at));
            if (marker.id != 1) continue;
            REQUIRE(steps[floor.cell(marker.at.x, marker.at.y)] >= 25);
            REQUIRE(++in_chamber[chambers.at(marker.at)] <= 2);
        }
        REQUIRE(of_kind[1] == 4);
        REQUIRE((of_kind[2] >= 100 && of_kind[2] <= 120));
    }
}

TEST_CASE("Spawns favour dead ends, and then go elsewhere") {
    const Drawn map{
        {"#############", "#<..#...#...#", "#...,...,...#", "#...#...#...#", "#############"}};
    const auto in_last_room = [&](int count) {
        const auto cells =
            cells_marked(make(map.size(), 1, map, Spawns{count, true}), MarkerKind::spawn);
        return std::count_if(cells.begin(), cells.end(), [](Point cell) { return cell.x > 8; });
    };
    CHECK(in_last_room(8) == 8);
    CHECK(in_last_room(12) == 8);  // The ninth cell is inside the entrance.
    CHECK(in_last_room(23) == 9);
}

TEST_CASE("Every free cell clear of the entrances is as likely to get a spawn") {
    const Drawn map = two_rooms();
    std::map<std::pair<int, int>, int> hits;
    for (int seed = 0; seed < 2000; ++seed) {
        for (const Point cell :
             cells_marked(make(map.size(), seed, map, Spawns{2}), MarkerKind::spawn)) {
            ++hits[{cell.x, cell.y}];
        }
    }
    CHECK(hits.size() == 21);
    for (const auto& entry : hits) CHECK(std::abs(entry.second - 4000 / 21) < 60);
}

TEST_CASE("Spawns report a shortfall and never start over") {
    int layouts = 0;
    const auto counting = [&](Dungeon& /*dungeon*/, Rng& /*rng*/) { ++layouts; };
    CHECK(refusal({5, 5}, counting, one_small_room(), Spawns{30}) ==
          "spawns.count: only 9 of 30 spawns found a free cell, 21 short");
    CHECK(layouts == 1);
    CHECK(make({5, 5}, 1, one_small_room(), Spawns{{5, 300}}).markers().size() == 9);
    CHECK(make({5, 5}, 1, one_small_room(), Spawns{8}, Spawns{}).markers().size() == 9);
    CHECK(blamed(refusal({5, 5}, one_small_room(), Spawns{1, false, 0, 2})) ==
          "spawns.min_distance");
    const Drawn map = two_rooms();
    CHECK(refusal(map.size(), map, Spawns{4, false, 0, 17}) ==
          "spawns.count: only 2 of 4 spawns found a free cell, 2 short");
    CHECK(refusal(map.size(), map, Spawns{{}, false, 0, 500}) ==
          "spawns.min_distance: no free cell is 500 steps from the start");
    CHECK(refusal(map.size(), map, Spawns{{0, 3}, false, 0, 500}) == "");
}

TEST_CASE("Changing the spawns moves no tile and no other marker") {
    for (int seed = 0; seed < seeds(30, 2000); ++seed) {
        const auto with = [&](Spawns spawns) {
            std::string text =
                to_ascii(scattered({56, 32}, seed, Doors{}, Stairs{}, Locks{}, spawns));
            CHECK(text.find('*') != std::string::npos);
            std::replace(text.begin(), text.end(), '*', '.');
            return text;
        };
        REQUIRE(with(Spawns{}) == with(Spawns{40}));
    }
}

TEST_CASE("Finishing allocates nothing on reuse, and forgets earlier floors") {
    for (const Size size : {Size{32, 24}, {80, 50}, {300, 300}}) {
        Dungeon dungeon;
        const auto finish = [&](Dungeon& into, int seed) {
            return generate(into, size, Rng(static_cast<std::uint64_t>(seed)), RoomScatter{},
                            RoadCarver{}, Doors{}, Stairs{}, Locks{{0, 3}}, Spawns{{1, 30}},
                            Spawns{{}, true, 1, 5, 3});
        };
        REQUIRE(finish(dungeon, 0));
        for (int seed = 1; seed < (size.width < 100 ? seeds(60, 5000) : seeds(4, 100)); ++seed) {
            const std::size_t before = allocations::count();
            const bool made = static_cast<bool>(finish(dungeon, seed));
            const std::size_t after = allocations::count();
            REQUIRE(after == before);
            Dungeon fresh;
            REQUIRE((made && finish(fresh, seed)));
            REQUIRE(to_ascii(dungeon) == to_ascii(fresh));
        }
    }
}

TEST_CASE("A complete floor takes at most eight bytes a cell") {
    const auto peak = [](int side) {
        allocations::reset_peak();
        static_cast<void>(scattered({side, side}, 1, Doors{}, Stairs{}, Locks{}, Spawns{}));
        return allocations::peak_bytes();
    };
    CHECK(peak(1024) <= 8 * 1024 * 1024);
    CHECK(peak(1024) <= 11 * peak(324));
}
