#pragma once

#include <cstddef>
#include <cstdint>

#include "../bits/words.hpp"
#include "cells.hpp"

namespace anagura {

/// `floor` is road. Stairs, keys and spawns are markers, not tiles.
enum class Tile : std::uint8_t { none, wall, floor, room_floor, door };

constexpr bool is_walkable(Tile tile) { return tile >= Tile::floor; }

namespace detail {

template <>
inline constexpr std::size_t read_slack<Tile> = 16;

/// The bits of a tile's byte that only walkable tiles have.
inline constexpr unsigned walkable_bits = 6;

/// 1 in each byte whose tile is walkable, for the eight tiles from `first` on.
inline Word walkable_bytes(const Tile* first) {
    return nonzero_bytes(load_word(first) & each_byte(walkable_bits));
}

/// 1 in each byte whose tile is `kind`, for the eight tiles from `first` on.
inline Word matching_bytes(const Tile* first, Tile kind) {
    return nonzero_bytes(load_word(first) ^ each_byte(static_cast<unsigned>(kind))) ^ each_byte(1);
}

/// Several tiles in one number, for one test and so one branch.
template <class... Tiles>
constexpr unsigned merged(Tiles... tiles) {
    return (static_cast<unsigned>(tiles) | ...);
}

template <class... Tiles>
constexpr bool any_walkable(Tiles... tiles) {
    return (merged(tiles...) & walkable_bits) != 0;
}

}  // namespace detail
}  // namespace anagura
