// Every query against a plain scan of the tiles.

#include <algorithm>
#include <anagura/anagura.hpp>
#include <array>
#include <functional>
#include <map>
#include <random>
#include <set>
#include <tuple>

#include "drawn.hpp"
#include "support/allocations.hpp"
#include "support/maps.hpp"

using namespace anagura;

namespace {

using Test = std::function<bool(Point)>;

/// Any tile anywhere, the rim included, in blots of some size.
Dungeon noise(int seed) {
    Rng rng(static_cast<std::uint64_t>(seed));
    const std::array<int, 10> widths{1, 2, 7, 16, 33, 63, 64, 65, 128, 150};
    Dungeon dungeon;
    dungeon.reset({widths[static_cast<std::size_t>(seed) % widths.size()], rng.in(Range{1, 14})});
    const Rect whole = dungeon.interior().grown(1);
    const GridView<Tile> tiles = dungeon.edit_tiles();
    const Range side{1, std::array{1, 4, 90}[static_cast<std::size_t>(rng.below(3))]};
    for (auto blots = whole.size().area() / side.hi + 2; blots > 0; --blots) {
        const Point corner = rng.in(whole);
        const Size size = rng.size(side, {1, 3});
        const Rect blot = Rect{corner.x, corner.y, size.width, size.height}.intersection(whole);
        const auto tile = static_cast<Tile>(rng.chance(30) ? 3 : rng.below(5));
        for (int y = blot.y; y < blot.bottom(); ++y)
            std::fill_n(&tiles(blot.x, y), blot.width, tile);
    }
    dungeon.add_marker({MarkerKind::start, rng.in(whole)});
    dungeon.add_marker({MarkerKind::exit, rng.in(whole)});
    return dungeon;
}

const std::vector<Dungeon>& samples() {
    static const std::vector<Dungeon> all = [] {
        std::vector<Dungeon> maps(1);
        for (int seed = 0; seed < seeds(80, 3000); ++seed) maps.push_back(noise(seed));
        for (int seed = 0; seed < seeds(2, 100); ++seed) {
            maps.push_back(make({100, 100}, seed, RoomScatter{{10, 20}, {5, 11}, {5, 11}},
                                RoadCarver{}, Doors{}, Stairs{}));
            maps.push_back(make({50, 50}, seed, RoomScatter::classic(), RoadCarver::classic()));
            maps.push_back(make({70, 30}, seed, RoomScatter{}, RoadCarver{0, 2}, Stairs{}));
            maps.push_back(
                make({70, 30}, seed, RoomScatter{}, RoadCarver{}, Loops{}, Stairs{}, TrimWalls{}));
            maps.push_back(make({41, 21}, seed, Maze{}, Stairs{}));
        }
        return maps;
    }();
    return all;
}

std::vector<Point> cells_of(const Dungeon& dungeon, int margin = 0) {
    std::vector<Point> cells;
    for (int y = -margin; y < dungeon.size().height + margin; ++y) {
        for (int x = -margin; x < dungeon.size().width + margin; ++x) cells.push_back({x, y});
    }
    return cells;
}

bool any_cell(const Dungeon& dungeon, int margin, const Test& test) {
    const std::vector<Point> cells = cells_of(dungeon, margin);
    return std::any_of(cells.begin(), cells.end(), test);
}

int count_cells(const Dungeon& dungeon, const Test& test) {
    const std::vector<Point> cells = cells_of(dungeon);
    return static_cast<int>(std::count_if(cells.begin(), cells.end(), test));
}

Test is(const Dungeon& dungeon, Tile tile) {
    return [&dungeon, tile](Point cell) { return dungeon.tile_at(cell) == tile; };
}
Test is_road(const Dungeon& dungeon) {
    return [&](Point cell) {
        return dungeon.tile_at(cell) == Tile::floor || dungeon.tile_at(cell) == Tile::door;
    };
}
Test is_open(const Dungeon& dungeon) {
    return [&](Point cell) { return dungeon.is_walkable(cell); };
}

/// Numbers for cells, -1 where there is none.
struct Numbers {
    explicit Numbers(const Dungeon& dungeon) : grid(dungeon.size(), -1) {}
    [[nodiscard]] int at(Point cell) const { return grid.contains(cell) ? grid[cell] : -1; }

