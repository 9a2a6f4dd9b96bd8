#pragma once

#include <anagura/floor/floor.hpp>
#include <array>

#include "inks.hpp"

namespace tool {

using Picture = anagura::Grid<Rgb>;

/// The side of a tile in the tileset.
inline constexpr int tile_pixels = 16;

/// Draws into the top-left of `target`, which must hold `scale` pixels a side for each cell.
void draw_map(const anagura::Floor& floor, int scale, anagura::GridView<Rgb> target);

/// One row of tiles, in the order of `sprite_names`.
Picture draw_tileset();

/// A secret door, then a one-way door for each of `cardinals`.
inline constexpr std::array<const char*, 5> door_sprite_names{
    "secret", "one_way_north", "one_way_east", "one_way_south", "one_way_west"};

/// One row of tiles, in the order of `door_sprite_names`.
Picture draw_door_tileset();

/// One tile.
Picture draw_terrain_tile(std::string_view name, bool blocks);

}  // namespace tool
