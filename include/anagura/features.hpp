#pragma once

// What a floor holds besides its tiles.

#include <cstdint>

#include "geometry.hpp"

namespace anagura {

/// One stamped shape. Rooms that touch make one chamber.
struct Room {
    Rect bounds;
    Point anchor;  ///< A floor cell of the room, near its middle.
};

/// A road between two walkable cells, straight from `from` to `bend` and on to `to`. One that had
/// to find a way round has more than one bend, and `bend` is its first.
struct Road {
    Point from;
    Point bend;
    Point to;
    int bends = 0;

    static constexpr Road elbow(Point from, Point to, bool across_first) {
        const Point bend{across_first ? to.x : from.x, across_first ? from.y : to.y};
        return {from, bend, to, from.x != to.x && from.y != to.y ? 1 : 0};
    }
};

enum class MarkerKind : std::uint8_t { start, exit, lock, key, spawn };

struct Marker {
    MarkerKind kind = MarkerKind::spawn;
    Point at;
    int id = 0;  ///< A lock and its key share one, from 0 for A. A spawn's is its kind.

    friend constexpr bool operator==(const Marker& a, const Marker& b) {
        return a.kind == b.kind && a.at == b.at && a.id == b.id;
    }
    friend constexpr bool operator!=(const Marker& a, const Marker& b) { return !(a == b); }
};

}  // namespace anagura