    /// Gives each cell that `queue` leads to its forerunner's number plus `rise`.
    void spread(std::vector<Point> queue, const Test& test, int rise, bool eight_way = false) {
        for (std::size_t head = 0; head < queue.size(); ++head) {
            const Point from = queue[head];
            for (int way = 0; way < 9; ++way) {
                const Point to{from.x + way % 3 - 1, from.y + way / 3 - 1};
                if (!grid.contains(to) || grid[to] >= 0 || !test(to)) continue;
                if (way % 2 == 0 && !(eight_way && test({to.x, from.y}) && test({from.x, to.y})))
                    continue;
                grid[to] = grid[from] + rise;
                queue.push_back(to);
            }
        }
    }

    void add_parts(const Dungeon& dungeon, const Test& test) {
        for (const Point cell : cells_of(dungeon)) {
            if (grid[cell] >= 0 || !test(cell)) continue;
            grid[cell] = parts++;
            spread({cell}, test, 0);
        }
    }

    Grid<int> grid;
    int parts = 0;
};

Numbers plain_distances(const Dungeon& dungeon, const std::vector<Point>& sources, const Test& test,
                        Moves moves) {
    Numbers steps(dungeon);
    std::vector<Point> inside;
    for (const Point source : sources) {
        if (!steps.grid.contains(source)) continue;
        steps.grid[source] = 0;
        inside.push_back(source);
    }
    steps.spread(inside, test, 1, moves == Moves::eight);
    return steps;
}

template <class T>
std::vector<T> list(Span<T> span) {
    return {span.begin(), span.end()};
}

Drawn three_rooms() {
    return {{"###############", "#<..#...###...#", "#...+...,,,..>#", "#...#...###...#",
             "###############"}};
}

}  // namespace

TEST_CASE("Chambers equal a flood fill") {
    Chambers chambers;
    for (const Dungeon& dungeon : samples()) {
        INFO(to_ascii(dungeon));
        chambers.compute(dungeon);
        Numbers plain(dungeon);
        plain.add_parts(dungeon, is(dungeon, Tile::room_floor));
        REQUIRE(chambers.count() == plain.parts);
        REQUIRE_FALSE(
            any_cell(dungeon, 2, [&](Point cell) { return chambers.at(cell) != plain.at(cell); }));

        std::map<int, std::vector<Point>> members;
        for (const Point cell : cells_of(dungeon)) members[plain.at(cell)].push_back(cell);
        for (int chamber = 0; chamber < plain.parts; ++chamber) {
            std::vector<Point> cells;
            chambers.for_each_cell(chamber, [&](Point cell) { cells.push_back(cell); });
            REQUIRE(cells == members[chamber]);
            REQUIRE(chambers.area(chamber) == static_cast<int>(cells.size()));
            const auto [left, right] = std::minmax_element(
                cells.begin(), cells.end(), [](Point a, Point b) { return a.x < b.x; });
            REQUIRE(chambers.bounds(chamber) ==
                    Rect::spanning({left->x, cells.front().y}, {right->x, cells.back().y}));
        }
    }
}

TEST_CASE("Random free cells use up a chamber, but for its markers") {
    Chambers chambers;
    chambers.compute(three_rooms().dungeon());
    Rng rng(1);
    std::set<std::pair<int, int>> given;
    while (const auto cell = chambers.random_free_cell(0, rng)) {
        REQUIRE(chambers.at(*cell) == 0);
        REQUIRE(given.emplace(cell->x, cell->y).second);
        chambers.occupy(*cell);
    }
    CHECK(given.size() == 8);
    CHECK(given.count({1, 1}) == 0);
}

