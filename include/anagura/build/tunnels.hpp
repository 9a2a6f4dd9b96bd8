#pragma once

// Straight roads through a few cells of rock.

#include <optional>

#include "../dungeon.hpp"

namespace anagura::detail {

/// The clean road from the floor at `from` to the next floor that way, if at most `longest` cells
/// of rock lie between.
///
///       # # #
///     f , , , .
///       # # #
inline std::optional<Road> find_tunnel(const Dungeon& dungeon, Point from, Point step,
                                       int longest) {
    Point to = from + step;
    for (int rock = 0; rock < longest && !dungeon.is_walkable(to); ++rock) to = to + step;
    const Road road{from, to, to, 0};
    if (!dungeon.is_walkable(to) || !dungeon.can_add_road(road)) return std::nullopt;
    return road;
}

/// Makes space for a road to each room, and for one more in every so many cells.
inline void reserve_extra_roads(Dungeon& dungeon, int cells_a_road) {
    dungeon.reserve_roads(static_cast<int>(most_rooms(dungeon)) +
                          static_cast<int>(dungeon.size().area() / cells_a_road) + 16);
}

/// The cells between the ends of a straight road.
constexpr Rect rock_of(const Road& tunnel) {
    const Point step = heading(tunnel.from, tunnel.to);
    return Rect::spanning(tunnel.from + step, tunnel.to - step);
}

}  // namespace anagura::detail
