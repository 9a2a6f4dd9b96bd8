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

/// A bit for each of the eight neighbours that is wall, as in `wall_mask8`.
inline unsigned walls_around(const Dungeon& dungeon, Point cell, Outside outside) {
    const auto gather = [outside](const auto& tile_at) {
        const auto bit = [&](int dx, int dy) {
            const Tile tile = tile_at(dx, dy);
            return static_cast<unsigned>(outside == Outside::wall ? !is_walkable(tile)
                                                                  : tile == Tile::wall);
        };
        return bit(0, -1) | bit(1, 0) << 1 | bit(0, 1) << 2 | bit(-1, 0) << 3 | bit(1, -1) << 4 |
               bit(1, 1) << 5 | bit(-1, 1) << 6 | bit(-1, -1) << 7;
    };
    if (!dungeon.interior().contains(cell)) {
        return gather([&](int dx, int dy) { return dungeon.tile_at(cell + Point{dx, dy}); });
    }
    const Tile* const centre = &dungeon.tiles()[cell];
    const std::ptrdiff_t stride = dungeon.size().width;
    return gather([=](int dx, int dy) { return centre[dy * stride + dx]; });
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
    return static_cast<int>(detail::walls_around(dungeon, cell, outside) & 15);
}

/// `wall_mask4` plus north-east 16, south-east 32, south-west 64 and north-west 128, where that
/// neighbour and both beside it are wall. It takes 47 values.
inline int wall_mask8(const Dungeon& dungeon, Point cell, Outside outside = Outside::wall) {
    return static_cast<int>(
        detail::drop_lone_corners(detail::walls_around(dungeon, cell, outside)));
}

/// 0..46, for a 47-tile set: the values of `wall_mask8`, numbered in rising order.
inline int wall_index47(const Dungeon& dungeon, Point cell, Outside outside = Outside::wall) {
    return detail::blob_numbers[detail::to_size(wall_mask8(dungeon, cell, outside))];
}

}  // namespace anagura
