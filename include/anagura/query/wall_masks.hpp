#pragma once

// Which picture of a tile set a wall takes, from the walls around it.

#include <array>
#include <cstddef>
#include <cstdint>

#include "../dungeon.hpp"

namespace anagura {

/// What `none` tiles and the cells past the map's rim count as: `wall` for solid rock, `open` for
/// thin walls with an outer face.
enum class Outside : std::uint8_t { wall, open };

namespace detail {

inline unsigned walls_at(const Dungeon& dungeon, Point cell, const std::array<Point, 4>& steps,
                         Outside outside) {
    unsigned mask = 0;
    for (std::size_t way = 0; way < 4; ++way) {
        const Tile tile = dungeon.tile_at(cell + steps[way]);
        const bool joins = outside == Outside::wall ? !is_walkable(tile) : tile == Tile::wall;
        mask |= static_cast<unsigned>(joins) << way;
    }
    return mask;
}

/// A corner shows only between two sides that are both wall.
constexpr unsigned drop_lone_corners(unsigned mask) {
    const unsigned sides = mask & 15;
    return mask & (15 | (sides & (sides >> 1 | sides << 3)) << 4);
}

inline constexpr std::array<std::uint8_t, 256> blob_numbers = [] {
    std::array<std::uint8_t, 256> numbers{};
    std::uint8_t next = 0;
    for (unsigned mask = 0; mask < 256; ++mask) {
        if (drop_lone_corners(mask) == mask) numbers[mask] = next++;
    }
    return numbers;
}();

}  // namespace detail

/// 0..15, for a 16-tile set: north 1, east 2, south 4 and west 8, where that neighbour is wall.
inline int wall_mask4(const Dungeon& dungeon, Point cell, Outside outside = Outside::wall) {
    return static_cast<int>(detail::walls_at(dungeon, cell, cardinals, outside));
}

/// `wall_mask4` plus north-east 16, south-east 32, south-west 64 and north-west 128, where that
/// neighbour and both beside it are wall. It takes 47 values.
inline int wall_mask8(const Dungeon& dungeon, Point cell, Outside outside = Outside::wall) {
    return static_cast<int>(
        detail::drop_lone_corners(detail::walls_at(dungeon, cell, cardinals, outside) |
                                  detail::walls_at(dungeon, cell, diagonals, outside) << 4));
}

/// 0..46, for a 47-tile set: the values of `wall_mask8`, numbered in rising order.
inline int wall_index47(const Dungeon& dungeon, Point cell, Outside outside = Outside::wall) {
    return detail::blob_numbers[detail::to_size(wall_mask8(dungeon, cell, outside))];
}

}  // namespace anagura
