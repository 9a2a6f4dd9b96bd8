#include <algorithm>
#include <anagura/anagura.hpp>
#include <climits>
#include <cstdint>
#include <vector>

#include "drawn.hpp"
#include "support/reuse.hpp"

using namespace anagura;

namespace {

using Values = Grid<std::int64_t>;
constexpr std::int64_t no_value = -1;

bool can_step(const Values& costs, Moves moves, Point from, Point step) {
    const auto is_open = [&](Point cell) { return costs.contains(cell) && costs[cell] > 0; };
    if (!is_open(from + step)) return false;
    return step.x * step.y == 0 || (moves == Moves::eight && is_open(from + Point{step.x, 0}) &&
                                    is_open(from + Point{0, step.y}));
}

/// Dijkstra's search as the textbook has it, from the values that cells start with.
Values naive(Values values, const Values& costs, Moves moves, bool pays_for_leaving) {
    Grid<bool> done(values.size(), false);
    for (;;) {
        Point best{-1, -1};
        for (int i = 0; i < values.width() * values.height(); ++i) {
            const Point cell{i % values.width(), i / values.width()};
            if (!done[cell] && values[cell] != no_value &&
                (best.x < 0 || values[cell] < values[best]))
                best = cell;
        }
        if (best.x < 0) return values;
        done[best] = true;
        for (const Point step : compass) {
            if (!can_step(costs, moves, best, step)) continue;
            const std::int64_t total = values[best] + costs[pays_for_leaving ? best : best + step];
            std::int64_t& known = values[best + step];
            if (total <= INT_MAX && (known == no_value || total < known)) known = total;
        }
    }
}

struct Case {
    explicit Case(int seed)
        : rng(static_cast<std::uint64_t>(seed)),
          floor(rng.size({1, 24}, {1, 18})),
          costs(floor.size(), 0),
          moves(seed % 2 == 0 ? Moves::four : Moves::eight) {
        constexpr int dearest[] = {1, 3, 9, 70, 5000, 1'000'000'000};
        const int most = dearest[seed / 2 % 6];
        const int walls = rng.below(40);
        for (std::int64_t& cost : costs)
            cost = rng.chance(walls) ? -rng.below(2) : rng.in(Range{1, most});
        if (seed % 7 == 0) costs(0, 0) = INT64_MAX / 2;
        for (int left = rng.in(Range{0, 3}); left > 0; --left)
            sources.push_back(rng.in(Rect{0, 0, floor.size().width + 1, floor.size().height}));
    }

    void compute(DistanceMap& map) const {
        map.compute(floor, sources, moves, [&](Point cell) { return costs[cell]; });
    }

    [[nodiscard]] Values distances() const {
        Values values(floor.size(), no_value);
        for (const Point source : sources) {
            if (values.contains(source)) values[source] = 0;
        }
        return naive(values, costs, moves, false);
    }

    Rng rng;
    Floor floor;
    Values costs;
    Moves moves;
    std::vector<Point> sources;
};

Values values_of(const DistanceMap& map, const Floor& floor) {
    Values values(floor.size());
    paint(floor, [&](Point cell, Tile /*tile*/) { values[cell] = map.at(cell); });
    return values;
}

void require_values(const DistanceMap& map, const Floor& floor, const Values& expected) {
    REQUIRE((values_of(map, floor) == expected));
    REQUIRE(map.reached() == std::count_if(expected.begin(), expected.end(),
                                           [](std::int64_t value) { return value != no_value; }));
    REQUIRE(map.at(map.farthest()) == *std::max_element(expected.begin(), expected.end()));
}

}  // namespace

TEST_CASE("distances by cost equal a naive Dijkstra, and paths cost what they say") {
    DistanceMap map;
    std::vector<Point> path;
    for (int seed = 0; seed < seeds(600, 30000); ++seed) {
        INFO("seed " << seed);
        Case test(seed);
        test.compute(map);
        require_values(map, test.floor, test.distances());
        if (!map.path(map.farthest(), path)) continue;
        std::int64_t total = 0;
        for (std::size_t i = 1; i < path.size(); ++i) {
            REQUIRE(can_step(test.costs, test.moves, path[i], path[i - 1] - path[i]));
            total += test.costs[path[i - 1]];
        }
        REQUIRE(total == map.at(map.farthest()));
        REQUIRE(map.at(path.back()) == 0);
    }
}

TEST_CASE("a wide front of equal costs gives the same distances as steps") {
    const Floor floor({300, 300});
    DistanceMap by_cost;
    DistanceMap by_steps;
    for (const Moves moves : {Moves::four, Moves::eight}) {
        by_cost.compute(floor, {150, 150}, moves, [](Point /*cell*/) { return 1; });
        by_steps.compute(floor, {150, 150}, moves, [](Point /*cell*/) { return true; });
        CHECK((values_of(by_cost, floor) == values_of(by_steps, floor)));
    }
}

TEST_CASE("flee maps equal a naive Dijkstra, and lead to a place with no safer neighbour") {
    DistanceMap threat;
    DistanceMap flee;
    std::vector<Point> path;
    for (int seed = 0; seed < seeds(600, 30000); ++seed) {
        INFO("seed " << seed);
        Case test(seed);
        if (seed % 12 < 2 && seed % 7 != 0) {
            threat.compute(test.floor, test.sources, test.moves,
                           [&](Point cell) { return test.costs[cell] > 0; });
        } else {
            test.compute(threat);
        }
        Values danger = test.distances();
        const std::int64_t most = *std::max_element(danger.begin(), danger.end());
        paint(test.floor, [&](Point cell, Tile /*tile*/) {
            if (danger[cell] <= 0) test.costs[cell] = 0;
            danger[cell] = danger[cell] <= 0
                               ? no_value
                               : std::min<std::int64_t>((most - danger[cell]) * 6 / 5, INT_MAX);
        });
        const Values expected = naive(danger, test.costs, test.moves, true);
        flee.compute_flee(threat);
        require_values(flee, test.floor, expected);
        threat.compute_flee(threat);
        require_values(threat, test.floor, expected);

        if (!flee.path(flee.farthest(), path)) continue;
        for (std::size_t i = 1; i < path.size(); ++i) {
            REQUIRE(can_step(test.costs, test.moves, path[i - 1], path[i] - path[i - 1]));
            REQUIRE(flee.at(path[i - 1]) - flee.at(path[i]) == test.costs[path[i]]);
        }
        REQUIRE(flee.at(path.back()) == danger[path.back()]);
    }
}

TEST_CASE("a cornered creature slips past the threat to a far room") {
    const Dungeon dungeon = Drawn{{"############################################",
                                   "#...########################################",
                                   "#.........................................##",
                                   "#...########################################",
                                   "############################################"}}
                                .dungeon();
    DistanceMap map;
    map.compute_flee(map);
    CHECK(map.reached() == 0);
    map.compute(dungeon, {3, 1});
    map.compute_flee(map);
    std::vector<Point> path;
    REQUIRE(map.path({1, 3}, path));
    CHECK((path.back() == Point{41, 2}));
    CHECK_FALSE(map.reaches({3, 1}));
}

TEST_CASE("costs and flee maps allocate nothing on reuse") {
    const Dungeon dungeon = make({80, 50}, 1, Caves{}, Spawns{20});
    DistanceMap threat;
    DistanceMap flee;
    std::size_t after_first = 0;
    for (const Marker& marker : dungeon.markers()) {
        threat.compute(dungeon, marker.at, Moves::eight,
                       [&](Point cell) { return dungeon.is_walkable(cell) ? 1 + cell.x % 90 : 0; });
        flee.compute_flee(threat);
        if (&marker == dungeon.markers().data()) after_first = allocations::count();
    }
    CHECK(allocations::count() == after_first);
}
