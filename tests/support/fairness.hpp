#pragma once

// What a player would call wrong in a floor that can be finished, from its ASCII alone.

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include "solver.hpp"

namespace solver {

/// Names a lock that opens too little, or a key that takes no search. Where the floor has no rooms,
/// as in a maze or a cave, a lock must open a share of it.
inline std::string foolish_locks(const std::string& ascii, bool has_rooms,
                                 int always_enough = 1 << 30) {
    const Floor floor(ascii);
    const std::string letters = floor.locks();
    const std::size_t start = floor.find('<');
    const auto count_open = [&](std::size_t keys) {
        const std::vector<int> steps = floor.steps(start, letters.substr(keys));
        int cells = 0;
        for (std::size_t cell = 0; cell < steps.size(); ++cell) {
            cells += static_cast<int>(steps[cell] >= 0 && !(has_rooms && floor.is_road(cell)));
        }
        return cells;
    };
    const int enough = has_rooms ? 6 : std::min(count_open(letters.size()) / 25, always_enough);
    const std::vector<int> steps = floor.steps(start);
    int before = count_open(0);
    for (std::size_t lock = 0; lock < letters.size(); ++lock) {
        const int after = count_open(lock + 1);
        if (after - before < enough) return std::string("little behind ") + letters[lock];
        if (steps[floor.find(static_cast<char>('a' + lock))] < 8)
            return std::string("no search for the key of ") + letters[lock];
        before = after;
    }
    return "";
}

/// Whether spawns, taken as solid, keep the player from any cell.
inline bool spawns_seal_floor(const std::string& ascii) {
    const Floor floor(ascii);
    const auto count = [&](const std::string& shut) {
        int cells = 0;
        for (const int steps : floor.steps(floor.find('<'), shut))
            cells += static_cast<int>(steps >= 0);
        return cells;
    };
    return count("*") + floor.count('*') < count("");
}

}  // namespace solver
