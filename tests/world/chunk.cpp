#include <anagura/anagura.hpp>
#include <climits>
#include <set>
#include <thread>
#include <vector>

#include "support/allocations.hpp"
#include "support/maps.hpp"
#include "support/masks.hpp"
#include "support/walks.hpp"

using namespace anagura;

namespace {

template <class... Steps>
std::string chunk_of(Size size, int seed, Point chunk, const Steps&... steps) {
    Dungeon dungeon;
    const Result result =
        generate_chunk(dungeon, size, static_cast<std::uint64_t>(seed), chunk, steps...);
    if (!result) FAIL("seed " << seed << ": " << result.message());
    return to_ascii(dungeon);
}

/// Three by three chunks as one map.
template <class... Steps>
std::string block_of(Size size, int seed, Point first, const Steps&... steps) {
    std::string block;
    for (int y = 0; y < 3; ++y) {
        std::vector<std::string> rows(static_cast<std::size_t>(size.height));
        for (int x = 0; x < 3; ++x) {
            const checker::Map map(chunk_of(size, seed, first + Point{x, y}, steps...));
            for (std::size_t row = 0; row < rows.size(); ++row) rows[row] += map.rows[row];
        }
        for (const std::string& row : rows) block += row + '\n';
    }
    return block;
}

std::string column_of(const std::string& ascii, int x) {
    std::string column;
    for (const std::string& row : checker::Map(ascii).rows) column += row[std::size_t(x)];
    return column;
}

}  // namespace

TEST_CASE("any block of chunks is one clean map") {
    // An unmatched gate would be a stub.
    for (const Point first : {Point{-1, -1}, {INT_MAX - 2, INT_MIN}, {INT_MIN, INT_MAX - 2}}) {
        for (const Size size : {Size{16, 16}, {33, 24}, {100, 12}}) {
            for (int seed = 0; seed < seeds(4, 300); ++seed) {
                REQUIRE(checker::flaws(block_of(size, seed, first, RoomScatter{}, RoadCarver{},
                                                Doors{}, TrimWalls{}),
                                       checker::gates) == "");
                REQUIRE(checker::flaws(block_of(size, seed, first, Maze{70, 0}), checker::gates) ==
                        "");
            }
        }
    }
}

TEST_CASE("a chunk is connected with no road policy, or with no step at all") {
    CHECK(checker::flaws(block_of({40, 30}, 1, {}, RoomScatter{}, Doors{}), checker::gates) == "");
    for (const Size size : {Size{3, 3}, {9, 3}, {30, 30}}) {
        CHECK(checker::flaws(block_of(size, 1, {}), checker::gates) == "");
    }
}

TEST_CASE("gates reach a ragged cave with no new start") {
    Dungeon dungeon;
    int restarts = 0;
    for (int x = 0; x < 40; ++x) {
        REQUIRE(generate_chunk(dungeon, {200, 100}, 1, {x, 0}, Caves{}));
        REQUIRE(flaws(dungeon, checker::gates) == "");
        restarts += dungeon.attempt();
    }
    CHECK(restarts <= 2);
}

TEST_CASE("gates match whatever the steps, and where coordinates wrap") {
    const Size size{30, 150};
    const std::string last = chunk_of(size, 5, {INT_MAX, 7}, Maze{});
    const std::string first = chunk_of(size, 5, {INT_MIN, 7}, RoomScatter{}, RoadTree{});
    CHECK(column_of(last, 29) == column_of(first, 0));
    CHECK(column_of(last, 29) != column_of(last, 0));
}

TEST_CASE("for_each_gate lists the open cells of the rim") {
    const Size size{100, 50};
    checker::Map map(chunk_of(size, 9, {-4, 2}, RoomScatter{}, RoadTree{}));
    int gates = 0;
    for_each_gate(size, 9, {-4, 2}, [&](Point gate) {
        char& glyph = map.rows[std::size_t(gate.y)][std::size_t(gate.x)];
        if (std::exchange(glyph, '#') == ',') ++gates;
    });
    CHECK(gates == 6);
    std::string shut;
    for (const std::string& row : map.rows) shut += row + '\n';
    CHECK(checker::inspect(shut).breaches == 0);
}

