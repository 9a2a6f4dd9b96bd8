#pragma once

// What RoomSplit and RoomAccretion share: both keep a wall around every room.

#include <cstdint>

#include "../build/places.hpp"
#include "../build/read_ahead.hpp"
#include "../dungeon.hpp"
#include "room_sizes.hpp"
#include "shapes.hpp"

namespace anagura::detail {

inline constexpr Fit walled_off{false, 0};

template <class Policy>
Result validate_separate_rooms(const Policy& policy, Size size) {
    if (Result result = policy.shapes.validate(); !result) return result;
    if (Result result = validate_sides(policy.width, policy.height, size); !result) return result;
    const Size smallest = smallest_of(policy.width, policy.height);
    const int least = policy.count.or_else(1).lo;
    if (least <= packing(size, smallest).area()) return {};
    return too_many_rooms("count", least, smallest, size);
}

/// The most rooms that the policy's sides allow on a map.
template <class Policy>
int most_separate_rooms(const Policy& policy, Size size) {
    const Size smallest = smallest_of(policy.width, policy.height);
    return static_cast<int>(packing(size, smallest).area());
}

/// Adds a room of this size wherever there is rock for it.
inline bool add_room_anywhere(Dungeon& dungeon, Size size, const Shapes& shapes, Rng& rng) {
    return try_places(corners_in(dungeon.interior(), size), rng, [&](Point corner) {
        const Rect bounds = rect_at(corner, size);
        return dungeon.is_solid(bounds.grown(1)) &&
               add_room(dungeon, shapes.pick(bounds, rng), walled_off);
    });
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
