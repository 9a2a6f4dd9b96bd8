#include "scans.hpp"

using namespace scans;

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