TEST_CASE("A small floor, asked as a game asks") {
    const Dungeon dungeon = three_rooms().dungeon();
    ChamberGraph graph;
    graph.compute(dungeon);
    const auto touching = graph.chambers().touching({4, 2});
    CHECK(std::vector<int>(touching.begin(), touching.end()) == std::vector{1, 0});
    CHECK(graph.chambers().touching({2, 2}).size() == 1);
    CHECK(graph.chambers().touching({9, 2}).size() == 0);
    CHECK(list(graph.route()) == std::vector{0, 3, 1, 4, 2});
    CHECK(list(graph.dead_ends()) == std::vector{0, 2});
    CHECK(marker_at(dungeon, {13, 2}) == dungeon.find_marker(MarkerKind::exit));
    CHECK(marker_at(dungeon, {2, 2}) == nullptr);

    MapReport report;
    report.compute(dungeon);
    CHECK(report.is_clean());
    CHECK(report.text() ==
          "regions: 1\nbreaches: 0\npinches: 0\ngrazes: 0\nstubs: 0\ngates: 0\nwalkable: 31\n"
          "floor_percent: 41\nchambers: 3\nloops: 0\ndead_ends: 2\nwalk: 13\n");
}

TEST_CASE("A wide road is one way in, a ring is a loop, and a pillar is neither") {
    const Drawn drawn{{"#################", "#...###...,,,...#", "#.#.,,,...###...#",
                       "#...,,,...,,,...#", "#################"}};
    MapReport report;
    report.compute(drawn.dungeon());
    CHECK(report.dead_ends == 1);
    CHECK(report.loops == 1);
    CHECK_FALSE(report.is_clean());
}

TEST_CASE("Entrances and the graph equal a scan of the tiles") {
    ChamberGraph graph;
    for (const Dungeon& dungeon : samples()) {
        INFO(to_ascii(dungeon));
        graph.compute(dungeon);
        Numbers nodes(dungeon);
        nodes.add_parts(dungeon, is(dungeon, Tile::room_floor));
        const int chambers = nodes.parts;
        nodes.add_parts(dungeon, is_road(dungeon));
        REQUIRE(graph.node_count() == nodes.parts);
        REQUIRE_FALSE(any_cell(dungeon, 1,
                               [&](Point cell) { return graph.node_at(cell) != nodes.at(cell); }));

        std::multiset<std::array<int, 6>> expected;
        std::map<int, std::set<int>> links;
        for (const Point cell : cells_of(dungeon)) {
            for (const Point step : cardinals) {
                const Point inside = cell + step;
                if (nodes.at(cell) < chambers || dungeon.tile_at(inside) != Tile::room_floor)
                    continue;
                expected.insert(
                    {cell.x, cell.y, inside.x, inside.y, nodes.at(inside), nodes.at(cell)});
                links[nodes.at(cell)].insert(nodes.at(inside));
                links[nodes.at(inside)].insert(nodes.at(cell));
            }
        }
        std::multiset<std::array<int, 6>> found;
        for (int chamber = 0; chamber < chambers; ++chamber) {
            for (const Entrance& way : graph.entrances(chamber)) {
                found.insert({way.at.x, way.at.y, way.inside.x, way.inside.y, chamber, way.road});
            }
            if (graph.entrances(chamber).size() == 1) REQUIRE(graph.is_dead_end(chamber));
            if (links[chamber].size() != 1) REQUIRE_FALSE(graph.is_dead_end(chamber));
        }
        REQUIRE(found == expected);
        REQUIRE(graph.entrances().size() == static_cast<int>(expected.size()));
        for (int node = 0; node < nodes.parts; ++node) {
            const Span<int> next = graph.neighbours(node);
            REQUIRE(std::is_permutation(next.begin(), next.end(), links[node].begin(),
                                        links[node].end()));
        }

        const std::vector<int> route = list(graph.route());
        const Marker* start = dungeon.find_marker(MarkerKind::start);
        if (start == nullptr || nodes.at(start->at) < 0) {
            REQUIRE(route.empty());
            continue;
        }
        std::map<int, std::size_t> length{{nodes.at(start->at), 1}};
        std::vector<int> queue{nodes.at(start->at)};
        for (std::size_t head = 0; head < queue.size(); ++head) {
            for (const int next : links[queue[head]]) {
                if (length.emplace(next, length[queue[head]] + 1).second) queue.push_back(next);
            }
        }
        const int goal = nodes.at(dungeon.find_marker(MarkerKind::exit)->at);
        REQUIRE(route.size() == length[goal]);
        if (route.empty()) continue;
        REQUIRE((route.front() == queue.front() && route.back() == goal));
        for (std::size_t i = 1; i < route.size(); ++i)
            REQUIRE(links[route[i - 1]].count(route[i]) == 1);
    }
}

