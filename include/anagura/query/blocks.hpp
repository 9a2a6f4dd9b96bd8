#pragma once

#include <cstdint>

#include "../floor/paint.hpp"

namespace anagura {

/// A cell for the game to make an object for.
struct Block {
    Point cell;      ///< Its column and row in the tiles.
    Point position;  ///< With the map's centre at the origin.
    Tile tile = Tile::none;
    const Terrain* terrain = nullptr;
};

enum class BlockLayout : std::uint8_t {
    walls_y_down,  ///< Walls only, and no terrain, at (column - W/2, row - H/2).
    all_y_up,      ///< Every cell but `none`, at (column - W/2, H/2 - row).
};

/// Calls `take(const Block&)` row by row.
template <class Take>
void for_each_block(const Floor& floor, BlockLayout layout, Take&& take) {
    const Point centre{floor.size().width / 2, floor.size().height / 2};
    const bool y_up = layout == BlockLayout::all_y_up;
    paint(floor, [&](Point cell, Tile tile, const Terrain* terrain) {
        const bool blocked = floor.is_blocked(cell);
        if (y_up ? tile == Tile::none && !blocked : tile != Tile::wall || blocked) return;
        const Point offset = cell - centre;
        take(Block{cell, {offset.x, y_up ? -offset.y : offset.y}, tile, terrain});
    });
}

}  // namespace anagura
