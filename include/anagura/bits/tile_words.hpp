#pragma once

// Tiles, eight to a word.

#include "../core/grid.hpp"
#include "../core/tile.hpp"
#include "words.hpp"

namespace anagura::detail {

/// All of a `Grid<Tile>`, which has spare cells after its last for reading whole words.
using TilesView = GridView<const Tile>;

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

}  // namespace anagura::detail
