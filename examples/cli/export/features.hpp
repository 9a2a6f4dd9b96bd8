#pragma once

// What every format asks about a floor.

#include <anagura/query/chambers.hpp>
#include <cstddef>

namespace tool {

/// The first that a scan of the rows meets.
inline anagura::Point first_cell(const anagura::Chambers& chambers, int chamber) {
    const anagura::Rect box = chambers.bounds(chamber);
    anagura::Point first{box.x, box.y};
    while (chambers.at(first) != chamber) ++first.x;
    return first;
}

/// Whether any of its cells is.
inline bool is_reserved(const anagura::Floor& floor, const anagura::Chambers& chambers,
                        int chamber) {
    bool reserved = false;
    if (floor.zones().empty()) return reserved;
    chambers.for_each_cell(chamber, [&](anagura::Point cell) {
        const anagura::Zone* zone = floor.zone_at(cell);
        reserved = reserved || (zone != nullptr && zone->reserved);
    });
    return reserved;
}

/// Calls `visit(kind, Rect)` for each unbroken part of a row that one terrain covers. The kind is
/// an index of `terrains()`.
template <class Visit>
void for_each_terrain_run(const anagura::Floor& floor, const Visit& visit) {
    if (floor.terrains().empty()) return;
    const anagura::Size size = floor.size();
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0, end = 1; x < size.width; x = end++) {
            const anagura::Terrain* terrain = floor.terrain_at({x, y});
            if (terrain == nullptr) continue;
            while (floor.terrain_at({end, y}) == terrain) ++end;
            visit(static_cast<std::size_t>(terrain - floor.terrains().data()),
                  anagura::Rect{x, y, end - x, 1});
        }
    }
}

template <class Visit>
void for_each_cell_of(anagura::Rect area, const Visit& visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) visit(anagura::Point{x, y});
    }
}

/// Its place in `cardinals`: north, east, south, west.
constexpr std::size_t heading_of(anagura::Point way) {
    std::size_t heading = 0;
    while (heading < 3 && anagura::cardinals[heading] != way) ++heading;
    return heading;
}

/// For a secret or one-way door: its place in `door_sprite_names`.
constexpr std::size_t door_sprite_of(const anagura::Doorway& door) {
    return door.kind == anagura::DoorKind::secret ? 0 : 1 + heading_of(door.way);
}

/// Terrain that could be walked on shows nothing under a wall.
inline bool shows_terrain(const anagura::Floor& floor, anagura::Point cell) {
    const anagura::Terrain* terrain = floor.terrain_at(cell);
    return terrain != nullptr && terrain->blocks != floor.is_walkable(cell);
}

}  // namespace tool
