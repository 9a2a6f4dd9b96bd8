#pragma once

#include <array>
#include <cstddef>

#include "../core/linkage.hpp"

namespace anagura {

namespace detail {

/// A bit for each of the eight neighbours that is wall, as in `wall_mask8`.
inline unsigned walls_around(const Floor& floor, Point cell, Outside outside) {
    const auto gather = [outside](const auto& tile_at) {
        const auto bit = [&](int dx, int dy) {
            const Tile tile = tile_at(dx, dy);
            return static_cast<unsigned>(outside == Outside::wall ? !is_walkable(tile)
                                                                  : tile == Tile::wall);
        };
        return bit(0, -1) | (bit(1, 0) << 1) | (bit(0, 1) << 2) | (bit(-1, 0) << 3) |
               (bit(1, -1) << 4) | (bit(1, 1) << 5) | (bit(-1, 1) << 6) | (bit(-1, -1) << 7);
    };
    if (!floor.interior().contains(cell)) {
        return gather([&](int dx, int dy) { return floor.tile_at(cell + Point{dx, dy}); });
    }
    const Tile* const centre = &floor.tiles()[cell];
    const std::ptrdiff_t stride = floor.size().width;
    return gather([=](int dx, int dy) { return centre[dy * stride + dx]; });
}

/// The same without terrain that blocks, whose tiles are not walkable either.
inline unsigned true_walls_around(const Floor& floor, Point cell, Outside outside) {
    unsigned walls = walls_around(floor, cell, outside);
    if (floor.terrains().empty()) return walls;
    for (std::size_t way = 0; way < 4; ++way) {
        if (floor.is_blocked(cell + cardinals[way])) walls &= ~(1U << way);
        if (floor.is_blocked(cell + diagonals[way])) walls &= ~(16U << way);
    }
    return walls;
}

inline unsigned like_terrain_around(const Floor& floor, Point cell, std::string_view also) {
    const Terrain* const own = floor.terrain_at(cell);
    if (own == nullptr) return 0;
    const auto is_like = [&](Point other) {
        const Terrain* const terrain = floor.terrain_at(other);
        if (terrain == nullptr) return !floor.tiles().contains(other);
        return terrain == own || (!also.empty() && floor.text(terrain->name) == also);
    };
    unsigned like = 0;
    for (std::size_t way = 0; way < 4; ++way) {
        if (is_like(cell + cardinals[way])) like |= 1U << way;
        if (is_like(cell + diagonals[way])) like |= 16U << way;
    }
    return like;
}

/// A corner shows only between two sides that are both wall.
///
///     # #  shows     . #  does not
///     x #            x #
constexpr unsigned drop_lone_corners(unsigned mask) {
    const unsigned sides = mask & 15;
    return mask & (15 | ((sides & ((sides >> 1) | (sides << 3))) << 4));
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

ANAGURA_DETAIL_BODY int wall_mask4(const Floor& floor, Point cell, Outside outside) {
    return static_cast<int>(detail::true_walls_around(floor, cell, outside) & 15);
}

ANAGURA_DETAIL_BODY int wall_mask8(const Floor& floor, Point cell, Outside outside) {
    return static_cast<int>(
        detail::drop_lone_corners(detail::true_walls_around(floor, cell, outside)));
}

ANAGURA_DETAIL_BODY int wall_index47(const Floor& floor, Point cell, Outside outside) {
    return detail::blob_numbers[detail::to_size(wall_mask8(floor, cell, outside))];
}

ANAGURA_DETAIL_BODY int terrain_mask4(const Floor& floor, Point cell, std::string_view also) {
    return static_cast<int>(detail::like_terrain_around(floor, cell, also) & 15);
}

ANAGURA_DETAIL_BODY int terrain_mask8(const Floor& floor, Point cell, std::string_view also) {
    return static_cast<int>(
        detail::drop_lone_corners(detail::like_terrain_around(floor, cell, also)));
}

ANAGURA_DETAIL_BODY int terrain_index47(const Floor& floor, Point cell, std::string_view also) {
    return detail::blob_numbers[detail::to_size(terrain_mask8(floor, cell, also))];
}

}  // namespace anagura
