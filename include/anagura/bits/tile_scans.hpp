#pragma once

// Questions about a block of tiles, answered a word at a time.

#include <cstddef>

#include "../core/grid.hpp"
#include "tile_words.hpp"
#include "words.hpp"

namespace anagura::detail {

/// Sixteen bytes from 16 - n on select the walkable bits of the first n tiles.
inline constexpr unsigned char walkable_window[32] = {6, 6, 6, 6, 6, 6, 6, 6,
                                                      6, 6, 6, 6, 6, 6, 6, 6};

/// Calls `visit(Point)` for at least one cell of each walkable patch in `area`, and for few more:
/// those with no walkable cell above or to the left.
template <class Visit>
ANAGURA_DETAIL_INLINE void for_each_patch(const TilesView& tiles, Rect area, Visit&& visit) {
    const std::ptrdiff_t stride = tiles.width();
    for (int x = area.x; x < area.right(); x += 16) {
        const unsigned char* window = walkable_window + 16 - lesser(area.right() - x, 16);
        const Word left_mask = load_word(window);
        const Word right_mask = load_word(window + 8);
        Word left_above = 0;
        Word right_above = 0;
        const Tile* row = tiles.row(area.y) + x;
        for (int y = area.y; y < area.bottom(); ++y, row += stride) {
            const Word left = load_word(row) & left_mask;
            const Word right = load_word(row + 8) & right_mask;
            const Word new_left = left & ~left_above;
            const Word new_right = right & ~right_above;
            left_above = left;
            right_above = right;
            if ((new_left | new_right) == 0) continue;
            const Word cells = bytes_to_bits(nonzero_bytes(new_left)) |
                               (bytes_to_bits(nonzero_bytes(new_right)) << 8);
            for (Word firsts = cells & ~(cells << 1); firsts != 0; firsts &= firsts - 1) {
                visit(Point{x + lowest_bit(firsts), y});
            }
        }
    }
}

ANAGURA_DETAIL_INLINE bool is_solid(const TilesView& tiles, Rect area) {
    const Tile* first = tiles.row(area.y) + area.x;
    for (int columns = area.width; columns > 0; columns -= 16, first += 16) {
        Word left = 0;
        Word right = 0;
        cover_rows<6>(first, tiles.width(), area.height,
                      [&](const Tile* row) ANAGURA_DETAIL_INLINE_LAMBDA {
                          left |= load_word(row);
                          right |= load_word(row + 8);
                      });
        const unsigned char* window = walkable_window + 16 - lesser(columns, 16);
        if (((left & load_word(window)) | (right & load_word(window + 8))) != 0) return false;
        if (columns <= 16) break;
    }
    return true;
}

/// One bit for each tile that `flags_of(const Tile*)` flags, eight at a time as `walkable_bytes`
/// does.
template <class FlagsOf>
void read_row(const Tile* row, int width, Word* word, const FlagsOf& flags_of) {
    const auto sixteen = [&](const Tile* first) {
        return bytes_to_bits(flags_of(first)) | (bytes_to_bits(flags_of(first + 8)) << 8);
    };
    for (; width >= 64; width -= 64, row += 64) {
        *word++ = sixteen(row) | (sixteen(row + 16) << 16) | (sixteen(row + 32) << 32) |
                  (sixteen(row + 48) << 48);
    }
    if (width == 0) return;
    Word bits = 0;
    for (int x = 0; x < width; x += 16) bits |= sixteen(row + x) << x;
    *word = bits & low_bits(width);
}

/// Calls `visit(Point)` for each tile of a kind, row by row.
template <class Visit>
void for_each_tile(const TilesView& tiles, Tile kind, const Visit& visit) {
    for (int y = 0; y < tiles.height(); ++y) {
        for (int x = 0; x < tiles.width(); x += 8) {
            Word found = matching_bytes(tiles.row(y) + x, kind) & low_bits(8 * (tiles.width() - x));
            for (; found != 0; found &= found - 1) visit(Point{x + lowest_bit(found) / 8, y});
        }
    }
}

/// Turns the `none` on and around some floor into wall.
inline void wall_in(GridView<Tile> tiles, Rect floor) {
    for_each_cell(floor.grown(1).intersection({0, 0, tiles.width(), tiles.height()}),
                  [&](Point cell) { tiles[cell] = greater(tiles[cell], Tile::wall); });
}

/// Turns the rock in a row of cells into road.
ANAGURA_DETAIL_INLINE void pave_row(Tile* cell, int length) {
    do {
        for (const int half : {0, 8}) {
            const Word in_row = load_word(walkable_window + 16 + half - lesser(length, 16)) >> 1;
            const Word rock = ~walkable_bytes(cell + half) & in_row & each_byte(1);
            store_word(cell + half,
                       (load_word(cell + half) & ~rock) | rock * static_cast<Word>(Tile::floor));
        }
        cell += 16;
        length -= 16;
    } while (length > 0);
}

ANAGURA_DETAIL_INLINE void pave_column(Tile* first, std::ptrdiff_t stride, int length) {
    cover_rows<4>(first, stride, length, [](Tile* cell) ANAGURA_DETAIL_INLINE_LAMBDA {
        *cell = greater(*cell, Tile::floor);
    });
}

/// Turns each wall that touches no floor into `none`. `columns` needs the map's width plus 16
/// bytes.
inline void trim_walls(GridView<Tile> tiles, unsigned char* columns) {
    const int width = tiles.width();
    // For each column, with a spare one on either side: is there floor within one row?
    unsigned char* const near_floor = columns + 1;
    columns[0] = 0;
    for (int y = 0; y < tiles.height(); ++y) {
        Tile* const row = tiles.row(y);
        const Tile* const above = tiles.row(greater(y - 1, 0));
        const Tile* const below = tiles.row(lesser(y + 1, tiles.height() - 1));
        for (int x = 0; x < width; x += 8) {
            store_word(near_floor + x, walkable_bytes(above + x) | walkable_bytes(row + x) |
                                           walkable_bytes(below + x));
        }
        near_floor[width] = 0;
        for (int x = 0; x < width; x += 8) {
            const Word kept = load_word(near_floor + x - 1) | load_word(near_floor + x) |
                              load_word(near_floor + x + 1);
            const Word next_row = ~low_bits(8 * (width - x));
            store_word(row + x, load_word(row + x) & (kept * 0xFF | next_row));
        }
    }
}

/// Whether opening `area`, which lies inside the rim, would touch floor by a corner alone.
///
///     . # #
///     # a a
///     # a a
ANAGURA_DETAIL_INLINE bool would_pinch(const TilesView& tiles, Rect area) {
    const std::ptrdiff_t stride = tiles.width();
    const Tile* top = tiles.row(area.y) + area.x;
    const Tile* bottom = top + (area.height - 1) * stride;
    const auto lone = [](const Tile* corner, std::ptrdiff_t across, std::ptrdiff_t down) {
        return pinches<unsigned>(1, is_walkable(corner[across]), is_walkable(corner[down]),
                                 is_walkable(corner[across + down]));
    };
    return (lone(top, -1, -stride) | lone(top + area.width - 1, 1, -stride) |
            lone(bottom, -1, stride) | lone(bottom + area.width - 1, 1, stride)) != 0;
}

/// Calls `visit(Point)` with the top-left cell of each pinch, as the map stood when its word was
/// read.
template <class Visit>
void for_each_pinch(const TilesView& tiles, Visit&& visit) {
    for (int y = 0; y + 1 < tiles.height(); ++y) {
        const Tile* upper = tiles.row(y);
        const Tile* lower = tiles.row(y + 1);
        for (int x = 0; x + 1 < tiles.width(); x += 7) {
            const Word above = walkable_bytes(upper + x);
            const Word below = walkable_bytes(lower + x);
            Word found = pinches(above, above >> 8, below, below >> 8) &
                         low_bits(8 * lesser(7, tiles.width() - 1 - x));
            for (; found != 0; found &= found - 1) visit(Point{x + lowest_bit(found) / 8, y});
        }
    }
}

}  // namespace anagura::detail
