#include "scans.hpp"

using namespace scans;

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
          "floor_percent: 41\nchambers: 3\nloops: 0\ndead_ends: 2\nwalk: 13\n"
          "pockets: 0\ndrawn_pinches: 0\ndrawn_grazes: 0\n");
}

TEST_CASE("Any engine picks a free cell") {
    Chambers chambers;
    chambers.compute(make({40, 20}, 1, RoomScatter{}));
    std::mt19937 engine(1);
    CHECK(chambers.at(chambers.random_free_cell(1, engine).value_or(Point{})) == 1);
}

TEST_CASE("The chamber of a wall has no cells") {
    ChamberGraph graph;
    graph.compute(three_rooms().dungeon());
    const int none = graph.chambers().at({0, 0});
    Rng rng(1);
    CHECK_FALSE(graph.chambers().random_free_cell(none, rng));
    CHECK((graph.chambers().area(none) == 0 && graph.chambers().bounds(99).empty()));
    CHECK((graph.neighbours(none).empty() && graph.entrances(none).empty()));
}
