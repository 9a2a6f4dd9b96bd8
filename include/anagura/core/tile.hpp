#pragma once

#include <cstddef>
#include <cstdint>

#include "grid.hpp"

namespace anagura {

/// `floor` is road. Stairs, keys and spawns are markers, not tiles.
enum class Tile : std::uint8_t { none, wall, floor, room_floor, door };

constexpr bool is_walkable(Tile tile) { return tile >= Tile::floor; }

namespace detail {

template <>
inline constexpr std::size_t read_slack<Tile> = 16;

}  // namespace detail
}  // namespace anagura
