#pragma once

// Compares a floor with and without its terrain, from the ASCII of both.

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "support/checker.hpp"

namespace judge {

/// For each cell, row by row, a number from 1 for its 4-connected piece, or 0. Neighbours are one
/// piece if `kind_of(x, y)` is the same for both, and not 0.
template <class KindOf>
std::vector<int> pieces(int width, int height, const KindOf& kind_of) {
    const auto index = [width](int x, int y) {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
               static_cast<std::size_t>(x);
    };
    std::vector<int> numbers(index(0, height));
    std::vector<std::pair<int, int>> todo;
    int count = 0;
    for (int first = 0; first < width * height; ++first) {
        if (numbers[index(first, 0)] != 0) continue;
        const int kind = kind_of(first % width, first / width);
        if (kind == 0) continue;
        numbers[index(first, 0)] = ++count;
        for (todo = {{first % width, first / width}}; !todo.empty();) {
            const auto [x, y] = todo.back();
            todo.pop_back();
            for (const auto& [nx, ny] : {std::pair{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) {
                if (nx < 0 || ny < 0 || nx >= width || ny >= height) continue;
                if (numbers[index(nx, ny)] != 0 || kind_of(nx, ny) != kind) continue;
                numbers[index(nx, ny)] = count;
                todo.emplace_back(nx, ny);
            }
        }
    }
    return numbers;
}

inline std::vector<int> rooms_and_roads(const checker::Map& map) {
    return pieces(map.width, map.height, [&](int x, int y) {
        const char glyph = map.at(x, y);
        if (!map.walkable(x, y)) return 0;
        return glyph == ',' || glyph == '+' || (glyph >= 'A' && glyph <= 'Z') ? int{glyph} : 1;
    });
}

/// The pairs of pieces that touch, by the numbers in `names`.
inline std::set<std::pair<int, int>> contacts(const checker::Map& map,
                                              const std::vector<int>& names) {
    std::set<std::pair<int, int>> pairs;
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            for (const auto& [nx, ny] : {std::pair{x + 1, y}, {x, y + 1}}) {
                if (!map.walkable(x, y) || !map.walkable(nx, ny)) continue;
                const int first = y * map.width + x;
                const int second = ny * map.width + nx;
                const int a = names[static_cast<std::size_t>(first)];
                const int b = names[static_cast<std::size_t>(second)];
                if (a != b) pairs.emplace(a < b ? a : b, a < b ? b : a);
            }
        }
    }
    return pairs;
}

/// Empty if terrain took only plain cells, and left each room and each road in one piece that
/// touches the same others as before.
inline std::string harm(const std::string& dry_ascii, const std::string& wet_ascii) {
    const checker::Map dry(dry_ascii);
    const checker::Map wet(wet_ascii);
    const std::vector<int> before = rooms_and_roads(dry);
    const std::vector<int> after = rooms_and_roads(wet);
    std::map<int, int> became;
    std::string found;
    for (int cell = 0; cell < dry.width * dry.height; ++cell) {
        const char was = dry.at(cell % dry.width, cell / dry.width);
        const char is = wet.at(cell % dry.width, cell / dry.width);
        const bool is_plain = was == '#' || was == ' ' || was == '.' || was == ',';
        if (is != was && !(is == '~' && is_plain) && !(was == ' ' && is == '#'))
            found = "a cell changed";
        const int now = after[static_cast<std::size_t>(cell)];
        const int then = before[static_cast<std::size_t>(cell)];
        if (then == 0) continue;
        int& known = became[then];
        if (known != 0 && now != 0 && known != now) found = "a room or a road is in pieces";
        if (now != 0) known = now;
    }
    for (const auto& [then, now] : became) {
        if (now == 0) found = "a room or a road is gone";
    }
    if (found.empty() && contacts(dry, before) != contacts(wet, before)) found = "a way is shut";
    return found.empty() ? found : found + "\n" + dry_ascii + wet_ascii;
}

}  // namespace judge
