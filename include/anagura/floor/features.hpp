#pragma once

// What a floor holds besides its tiles.

#include <cstdint>

#include "../core/geometry.hpp"

namespace anagura {

/// One stamped shape. Rooms that touch make one chamber.
struct Room {
    Rect bounds;
    Point anchor;  ///< A floor cell of the room, near its middle.
};

/// What a new room may touch.
struct Fit {
    bool overlap = true;  ///< False keeps a wall between the room and all other floor.
    int min_regions = 0;  ///< Refuses a room that would leave fewer separate regions than this.
};

/// A road between two walkable cells, straight from `from` to `bend` and on to `to`. One that had
/// to find a way round has more than one bend, and `bend` is its first.
struct Road {
    Point from;
    Point bend;
    Point to;
    int bends = 0;

    static constexpr Road elbow(Point from, Point to, bool across_first) {
        const Point bend{detail::either(across_first, to.x, from.x),
                         detail::either(across_first, from.y, to.y)};
        return {from, bend, to,
                static_cast<int>(from.x != to.x) & static_cast<int>(from.y != to.y)};
    }

    /// The two legs of an elbow. Both hold the bend.
    [[nodiscard]] constexpr Rect across() const {
        return Rect::spanning({from.x, bend.y}, {to.x, bend.y});
    }
    [[nodiscard]] constexpr Rect down() const {
        return Rect::spanning({bend.x, from.y}, {bend.x, to.y});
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
