#pragma once

#include <vector>

#include "../detail/words.hpp"
#include "../step.hpp"

namespace anagura {

/// Turns each wall with no walkable cell among its eight neighbours into `none`.
struct TrimWalls {
    static constexpr const char* name = "trim_walls";
    static constexpr Order order{};

    void operator()(Dungeon& dungeon, Rng& /*rng*/) const {
        using detail::load_word;
        const GridView<Tile> tiles = dungeon.edit_tiles();
        dungeon.record_void();
        const int width = tiles.width();
        // For each column, with one spare on either side: is there floor within one row?
        std::vector<unsigned char>& columns = dungeon.scratch<Columns>().flags;
        columns.assign(detail::to_size(width) + 16, 0);
        unsigned char* const flags = columns.data() + 1;
        for (int y = 0; y < tiles.height(); ++y) {
            Tile* const row = tiles.row(y);
            const Tile* const above = tiles.row(detail::greater(y - 1, 0));
            const Tile* const below = tiles.row(detail::lesser(y + 1, tiles.height() - 1));
            for (int x = 0; x < width; x += 8) {
                detail::store_word(flags + x, detail::walkable_bytes(above + x) |
                                                  detail::walkable_bytes(row + x) |
                                                  detail::walkable_bytes(below + x));
            }
            flags[width] = 0;
            for (int x = 0; x < width; x += 8) {
                const detail::Word kept =
                    load_word(flags + x - 1) | load_word(flags + x) | load_word(flags + x + 1);
                const detail::Word next_row = ~detail::low_bits(8 * (width - x));
                detail::store_word(row + x, load_word(row + x) & (kept * 0xFF | next_row));
            }
        }
    }

private:
    struct Columns {
        std::vector<unsigned char> flags;
    };
};

}  // namespace anagura
