#include "scans.hpp"

using namespace scans;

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
