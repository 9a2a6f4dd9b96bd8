#pragma once

// Which picture of a tile set a wall or a terrain takes, from the cells around it.

#include <cstdint>
#include <string_view>

#include "../floor/floor.hpp"

namespace anagura {

/// What `none` tiles and the cells past the map's rim count as: `wall` for solid rock, `open` for
/// thin walls with an outer face.
enum class Outside : std::uint8_t { wall, open };

/// 0..15, for a 16-tile set: north 1, east 2, south 4 and west 8, where that neighbour is wall.
int wall_mask4(const Floor& floor, Point cell, Outside outside = Outside::wall);

/// `wall_mask4` plus north-east 16, south-east 32, south-west 64 and north-west 128, where that
/// neighbour and both beside it are wall. It takes 47 values.
int wall_mask8(const Floor& floor, Point cell, Outside outside = Outside::wall);

/// 0..46, for a 47-tile set: the values of `wall_mask8`, numbered in rising order.
int wall_index47(const Floor& floor, Point cell, Outside outside = Outside::wall);

/// The same three for shores. A bit is set where that neighbour has the cell's own terrain, or the
/// one named `also`, such as a bridge that the water runs under, or lies outside the map. A cell
/// with no terrain gives 0.
int terrain_mask4(const Floor& floor, Point cell, std::string_view also = {});
int terrain_mask8(const Floor& floor, Point cell, std::string_view also = {});
int terrain_index47(const Floor& floor, Point cell, std::string_view also = {});

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "wall_masks.ipp"
#endif
