#pragma once

// Maps of every kind, and plain scans of their tiles to hold the queries against.

#include <algorithm>
#include <anagura/anagura.hpp>
#include <array>
#include <functional>
#include <map>
#include <random>
#include <set>
#include <tuple>

#include "drawn.hpp"
#include "support/allocations.hpp"
#include "support/maps.hpp"

namespace scans {

using namespace anagura;

using Test = std::function<bool(Point)>;

/// Any tile anywhere, the rim included, in blots of some size.
inline Dungeon noise(int seed) {
    Rng rng(static_cast<std::uint64_t>(seed));
    const std::array<int, 10> widths{1, 2, 7, 16, 33, 63, 64, 65, 128, 150};
    Dungeon dungeon;
    dungeon.reset({widths[static_cast<std::size_t>(seed) % widths.size()], rng.in(Range{1, 14})});
    const Rect whole = dungeon.interior().grown(1);
    const GridView<Tile> tiles = dungeon.edit_tiles();
    const Range side{1, std::array{1, 4, 90}[static_cast<std::size_t>(rng.below(3))]};
    for (auto blots = whole.size().area() / side.hi + 2; blots > 0; --blots) {
        const Point corner = rng.in(whole);
        const Size size = rng.size(side, {1, 3});
        const Rect blot = Rect{corner.x, corner.y, size.width, size.height}.intersection(whole);
        const auto tile = static_cast<Tile>(rng.chance(30) ? 3 : rng.below(5));
        for (int y = blot.y; y < blot.bottom(); ++y)
            std::fill_n(&tiles(blot.x, y), blot.width, tile);
    }
    dungeon.add_marker({MarkerKind::start, rng.in(whole)});
    dungeon.add_marker({MarkerKind::exit, rng.in(whole)});
    return dungeon;
}

inline const std::vector<Dungeon>& samples() {
    static const std::vector<Dungeon> all = [] {
        std::vector<Dungeon> maps(1);
        for (int seed = 0; seed < seeds(80, 3000); ++seed) maps.push_back(noise(seed));
        for (int seed = 0; seed < seeds(2, 100); ++seed) {
            maps.push_back(make({100, 100}, seed, RoomScatter{{10, 20}, {5, 11}, {5, 11}},
                                RoadCarver{}, Doors{}, Stairs{}));
            maps.push_back(make({50, 50}, seed, RoomScatter::classic(), RoadCarver::classic()));
            maps.push_back(make({70, 30}, seed, RoomScatter{}, RoadCarver{0, 2}, Stairs{}));
            maps.push_back(
                make({70, 30}, seed, RoomScatter{}, RoadCarver{}, Loops{}, Stairs{}, TrimWalls{}));
            maps.push_back(make({41, 21}, seed, Maze{}, Stairs{}));
        }
        return maps;
    }();
    return all;
}

inline std::vector<Point> cells_of(const Dungeon& dungeon, int margin = 0) {
    std::vector<Point> cells;
    for (int y = -margin; y < dungeon.size().height + margin; ++y) {
        for (int x = -margin; x < dungeon.size().width + margin; ++x) cells.push_back({x, y});
    }
    return cells;
}

inline bool any_cell(const Dungeon& dungeon, int margin, const Test& test) {
    const std::vector<Point> cells = cells_of(dungeon, margin);
    return std::any_of(cells.begin(), cells.end(), test);
}

inline int count_cells(const Dungeon& dungeon, const Test& test) {
    const std::vector<Point> cells = cells_of(dungeon);
    return static_cast<int>(std::count_if(cells.begin(), cells.end(), test));
}

inline Test is(const Dungeon& dungeon, Tile tile) {
    return [&dungeon, tile](Point cell) { return dungeon.tile_at(cell) == tile; };
}
inline Test is_road(const Dungeon& dungeon) {
    return [&](Point cell) {
        return dungeon.tile_at(cell) == Tile::floor || dungeon.tile_at(cell) == Tile::door;
    };
}
inline Test is_open(const Dungeon& dungeon) {
    return [&](Point cell) { return dungeon.is_walkable(cell); };
}

/// Numbers for cells, -1 where there is none.
struct Numbers {
    explicit Numbers(const Dungeon& dungeon) : grid(dungeon.size(), -1) {}
    [[nodiscard]] int at(Point cell) const { return grid.contains(cell) ? grid[cell] : -1; }

    /// Gives each cell that `queue` leads to its forerunner's number plus `rise`.
    void spread(std::vector<Point> queue, const Test& test, int rise, bool eight_way = false) {
        for (std::size_t head = 0; head < queue.size(); ++head) {
            const Point from = queue[head];
            for (int way = 0; way < 9; ++way) {
                const Point to{from.x + way % 3 - 1, from.y + way / 3 - 1};
                if (!grid.contains(to) || grid[to] >= 0 || !test(to)) continue;
                if (way % 2 == 0 && !(eight_way && test({to.x, from.y}) && test({from.x, to.y})))
                    continue;
                grid[to] = grid[from] + rise;
                queue.push_back(to);
            }
        }
    }

    void add_parts(const Dungeon& dungeon, const Test& test) {
        for (const Point cell : cells_of(dungeon)) {
            if (grid[cell] >= 0 || !test(cell)) continue;
            grid[cell] = parts++;
            spread({cell}, test, 0);
        }
    }

    Grid<int> grid;
    int parts = 0;
};

inline Numbers plain_distances(const Dungeon& dungeon, const std::vector<Point>& sources,
                               const Test& test, Moves moves) {
    Numbers steps(dungeon);
    std::vector<Point> inside;
    for (const Point source : sources) {
        if (!steps.grid.contains(source)) continue;
        steps.grid[source] = 0;
        inside.push_back(source);
    }
    steps.spread(inside, test, 1, moves == Moves::eight);
    return steps;
}

template <class T>
std::vector<T> list(Span<T> span) {
    return {span.begin(), span.end()};
}

inline Drawn three_rooms() {
    return {{"###############", "#<..#...###...#", "#...+...,,,..>#", "#...#...###...#",
             "###############"}};
}

}  // namespace scans
