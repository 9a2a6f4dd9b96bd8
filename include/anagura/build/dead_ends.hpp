#pragma once

// Two ways to be rid of a dead end. Neither makes a new one.

#include <array>
#include <optional>

#include "../core/random.hpp"
#include "../dungeon.hpp"
#include "tunnels.hpp"

namespace anagura::detail {

/// The only walkable neighbour of a road cell inside the rim, if it has just one.
inline std::optional<Point> way_out_of_dead_end(const Dungeon& dungeon, Point cell) {
    const Grid<Tile>& tiles = dungeon.tiles();
    if (tiles[cell] != Tile::floor) return std::nullopt;
    int ways = 0;
    Point sum;
    for (const Point step : cardinals) {
        const int open = static_cast<int>(is_walkable(tiles[cell + step]));
        ways += open;
        sum = sum + step * open;
    }
    if (ways != 1) return std::nullopt;
    return cell + sum;
}

/// Digs on into a nearby passage, which makes a loop. Returns how many dead ends that removed.
inline int break_through(Dungeon& dungeon, Point dead_end, int thickest_wall, Rng& rng) {
    std::array<Point, 4> steps = cardinals;
    rng.shuffle(steps.data(), 4);
    for (const Point step : steps) {
        const auto tunnel = find_tunnel(dungeon, dead_end, step, thickest_wall);
        if (!tunnel) continue;
        const int removed = way_out_of_dead_end(dungeon, tunnel->to) ? 2 : 1;
        dungeon.carve(rock_of(*tunnel), Tile::floor);
        return removed;
    }
    return 0;
}

/// Fills the passage back to a fork, a room or a cell that is `spared(Point)`, and returns where it
/// stopped. One that leads to none of these keeps its last cell.
///
///         ,            ,
///     x , ,     ->     ,
///         ,            ,
template <class Spared>
Point fill_back(Dungeon& dungeon, Point dead_end, const Spared& spared) {
    Point cell = dead_end;
    while (dungeon.can_carve(cell) && !spared(cell)) {
        const std::optional<Point> next = way_out_of_dead_end(dungeon, cell);
        if (!next) break;
        dungeon.fill(cell);
        cell = *next;
    }
    return cell;
}

inline bool stands_alone(const Floor& floor, Point cell) {
    for (const Point step : cardinals) {
        if (floor.is_walkable(cell + step)) return false;
    }
    return true;
}

}  // namespace anagura::detail
