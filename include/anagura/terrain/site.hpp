#pragma once

// What lies where terrain is about to go.

#include "../bits/planes.hpp"
#include "../dungeon.hpp"
#include "patch.hpp"

namespace anagura::detail::terrain {

/// A piece of the map. All terrain is called water here, and floor that it leaves is land.
struct Site {
    explicit Site(Rect piece)
        : area(piece),
          open(piece.height),
          room(piece.height),
          road(piece.height),
          loose_road(piece.height),
          inside(piece.height),
          kept_out(piece.height),
          spared(piece.height),
          earlier(piece.height) {}

    [[nodiscard]] Point corner() const { return {area.x, area.y}; }
    [[nodiscard]] Rect local(Rect on_map) const { return moved(on_map, corner() * -1); }

    Rect area;
    Patch open;  ///< Room, road and doors.
    Patch room;
    Patch road;
    Patch loose_road;  ///< Not next to a door or an entrance, so it may go if it leads nowhere.
    Patch inside;      ///< All but a margin, past which nothing is known, and the gates.
    Patch kept_out;
    Patch spared;          ///< Cells that no terrain may cover.
    Patch earlier;         ///< Water that the new water may join.
    bool is_maze = false;  ///< It has so many bends that water which shunned them would not show.
};

inline Patch patch_of(const BitGrid& plane, Rect area) {
    return {area.height,
            [&](int y) { return cells_from(plane, area.x, area.y + y) & low_bits(area.width); }};
}

inline void read_site_tiles(const Floor& floor, Site& site) {
    const Rect area = site.area;
    for (int y = 0; y < area.height; ++y) {
        const Tile* const tiles = floor.tiles().row(area.y + y) + area.x;
        // Three bits tell the tiles apart, and each is gathered with one multiplication.
        static_assert(merged(Tile::floor) == 2 && merged(Tile::room_floor) == 3 &&
                      merged(Tile::door) == 4);
        Word ones = 0;
        Word twos = 0;
        Word fours = 0;
        for (int x = 0; x < area.width; x += 8) {
            const Word eight = load_word(tiles + x);
            ones |= bytes_to_bits(eight & each_byte(1)) << x;
            twos |= bytes_to_bits((eight >> 1) & each_byte(1)) << x;
            fours |= bytes_to_bits((eight >> 2) & each_byte(1)) << x;
        }
        const Word open = site.open.row(y) = (twos | fours) & low_bits(area.width);
        site.room.row(y) = open & twos & ones;
        site.road.row(y) = open & twos & ~ones;
    }
}

/// Sorts the kept-out cells. Water of the kind `joins` may be touched, a bridge keeps the floor
/// that it leads to, and anything else is added to `shunned`.
inline void read_kept_out(const Dungeon& dungeon, const Terrain* joins, Site& site,
                          Patch& shunned) {
    const Patch& kept_out = site.kept_out = patch_of(*DungeonAccess::kept_out(dungeon), site.area);
    if (!kept_out.any()) return;
    Patch bridges(site.area.height);
    kept_out.for_each([&](Point cell) {
        const Terrain* const terrain = dungeon.terrain_at(site.corner() + cell);
        if (site.open.has(cell)) {
            bridges.add(rect_at(cell));
        } else {
            (terrain != nullptr && terrain == joins ? site.earlier : shunned).add(rect_at(cell));
        }
    });
    site.spared = kept_out | (bridges.with_ring().with_ring() & site.room);
}

/// All of `precious` is spared with the ring round it. A door keeps the walls at its sides, and so
/// does an entrance, which may get a door later.
inline void read_site(const Dungeon& dungeon, const BitGrid& precious, const Terrain* joins,
                      int road_width, Site& site) {
    read_site_tiles(dungeon, site);
    constexpr int maze_one_in = 4;
    site.is_maze = road_width == 1 && site.road.count() * maze_one_in > site.area.size().area();
    Patch shunned = patch_of(precious, site.area);
    read_kept_out(dungeon, joins, site, shunned);
    Patch ways_in = (site.open - site.room) & (site.room.with_sides() | (site.open - site.road));
    const Patch frames = ways_in.with_sides();
    site.spared |= shunned.with_ring() | ways_in | (frames - site.road);
    site.loose_road = site.road - frames;
    if (road_width == 1) return;
    for (int step = 0; step < road_width; ++step) ways_in = ways_in.with_ring();
    site.spared |= ways_in & site.room;
}

/// A quick count of what an area holds, to choose between places by.
struct Survey {
    int room = 0;
    int road = 0;
    int road_corners = 0;  ///< Of bends, forks and entrances.
};

/// For an area of the map up to 255 rows high.
inline Survey survey(const Floor& floor, Rect area) {
    constexpr int stride = 7;  // The eighth cell of a word only completes the seventh's block.
    const auto sum = [](Word counts) {
        constexpr Word even_bytes = 0x00FF00FF00FF00FF;
        const Word pairs = (counts & even_bytes) + ((counts >> 8) & even_bytes);
        return static_cast<int>((pairs * Word{0x0001000100010001}) >> 48);
    };
    Survey found;
    for (int x = area.x; x < area.right(); x += stride) {
        Word rooms = 0;
        Word roads = 0;
        Word corners = 0;
        Word edges_above = 0;
        Word road_above = 0;
        const Tile* first = floor.tiles().row(area.y) + x;
        for (int y = 0; y < area.height; ++y, first += floor.size().width) {
            const Word open = walkable_bytes(first);
            const Word room = open & load_word(first);
            const Word road = open ^ room;
            const Word edges = open ^ (open >> 8);
            const Word by_road = road | (road >> 8);
            if (y > 0) corners += (edges ^ edges_above) & (by_road | road_above);
            edges_above = edges;
            road_above = by_road;
            rooms += room;
            roads += road;
        }
        const Word inside = low_bits(8 * lesser(stride, area.right() - x));
        found.room += sum(rooms & inside);
        found.road += sum(roads & inside);
        found.road_corners += sum(corners & inside);
    }
    return found;
}

}  // namespace anagura::detail::terrain
