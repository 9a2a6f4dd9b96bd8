#pragma once

// What the room policies share about sides and counts.

#include <cstdint>

#include "../build/mask.hpp"
#include "../core/geometry.hpp"
#include "../core/result.hpp"
#include "../core/setting.hpp"
#include "../dungeon.hpp"

namespace anagura::detail {

/// 5..9, or less on a map side too short for two such rooms.
constexpr Range usual_sides(int map_side) {
    const int space = map_side - 2;
    const int hi = clamped(space * 2 / 5, lesser(space, 3), 9);
    return {greater((hi + 1) / 2, lesser(hi, 3)), hi};
}

constexpr Size smallest_of(Range width, Range height) {
    return {width.or_else(1).lo, height.or_else(1).lo};
}

/// Refuses rooms whose largest size, with `margin` cells around in all, is more than the map.
inline Result validate_sides(Range width, Range height, Size size, int margin = 2) {
    if (Result result = validate_interior(size); !result) return result;
    const int widest = width.or_else(1).hi;
    const int tallest = height.or_else(1).hi;
    if (widest > size.width - margin) {
        return Result::failure(Error::does_not_fit, "width", "{} does not fit a map {} wide",
                               widest, size.width);
    }
    if (tallest > size.height - margin) {
        return Result::failure(Error::does_not_fit, "height", "{} does not fit a map {} high",
                               tallest, size.height);
    }
    return {};
}

/// How many columns and rows of rooms fit with `gap` cells of rock between.
constexpr Size packing(Size map, Size room, int gap = 1) {
    return {(map.width - 2 + gap) / (room.width + gap),
            (map.height - 2 + gap) / (room.height + gap)};
}

/// Lowers the sides until `count` rooms fit apart, and returns whether they do. A side that was
/// given stays within its range, and gives way last.
inline bool shrink_to_fit(Range& width, Range& height, Range given_width, Range given_height,
                          Size map, int count, int gap = 1) {
    const auto fits = [&] { return packing(map, {width.hi, height.hi}, gap).area() >= count; };
    const auto shrink = [&](int least_width, int least_height) {
        while (!fits() && (width.hi > least_width || height.hi > least_height)) {
            const bool narrow =
                height.hi <= least_height || (width.hi > least_width && width.hi >= height.hi);
            Range& side = narrow ? width : height;
            side.lo = lesser(side.lo, --side.hi);
        }
    };
    for (const int least : {3, 1}) {
        shrink(given_width.or_else(least).hi, given_height.or_else(least).hi);
        shrink(given_width.or_else(least).lo, given_height.or_else(least).lo);
    }
    return fits();
}

inline Result too_many_rooms(const char* setting, int count, Size room, Size map, int gap = 1) {
    if (gap > 1 && count <= packing(map, room).area()) {
        return Result::failure(Error::does_not_fit, "gap",
                               "{} rooms do not fit a {}x{} map with {} cells between", count,
                               map.width, map.height, gap);
    }
    return Result::failure(Error::does_not_fit, setting,
                           "{} separate rooms of at least {}x{} do not fit a {}x{} map", count,
                           room.width, room.height, map.width, map.height);
}

/// `apart` of the rooms, each at least `smallest`, may not overlap.
inline Result too_few_placed(Dungeon& dungeon, int placed, int count, Size smallest, int apart) {
    if (mask_rules_out(dungeon, smallest, apart)) {
        return Result::failure(Error::does_not_fit, "count",
                               "the mask leaves no space for {} rooms of at least {}x{}", apart,
                               smallest.width, smallest.height);
    }
    // Over many rooms luck evens out, so starting over again and again would only take time.
    const bool hopeless =
        count - placed > 50 && !retries(dungeon).holds_out_for(Wish::missing_rooms);
    return Result::failure(hopeless ? Error::shortfall : Error::unlucky, "count",
                           "only {} of {} rooms found a place", placed, count);
}

}  // namespace anagura::detail
