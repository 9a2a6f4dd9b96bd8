#include "scans.hpp"

using namespace scans;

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
