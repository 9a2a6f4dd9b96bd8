// Built with ThreadSanitizer.

#include <anagura/anagura.hpp>
#include <array>
#include <thread>

#include "recipes.hpp"
#include "support/catch.hpp"

namespace {

using namespace anagura;

/// What `job` returns on each of several threads at once.
template <class Job>
std::array<std::string, 4> on_threads(const Job& job) {
    std::array<std::string, 4> results;
    std::vector<std::thread> threads;
    threads.reserve(results.size());
    for (std::string& result : results) threads.emplace_back([&] { result = job(); });
    for (std::thread& thread : threads) thread.join();
    return results;
}

std::string read_everything(const Dungeon& dungeon) {
    DistanceMap distances;
    distances.compute(dungeon, dungeon.find_marker(MarkerKind::start)->at);
    ChamberGraph graph;
    graph.compute(dungeon);
    WallRects walls;
    walls.compute(dungeon);
    MapReport report;
    report.compute(dungeon);
    int sum = distances.reached() + graph.node_count() + walls.size();
    for (const Room& room : dungeon.rooms()) {
        sum += wall_index47(dungeon, room.anchor) + (dungeon.is_walkable(room.anchor) ? 1 : 0) +
               (dungeon.is_solid(room.bounds) ? 1 : 0) + (dungeon.can_carve(room.bounds) ? 1 : 0);
    }
    return to_ascii(dungeon) + report.text() + std::to_string(sum);
}

}  // namespace

TEST_CASE("separate Dungeons generate on separate threads") {
    const auto all_floors = [] {
        std::string maps;
        Dungeon dungeon;
        for (const Recipe& recipe : a_recipe_for_each_policy({70, 40})) {
            maps += generate(dungeon, recipe, Rng(3)) ? to_ascii(dungeon) : "failed";
        }
        const Result chunk = generate_chunk(dungeon, Size{48, 48}, 3, Point{1, -1}, RoomScatter{});
        return maps + (chunk ? to_ascii(dungeon) : "failed");
    };
    // The threads go first, so that they also race to make the library's constant lists.
    const auto results = on_threads(all_floors);
    const std::string alone = all_floors();
    CHECK(alone.find("failed") == std::string::npos);
    for (const std::string& maps : results) CHECK(maps == alone);
}

TEST_CASE("threads share one Recipe and read one finished Dungeon") {
    for (const Recipe& recipe : a_recipe_for_each_policy({70, 40})) {
        Dungeon shared;
        REQUIRE(generate(shared, recipe, Rng(3)));
        const auto results = on_threads([&] {
            Dungeon own;
            return generate(own, recipe, Rng(3)) && own.tiles() == shared.tiles()
                       ? read_everything(shared)
                       : "differs";
        });
        for (const std::string& text : results) CHECK(text == read_everything(shared));
    }
}
