#pragma once

#include <anagura/floor/floor.hpp>
#include <cstdint>

namespace tool {

struct Rgb {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
};

using Picture = anagura::Grid<Rgb>;

/// The side of a tile in the tileset.
inline constexpr int tile_pixels = 16;

/// Draws into the top-left of `target`, which must hold `scale` pixels a side for each cell.
void draw_map(const anagura::Floor& floor, int scale, anagura::GridView<Rgb> target);

/// One row of tiles, in the order of `sprite_names`.
Picture draw_tileset();

}  // namespace tool
