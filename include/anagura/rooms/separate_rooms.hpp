#pragma once

// What the room policies share about keeping rock between rooms.

#include <cstdint>

#include "../build/places.hpp"
#include "../build/read_ahead.hpp"
#include "../dungeon.hpp"
#include "room_sizes.hpp"
#include "shapes.hpp"

namespace anagura::detail {

inline constexpr Fit walled_off{false, 0};

template <class Policy>
Result validate_separate_rooms(const Policy& policy, Size size, int gap = 1) {
    if (Result result = policy.shapes.validate(); !result) return result;
    if (Result result = validate_sides(policy.width, policy.height, size); !result) return result;
    const Size smallest = smallest_of(policy.width, policy.height);
    const int least = policy.count.or_else(1).lo;
    if (least <= packing(size, smallest, gap).area()) return {};
    return too_many_rooms("count", least, smallest, size, gap);
}

/// The most rooms that the policy's sides allow on a map.
template <class Policy>
int most_separate_rooms(const Policy& policy, Size size, int gap = 1) {
    const Size smallest = smallest_of(policy.width, policy.height);
    return static_cast<int>(packing(size, smallest, gap).area());
}

/// Adds a room of this size wherever there is rock for it.
inline bool add_room_anywhere(Dungeon& dungeon, Size size, const Shapes& shapes, Rng& rng,
                              int gap = 1) {
    return try_places(corners_in(dungeon.interior(), size), rng, [&](Point corner) {
        const Rect bounds = rect_at(corner, size);
        return dungeon.is_solid(bounds.grown(gap)) &&
               add_room(dungeon, shapes.pick(bounds, rng), walled_off);
    });
}

/// Whether all floor within `gap` of a new room would be part of its chamber. From each such cell,
/// a step toward the room must stay on floor.
///
///     r r . .    but not    r r # .
inline bool keeps_gap(const Dungeon& dungeon, const Outline& room, int gap) {
    const Rect around = room.bounds.grown(gap).intersection(dungeon.interior());
    if (dungeon.is_solid(around)) return true;
    const auto is_room = [&](Point cell) {
        return room.bounds.contains(cell) && room.covers(cell);
    };
    const auto is_floor = [&](Point cell) { return dungeon.is_walkable(cell) || is_room(cell); };
    bool keeps = true;
    for_each_cell(around, [&](Point cell) {
        if (!keeps || !dungeon.is_walkable(cell) || is_room(cell)) return;
        const Point step =
            heading(cell, room.shape == Shape::rectangle ? room.bounds.nearest_to(cell)
                                                         : room.bounds.centre());
        keeps = (step.x != 0 && is_floor(cell + Point{step.x, 0})) ||
                (step.y != 0 && is_floor(cell + Point{0, step.y}));
    });
    return keeps;
}

/// On a map larger than the cache, starts fetching the part where work comes next.
inline void fetch_ahead(const Dungeon& dungeon, Rect area) {
    if (!ReadAhead::pays_off(dungeon.size())) return;
    area = area.intersection(dungeon.interior());
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); x += 32) dungeon.prefetch({x, y});
    }
}

}  // namespace anagura::detail
