#include "scans.hpp"

using namespace scans;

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
