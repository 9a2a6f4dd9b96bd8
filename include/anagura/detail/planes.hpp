#pragma once

// Tiles as one bit a cell, so that a question about neighbours is asked of 64 cells at once.

#include <cstdint>

#include "../dungeon.hpp"
#include "bit_grid.hpp"

namespace anagura::detail {

template <class Select>
void read_plane(const Grid<Tile>& tiles, BitGrid& plane, const Select& flags_of) {
    plane.reset(tiles.size());
    for (int y = 0; y < tiles.height(); ++y)
        read_row(tiles.row(y), tiles.width(), plane.row(y), flags_of);
}

inline void read_walkable(const Dungeon& dungeon, BitGrid& plane) {
    read_plane(dungeon.tiles(), plane, [](const Tile* first) { return walkable_bytes(first); });
}

template <Tile Kind>
void read_tiles(const Dungeon& dungeon, BitGrid& plane) {
    read_plane(dungeon.tiles(), plane,
               [](const Tile* first) { return matching_bytes(first, Kind); });
}

/// Road and doors: all that is walkable and outside every chamber.
inline void read_roads(const Dungeon& dungeon, BitGrid& plane) {
    read_plane(dungeon.tiles(), plane, [](const Tile* first) {
        return walkable_bytes(first) & ~matching_bytes(first, Tile::room_floor);
    });
}

inline void read_markers(const Dungeon& dungeon, BitGrid& plane) {
    plane.reset(dungeon.size());
    for (const Marker& marker : dungeon.markers()) plane.set(marker.at);
}

inline void clear_cell(BitGrid& plane, Point cell) {
    plane.row(cell.y)[cell.x >> 6] &= ~(Word{1} << (cell.x & 63));
}

/// 64 cells of one row, from `first` on.
struct Strip {
    Point first;

    [[nodiscard]] Word of(const BitGrid& plane) const { return plane.row(first.y)[first.x >> 6]; }
    [[nodiscard]] Word& in(BitGrid& plane) const { return plane.row(first.y)[first.x >> 6]; }

    /// Calls `visit(Point)` for each set bit.
    template <class Visit>
    void for_each(Word cells, Visit&& visit) const {
        for (; cells != 0; cells &= cells - 1) visit(Point{first.x + lowest_bit(cells), first.y});
    }
};

template <class Visit>
void for_each_strip(Size size, Visit&& visit) {
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; x += 64) visit(Strip{{x, y}});
    }
}

/// A strip's cells, and for each its four neighbours. Cells outside the map are clear.
struct Around {
    Around(const BitGrid& plane, Size size, Strip strip) {
        const Point at = strip.first;
        const Word* const word = plane.row(at.y) + (at.x >> 6);
        here = *word;
        north = at.y > 0 ? word[-plane.words_per_row()] : 0;
        south = at.y + 1 < size.height ? word[plane.words_per_row()] : 0;
        west = here << 1 | (at.x > 0 ? word[-1] >> 63 : 0);
        east = here >> 1 | (at.x + 64 < size.width ? word[1] << 63 : 0);
    }

    [[nodiscard]] Word any() const { return north | east | south | west; }
    [[nodiscard]] Word exactly_one() const {
        return (north ^ east ^ south ^ west) & ~((north & south) | (east & west));
    }
    /// Set cells whose only set neighbours are opposite each other: where a door can stand.
    [[nodiscard]] Word gaps() const {
        return here & ~(north ^ south) & ~(east ^ west) & (north ^ east);
    }

    Word here = 0;
    Word north = 0;
    Word east = 0;
    Word south = 0;
    Word west = 0;
};

/// For set cells that are all connected: whether they enclose any clear ones. Going down the rows,
/// each top-left corner opens a part, and each corner that wraps round a clear cell closes one.
inline bool has_holes(const BitGrid& plane, Size size) {
    int open_parts = 0;
    for_each_strip(size, [&](Strip strip) {
        const Around row(plane, size, strip);
        const Word north_west =
            strip.first.y > 0 ? Around(plane, size, {strip.first - Point{0, 1}}).west : 0;
        open_parts += count_bits(row.here & ~row.north & ~row.west) -
                      count_bits(row.here & row.north & row.west & ~north_west);
    });
    return open_parts < 1;
}

}  // namespace anagura::detail
