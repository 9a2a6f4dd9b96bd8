#include <anagura/anagura.hpp>
#include <array>
#include <memory>
#include <string>
#include <utility>

#include "support/maps.hpp"

using namespace anagura;

TEST_CASE("a grid is row-major, and a view sees the same cells") {
    Grid<int> grid({3, 2}, 7);
    grid(2, 1) = 9;
    CHECK(grid.data()[5] == 9);
    CHECK(grid.end() - grid.begin() == 6);
    CHECK(grid.contains({2, 1}));
    CHECK_FALSE(grid.contains({3, 1}));
    CHECK_FALSE(grid.contains({0, -1}));

    const GridView<int> part = grid.view().part({1, 1, 2, 1});
    part(0, 0) = 4;
    CHECK(part.stride() == 3);
    CHECK(grid(1, 1) == 4);
    CHECK(GridView<const int>(part)(1, 0) == 9);
}

TEST_CASE("a grid of bool holds real bools") {
    Grid<bool> grid({4, 3}, false);
    bool& cell = grid(1, 2);
    cell = true;
    CHECK(&cell == grid.data() + 9);

    Grid<bool> copy = grid;
    CHECK(copy == grid);
    copy.fill(true);
    CHECK(copy != grid);
    CHECK_FALSE(grid(0, 0));
    copy.reset({5, 5});
    CHECK(copy == Grid<bool>({5, 5}, false));
}

TEST_CASE("a grid holds objects that can only be moved") {
    Grid<std::unique_ptr<int>> grid({2, 2});
    grid(1, 1) = std::make_unique<int>(5);
    const Grid<std::unique_ptr<int>> moved = std::move(grid);
    CHECK(*moved(1, 1) == 5);
    CHECK(moved(0, 0) == nullptr);
}

TEST_CASE("paint gives the game its own values") {
    const Dungeon dungeon = make({30, 20}, 1, RoomScatter{}, RoadCarver{});
    const checker::Map map(to_ascii(dungeon));
    const Palette<int> palette = Palette<int>(9, 0).with(Tile::floor, 1);
    const auto expected = [&](int x, int y) {
        if (x >= 30 || y >= 20) return -1;
        return map.walkable(x, y) ? static_cast<int>(map.at(x, y) == ',') : 9;
    };

    SECTION("in a strided array, whose other cells stay") {
        std::array<int, 840> cells{};
        cells.fill(-1);
        REQUIRE(paint(dungeon, GridView<int>(cells.data(), {30, 20}, 40), palette));
        int wrong = 0;
        for (int i = 0; i < 840; ++i) {
            wrong +=
                static_cast<int>(cells[static_cast<std::size_t>(i)] != expected(i % 40, i / 40));
        }
        CHECK(wrong == 0);
    }
    SECTION("in one call, and through a callback") {
        Grid<int> grid;
        REQUIRE(generate(grid, palette, {30, 20}, Rng(1), RoomScatter{}, RoadCarver{}));
        int right = 0;
        paint(dungeon, [&](Point cell, Tile tile) {
            right += static_cast<int>(grid[cell] == expected(cell.x, cell.y) &&
                                      grid[cell] == palette[tile]);
        });
        CHECK(right == 600);
    }
    SECTION("but not into too small a target") {
        Grid<int> grid({29, 20}, -1);
        CHECK(blamed(paint(dungeon, grid.view(), palette).message()) == "paint.target");
        CHECK(grid == Grid<int>({29, 20}, -1));
    }
}

TEST_CASE("a failed generate leaves the game's map alone") {
    const Grid<std::string> before({2, 2}, "mine");
    const Palette<std::string> palette("wall", "floor");
    Grid<std::string> grid = before;
    CHECK_FALSE(generate(grid, palette, {20, 20}, Rng(1), RoomScatter{{}, 30}));
    paint(Dungeon(), grid, palette);
    CHECK(grid == before);
}