TEST_CASE("chunks differ by seed and by place") {
    std::set<std::string> chunks;
    for (const int seed : {0, 1}) {
        for (const int x : {-1, 0, 1, 65536, INT_MAX}) {
            for (const int y : {-1, 0, 1, 65536, INT_MAX}) {
                chunks.insert(chunk_of({21, 21}, seed, {x, y}, Maze{}));
            }
        }
    }
    CHECK(chunks.size() == 50);
}

TEST_CASE("a chunk is the same in any order and on any thread") {
    const auto make_row = [](std::vector<std::string>& row, bool backwards) {
        Dungeon dungeon;
        for (int i = 0; i < 40; ++i) {
            const int x = backwards ? 39 - i : i;
            if (generate_chunk(dungeon, {48, 32}, 3, {x, -9}, RoomScatter{}, Maze{}, Loops{})) {
                row[std::size_t(x)] = to_ascii(dungeon);
            }
        }
    };
    std::vector<std::string> here(40, "a");
    std::vector<std::string> there(40, "b");
    std::thread other([&] { make_row(there, true); });
    make_row(here, false);
    other.join();
    CHECK(here == there);
}

TEST_CASE("locks never stand between two gates") {
    int locked = 0;
    for (int seed = 0; seed < seeds(6, 300); ++seed) {
        std::string block =
            block_of({64, 48}, seed, {}, RoomScatter{}, RoadTree{}, Doors{}, Stairs{}, Locks{});
        for (char& glyph : block) {
            if (glyph < 'A' || glyph > 'Z') continue;
            glyph = '#';
            ++locked;
        }
        const checker::Map map(block);
        std::vector<std::pair<int, int>> gates;
        for (const Point chunk : {Point{0, 0}, {1, 1}, {2, 2}}) {
            for_each_gate({64, 48}, static_cast<std::uint64_t>(seed), chunk, [&](Point gate) {
                gates.emplace_back(chunk.x * 64 + gate.x, chunk.y * 48 + gate.y);
            });
        }
        for (const auto& gate : gates) REQUIRE(checker::steps_between(map, gates[0], gate) >= 0);
    }
    CHECK(locked > 0);
}

TEST_CASE("default chunks neither fail nor allocate") {
    Dungeon dungeon;
    const auto make_chunk = [&](int x) {
        return generate_chunk(dungeon, {32, 32}, 1, {x, x / 7}, RoomScatter{}, RoadCarver{});
    };
    REQUIRE(make_chunk(-1));
    int failures = 0;
    const std::size_t before = allocations::count();
    for (int x = 0; x < seeds(3000, 1000000); ++x) failures += make_chunk(x) ? 0 : 1;
    CHECK(allocations::count() == before);
    CHECK(failures == 0);
}

TEST_CASE("a chunk that cannot be made is refused by name, and leaves nothing") {
    Dungeon dungeon = make({20, 20}, 1, Maze{});
    CHECK(blamed(generate_chunk(dungeon, {2, 20}, 1, {}).message()) == "size.width");
    CHECK(dungeon.empty());
    CHECK(blamed(generate_chunk(dungeon, {INT_MAX, 20}, 1, {}).message()) == "size.width");

    Grid<bool> mask = lake_mask({30, 30});
    CHECK(generate_chunk(dungeon, {30, 30}, 1, {}, KeepOut{mask}, Maze{}));
    for_each_gate({30, 30}, 1, {}, [&](Point gate) { mask[gate] = gate.x == 0; });
    const Result blocked = generate_chunk(dungeon, {30, 30}, 1, {}, KeepOut{mask}, Maze{});
    CHECK(blamed(blocked.message()) == "keep_out.mask");
    CHECK(blocked.code() == Error::does_not_fit);
}