TEST_CASE("Distances equal a plain search, and paths follow them") {
    DistanceMap map;
    Rng rng(1);
    std::vector<Point> path;
    for (const Dungeon& dungeon : samples()) {
        INFO(to_ascii(dungeon));
        const Rect around = dungeon.interior().grown(2);
        const Test own_rule = [](Point cell) { return (cell.x * 7 + cell.y * 3) % 5 != 0; };
        for (int variant = 0; variant < 4; ++variant) {
            const Moves moves = variant % 2 == 0 ? Moves::four : Moves::eight;
            std::vector<Point> sources(rng.chance(10) ? 900
                                                      : static_cast<std::size_t>(rng.below(4)));
            for (Point& source : sources) source = rng.in(around);
            const Test passable = variant < 2 ? is_open(dungeon) : own_rule;
            if (variant < 2) {
                map.compute(dungeon, sources, moves);
            } else {
                map.compute(dungeon, sources, moves, own_rule);
            }
            const Numbers plain = plain_distances(dungeon, sources, passable, moves);
            REQUIRE_FALSE(
                any_cell(dungeon, 2, [&](Point cell) { return map.at(cell) != plain.at(cell); }));
            REQUIRE(map.reached() ==
                    count_cells(dungeon, [&](Point cell) { return plain.at(cell) >= 0; }));
            const int most = map.at(map.farthest());
            REQUIRE_FALSE(any_cell(dungeon, 0, [&](Point cell) { return plain.at(cell) > most; }));
            REQUIRE_FALSE(any_cell(dungeon, 1, [&](Point from) {
                const Point to = map.next_step(from);
                if (plain.at(from) <= 0) return to != from;
                const bool slants = manhattan(from, to) != 1;
                return plain.at(to) != plain.at(from) - 1 ||
                       (slants && !(moves == Moves::eight && passable({to.x, from.y}) &&
                                    passable({from.x, to.y})));
            }));
            REQUIRE(map.path(map.farthest(), path) == (most >= 0));
            REQUIRE(static_cast<int>(path.size()) == most + 1);
            if (most >= 0) REQUIRE((path.front() == map.farthest() && plain.at(path.back()) == 0));
        }
    }
}

TEST_CASE("A front larger than the queue, and a step round a taken cell") {
    Dungeon dungeon;
    dungeon.reset({300, 300});
    dungeon.carve(dungeon.interior());
    std::vector<Point> sources;
    for (const Point cell : cells_of(dungeon)) {
        if (cell.x % 4 == 1 && cell.y % 4 == 1) sources.push_back(cell);
    }
    DistanceMap map;
    CHECK(map.at({0, 0}) == DistanceMap::unreachable);
    map.compute(dungeon, sources, Moves::eight);
    CHECK(map.reached() == 298 * 298);
    CHECK(map.at(map.farthest()) == 2);

    map.compute(dungeon, {0, 5});
    CHECK(map.at({1, 5}) == 1);
    map.compute(dungeon, Point{5, 5});
    CHECK(map.next_step({6, 6}, [](Point cell) { return cell != Point{6, 5}; }) == Point{5, 6});
    CHECK(map.next_step({6, 5}, [](Point cell) { return cell != Point{5, 5}; }) == Point{6, 5});
}

