#pragma once

// What the tests of the room policies measure, from the ASCII alone.

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "support/maps.hpp"

/// Odd, even, flat, tall and tiny.
inline constexpr std::array<anagura::Size, 10> usual_sizes{{{12, 12},
                                                            {20, 20},
                                                            {21, 20},
                                                            {32, 24},
                                                            {42, 16},
                                                            {80, 25},
                                                            {25, 80},
                                                            {64, 50},
                                                            {130, 12},
                                                            {12, 90}}};

inline checker::Findings findings(const anagura::Dungeon& dungeon) {
    return checker::inspect(anagura::to_ascii(dungeon));
}

/// The percentage of walkable cells in the emptiest block, when the map is cut into such blocks.
inline int emptiest_block(const anagura::Dungeon& dungeon, anagura::Size block) {
    const checker::Map map(anagura::to_ascii(dungeon));
    int least = 100;
    for (int top = 0; top + block.height <= map.height; top += block.height) {
        for (int left = 0; left + block.width <= map.width; left += block.width) {
            int cells = 0;
            for (int i = 0; i < block.area(); ++i) {
                cells += map.walkable(left + i % block.width, top + i / block.width) ? 1 : 0;
            }
            least = std::min(least, 100 * cells / (block.width * block.height));
        }
    }
    return least;
}

/// The size of each patch of room floor, for maps whose rooms are rectangles that stand apart.
inline std::vector<anagura::Size> rectangle_sizes(const anagura::Dungeon& dungeon) {
    const checker::Map map(anagura::to_ascii(dungeon));
    std::vector<anagura::Size> sizes;
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            if (map.at(x, y) != '.' || map.at(x - 1, y) == '.' || map.at(x, y - 1) == '.') continue;
            anagura::Size size;
            while (map.at(x + size.width, y) == '.') ++size.width;
            while (map.at(x, y + size.height) == '.') ++size.height;
            sizes.push_back(size);
        }
    }
    return sizes;
}

inline bool all_within(const std::vector<anagura::Size>& sizes, anagura::Range width,
                       anagura::Range height) {
    return std::all_of(sizes.begin(), sizes.end(), [&](anagura::Size size) {
        return width.lo <= size.width && size.width <= width.hi && height.lo <= size.height &&
               size.height <= height.hi;
    });
}
