// How a game draws terrain, and makes colliders for it.

#include <anagura/anagura.hpp>

#include "support/maps.hpp"

using namespace anagura;

namespace {

// A pond with a bridge, and lava on the rim.
//
//     # # # # # # #
//     # . w w = w #
//     # . w w = w #
//     L . . . . . #
//     # # # # # # #
Floor pond() {
    Floor floor({7, 5});
    const int water = floor.add_terrain({floor.add_name("water"), true});
    const int bridge = floor.add_terrain({floor.add_name("bridge"), false});
    for (int y = 1; y < 4; ++y) {
        for (int x = 1; x < 6; ++x) {
            floor.dig({x, y}, Tile::room_floor);
            if (x > 1 && y < 3) floor.set_terrain({x, y}, x == 4 ? bridge : water);
        }
    }
    floor.set_terrain({0, 3}, floor.add_terrain({floor.add_name("lava"), true}));
    return floor;
}

std::string text_of(const Grid<char>& cells) { return {cells.begin(), cells.end()}; }

}  // namespace

TEST_CASE("paint shows terrain by a palette, by name and to a callback") {
    const Floor floor = pond();
    CHECK(to_ascii(floor) == "#######\n#.~~.~#\n#.~~.~#\n~.....#\n#######\n");
    Grid<char> screen;
    paint(floor, screen, Palette<char>('#', '.'));
    CHECK(text_of(screen).substr(7, 7) == "#.##.##");
    paint(floor, screen, Palette<char>('#', '.').with_blocked('~'));
    for_each_terrain_cell(floor, "bridge", [&](Point cell) { screen[cell] = '='; });
    for_each_terrain_cell(floor, "acid", [&](Point cell) { screen[cell] = '!'; });
    CHECK(text_of(screen).substr(14, 14) == "#.~~=~#~.....#");
    paint(floor, [&](Point cell, Tile /*tile*/, const Terrain* terrain) {
        screen[cell] = terrain != nullptr ? floor.text(terrain->name)[0] : ' ';
    });
    CHECK(text_of(screen).substr(14, 14) == "  wwbw l      ");
}

TEST_CASE("wall masks leave terrain out, and shores have masks of their own") {
    const Floor floor = pond();
    CHECK(wall_mask4(floor, {2, 0}) == 1 + 2 + 8);
    CHECK(wall_mask4(floor, {0, 2}) == 1 + 8);
    CHECK(wall_mask8(floor, {2, 0}) == 1 + 2 + 8 + 16 + 128);
    CHECK(terrain_mask4(floor, {2, 1}) == 2 + 4);
    CHECK(terrain_mask8(floor, {2, 1}) == 2 + 4 + 32);
    CHECK(terrain_mask8(floor, {3, 2}) == 1 + 8 + 128);
    CHECK(terrain_mask8(floor, {3, 2}, "bridge") == 1 + 2 + 8 + 16 + 128);
    CHECK(terrain_mask4(floor, {0, 3}) == 8);
    CHECK(terrain_mask8(floor, {1, 1}) == 0);
    CHECK(terrain_mask8(floor, {-5, 99}) == 0);
    // The masks 0..15 are numbered as they are, and 1 + 2 + 16 is the next that can occur.
    CHECK(terrain_index47(floor, {5, 2}) == 1);
    CHECK(terrain_index47(floor, {2, 2}) == 16);
}

TEST_CASE("colliders and blocks tell terrain from wall") {
    for (int seed = 0; seed < 20; ++seed) {
        const Dungeon dungeon = make({70 + seed, 40}, seed, Caves{}, Rivers{}, Lakes{"lava"});
        Grid<int> covers(dungeon.size(), 0);
        WallRects rects;
        const auto add = [&](int weight) {
            for (const Rect rect : rects) {
                for (int i = 0; i < rect.width * rect.height; ++i)
                    covers(rect.x + i % rect.width, rect.y + i / rect.width) += weight;
            }
        };
        rects.compute(dungeon);
        add(1);
        rects.compute(dungeon, "water");
        add(10);
        rects.compute(dungeon, "lava");
        add(10);
        for_each_block(dungeon, BlockLayout::walls_y_down,
                       [&](const Block& block) { covers[block.cell] += 100; });
        for_each_block(dungeon, BlockLayout::all_y_up, [&](const Block& block) {
            if (block.terrain != nullptr && block.terrain->blocks) covers[block.cell] += 1000;
        });
        const checker::Map map(to_ascii(dungeon));
        int wrong = 0;
        paint(dungeon, [&](Point cell, Tile /*tile*/) {
            const char glyph = map.at(cell.x, cell.y);
            wrong += static_cast<int>(covers[cell] != (glyph == '#'   ? 101
                                                       : glyph == '~' ? 1010
                                                                      : 0));
        });
        REQUIRE(wrong == 0);
    }
}