TEST_CASE("Wall masks equal a look at the neighbours, at the rim too") {
    for (const Dungeon& dungeon : samples()) {
        for (const Outside outside : {Outside::wall, Outside::open}) {
            REQUIRE_FALSE(any_cell(dungeon, 0, [&](Point cell) {
                const auto wall = [&](int dx, int dy) {
                    const Tile tile = dungeon.tile_at(cell + Point{dx, dy});
                    return static_cast<int>(tile == Tile::wall ||
                                            (tile == Tile::none && outside == Outside::wall));
                };
                const auto corner = [&](int dx, int dy) {
                    return wall(dx, dy) * wall(dx, 0) * wall(0, dy);
                };
                const int sides = wall(0, -1) + 2 * wall(1, 0) + 4 * wall(0, 1) + 8 * wall(-1, 0);
                return wall_mask4(dungeon, cell, outside) != sides ||
                       wall_mask8(dungeon, cell, outside) !=
                           sides + 16 * corner(1, -1) + 32 * corner(1, 1) + 64 * corner(-1, 1) +
                               128 * corner(-1, -1);
            }));
        }
    }
}

TEST_CASE("All 16 and all 47 wall shapes are defined") {
    std::set<int> sides;
    std::map<int, int> indices;
    Dungeon dungeon;
    for (int walls = 0; walls < 512; ++walls) {
        dungeon.reset({3, 3});
        for (int i = 0; i < 9; ++i) {
            if ((walls >> i & 1) == 0) dungeon.edit_tiles()(i % 3, i / 3) = Tile::floor;
        }
        sides.insert(wall_mask4(dungeon, {1, 1}));
        indices[wall_mask8(dungeon, {1, 1})] = wall_index47(dungeon, {1, 1});
    }
    CHECK(sides.size() == 16);
    CHECK(indices.size() == 47);
    int next = 0;
    for (const auto& entry : indices) CHECK(entry.second == next++);
    CHECK(wall_index47(dungeon, {0, 0}) == 46);
    CHECK(wall_mask8(dungeon, {0, 0}, Outside::open) == 2 + 4 + 32);
    CHECK(wall_mask8(dungeon, {2, 2}, Outside::open) == 1 + 8 + 128);
}

TEST_CASE("Wall rectangles cover each wall once, and nothing else") {
    WallRects rects;
    for (const Dungeon& dungeon : samples()) {
        INFO(to_ascii(dungeon));
        rects.compute(dungeon);
        Grid<int> covered(dungeon.size(), 0);
        for (const Rect rect : rects) {
            REQUIRE(dungeon.interior().grown(1).encloses(rect));
            for (int i = 0; i < rect.size().area(); ++i)
                ++covered(rect.x + i % rect.width, rect.y + i / rect.width);
        }
        REQUIRE_FALSE(any_cell(dungeon, 0, [&](Point cell) {
            return covered[cell] != static_cast<int>(dungeon.tile_at(cell) == Tile::wall);
        }));
    }
    rects.compute(make({50, 50}, 1, RoomScatter{}, RoadCarver{}));
    CHECK(rects.size() < 100);
}

TEST_CASE("A chunk is clean, and its gates are counted") {
    Dungeon dungeon;
    MapReport report;
    for (int x = 0; x < 20; ++x) {
        REQUIRE(
            generate_chunk(dungeon, {48, 32}, 1, {x, 0}, RoomScatter{}, RoadCarver{}, TrimWalls{}));
        report.compute(dungeon);
        CHECK(report.is_clean());
        CHECK(report.gates == 4);
    }
}

