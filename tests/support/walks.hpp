#pragma once

// Walking on a map's ASCII. Like the checker, it includes nothing of the library.

#include <deque>
#include <map>
#include <utility>

#include "checker.hpp"

namespace checker {

/// Steps between two cells, or -1 if there is no way.
inline int steps_between(const Map& map, std::pair<int, int> from, std::pair<int, int> to) {
    std::map<std::pair<int, int>, int> steps{{from, 0}};
    for (std::deque<std::pair<int, int>> todo{from}; !todo.empty(); todo.pop_front()) {
        const auto [x, y] = todo.front();
        const int here = steps[todo.front()];
        if (todo.front() == to) return here;
        for (const auto& next : {std::pair{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
            if (map.walkable(next.first, next.second) && steps.emplace(next, here + 1).second) {
                todo.push_back(next);
            }
        }
    }
    return -1;
}

/// How many islands of rock the floor of a connected map encloses, by Euler's formula.
inline int loops_in(const Map& map) {
    int loops = 1;
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            if (!map.walkable(x, y)) continue;
            const bool east = map.walkable(x + 1, y);
            const bool south = map.walkable(x, y + 1);
            const bool square = east && south && map.walkable(x + 1, y + 1);
            loops += (east ? 1 : 0) + (south ? 1 : 0) - (square ? 1 : 0) - 1;
        }
    }
    return loops;
}

}  // namespace checker