TEST_CASE("Any engine picks a free cell") {
    Chambers chambers;
    chambers.compute(make({40, 20}, 1, RoomScatter{}));
    std::mt19937 engine(1);
    CHECK(chambers.at(chambers.random_free_cell(1, engine).value_or(Point{})) == 1);
}

TEST_CASE("The report equals the independent checker") {
    MapReport report;
    for (const Dungeon& marked : samples()) {
        // In ASCII, a marker hides its tile.
        Dungeon dungeon;
        dungeon.reset(marked.size());
        std::copy(marked.tiles().begin(), marked.tiles().end(), dungeon.edit_tiles().data());
        INFO(to_ascii(dungeon));
        report.compute(dungeon);
        const checker::Findings found = checker::inspect(to_ascii(dungeon));
        REQUIRE(std::tie(report.regions, report.chambers, report.walkable, report.pinches,
                         report.grazes) == std::tie(found.regions, found.chambers, found.walkable,
                                                    found.pinches, found.grazes));
        const auto is_gate = [&](Point cell) {
            return dungeon.tile_at(cell) == Tile::floor && !dungeon.interior().contains(cell);
        };
        REQUIRE(report.gates == count_cells(dungeon, is_gate));
        const int sound_gates = count_cells(dungeon, [&](Point cell) {
            return is_gate(cell) && std::none_of(compass.begin(), compass.end(), [&](Point step) {
                       return dungeon.tiles().contains(cell + step) &&
                              dungeon.tile_at(cell + step) == Tile::none;
                   });
        });
        REQUIRE(report.breaches == found.breaches - sound_gates);

        report.compute(marked);
        REQUIRE(report.stubs == count_cells(marked, [&](Point cell) {
                    return marked.tile_at(cell) == Tile::floor &&
                           marked.interior().contains(cell) && marker_at(marked, cell) == nullptr &&
                           std::count_if(cardinals.begin(), cardinals.end(), [&](Point step) {
                               return marked.is_walkable(cell + step);
                           }) == 1;
                }));
        const Marker* start = marked.find_marker(MarkerKind::start);
        REQUIRE(report.walk ==
                (start == nullptr
                     ? -1
                     : plain_distances(marked, {start->at}, is_open(marked), Moves::four)
                           .at(marked.find_marker(MarkerKind::exit)->at)));
    }
}

namespace {

struct AllQueries {
    void compute(const Dungeon& dungeon) {
        report.compute(dungeon);  // Holds a graph, and so chambers.
        rects.compute(dungeon);
        distances.compute(dungeon, dungeon.find_marker(MarkerKind::start)->at, Moves::eight);
    }
    MapReport report;
    WallRects rects;
    DistanceMap distances;
};

}  // namespace

TEST_CASE("Queries allocate nothing on reuse") {
    for (const Size size : {Size{32, 24}, {80, 50}, {300, 300}}) {
        AllQueries queries;
        for (int seed = 0; seed < (size.width < 100 ? seeds(40, 2000) : seeds(4, 100)); ++seed) {
            const Dungeon dungeon = make(size, seed, RoomScatter{}, RoadCarver{}, Stairs{});
            const std::size_t before = allocations::count();
            queries.compute(dungeon);
            const std::size_t after = allocations::count();
            REQUIRE((after == before) == (seed > 0));
        }
    }
}

TEST_CASE("Ten times the cells take the queries at most eleven times the memory") {
    const auto peak = [](int side) {
        const Dungeon dungeon = make({side, side}, 1, RoomScatter{}, RoadCarver{}, Stairs{});
        allocations::reset_peak();
        AllQueries().compute(dungeon);
        return allocations::peak_bytes();
    };
    CHECK(peak(1024) <= 11 * peak(324));
}
