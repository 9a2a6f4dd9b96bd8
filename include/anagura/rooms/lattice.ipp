#pragma once

#include <algorithm>
#include <cstdint>

#include "../core/linkage.hpp"
#include "room_sizes.hpp"

namespace anagura {
namespace detail::lattice {

struct Sizes {
    Range width;
    Range height;
    Range gap;
};

inline constexpr int most_in_a_row = 2048;

inline Sizes usual(const RoomLattice& rules) {
    return {rules.width.or_else({3, 7}), rules.height.or_else({3, 7}), rules.gap.or_else({1, 3})};
}

/// The most columns and rows that this many rooms take: a near square, unless `given` columns.
inline Size slots_for(int rooms, Range given) {
    if (given.given()) return {lesser(given.hi, rooms), divide_up(rooms, given.lo)};
    const int columns = rounded_root(rooms);
    return {columns, columns * columns < rooms ? columns + 1 : columns};
}

/// With no count, one row must fit.
inline Size least_slots(const RoomLattice& rules) {
    return slots_for(rules.count.or_else(rules.columns.or_else(1)).hi,
                     rules.count.given() ? rules.columns : rules.columns.or_else(1).hi);
}

inline int most_rooms(const Sizes& sizes, Size map) {
    const auto fit = [&](int space, Range side) {
        return lesser(space / (side.lo + 2 + sizes.gap.lo) + 1, most_in_a_row);
    };
    return fit(map.width, sizes.width) * fit(map.height, sizes.height);
}

inline Range cut_to(Range side, int space) { return {side.lo, lesser(side.hi, space)}; }

/// Visits each room, from the top-left corner on, and returns the size of them all with walls.
template <class Visit>
Size lay_out(const Sizes& sizes, Size slots, int rooms, Size map, Rng rng, const Visit& visit) {
    Size used;
    Point wall;
    for (int first = 0; first < rooms; first += slots.width) {
        wall.x = 0;
        for (int i = first; i < lesser(first + slots.width, rooms); ++i) {
            const Range across = cut_to(sizes.width, map.width - wall.x - 2);
            const Range down = cut_to(sizes.height, map.height - wall.y - 2);
            if (across.hi < across.lo || down.hi < down.lo) break;
            const Size room = rng.size(across, down);
            visit(Rect{wall.x + 1, wall.y + 1, room.width, room.height});
            used = {greater(used.width, wall.x + room.width + 2),
                    greater(used.height, wall.y + room.height + 2)};
            wall.x += room.width + 2 + rng.in(sizes.gap);
        }
        if (wall.x == 0) break;
        wall.y = used.height + rng.in(sizes.gap);
    }
    return used;
}

inline Size extent(const Sizes& sizes, Size slots) {
    const auto length = [&](std::int64_t rooms, Range side) {
        return static_cast<int>(
            lesser(rooms * (side.hi + 2 + sizes.gap.hi) - sizes.gap.hi, max_cells));
    };
    return {length(slots.width, sizes.width), length(slots.height, sizes.height)};
}

inline bool lower(Range& range, Range given, int least) {
    if (given.given() || range.hi <= least) return false;
    range.lo = lesser(range.lo, --range.hi);
    return true;
}

/// Lowers what was left alone until the rooms fit: the asked number, or else two by two.
inline Sizes fitted(const RoomLattice& rules, Size map) {
    Sizes sizes = usual(rules);
    const auto shrink_for = [&](Size slots, int least_side) {
        for (bool lowered = true; lowered;) {
            const Size needed = extent(sizes, slots);
            const bool too_wide = needed.width > map.width;
            const bool too_high = needed.height > map.height;
            lowered = too_wide && lower(sizes.width, rules.width, least_side);
            lowered = (too_high && lower(sizes.height, rules.height, least_side)) || lowered;
            lowered = ((too_wide || too_high) && lower(sizes.gap, rules.gap, 0)) || lowered;
        }
    };
    if (!rules.count.given()) shrink_for({rules.columns.or_else(2).hi, 2}, 3);
    shrink_for(least_slots(rules), 1);
    return sizes;
}

/// Calls `visit(Rect)` with each room of a lattice in the middle of the map: `count` of them, or
/// else rows for as long as rooms fit. It takes the same rolls every time.
template <class Visit>
void for_each_room(const Sizes& sizes, Range count, Range columns, Size map, const Rng& rng,
                   const Visit& visit) {
    const int rooms = count.or_else(max_count).lo;
    const Size slots = count.given() ? slots_for(rooms, columns)
                                     : Size{columns.or_else(most_in_a_row).lo, most_in_a_row};
    const Size used = count.given() ? extent(sizes, slots)
                                    : lay_out(sizes, slots, rooms, map, rng, [](Rect /*room*/) {});
    const Point margin{(map.width - used.width) / 2, (map.height - used.height) / 2};
    lay_out(sizes, slots, rooms, map, rng,
            [&](Rect room) { visit(rect_at(Point{room.x, room.y} + margin, room.size())); });
}

inline bool is_free(const Dungeon& dungeon, Rect room) {
    return dungeon.can_carve(room) && dungeon.is_solid(room.grown(1));
}

/// For a map whose middle is taken: of the rows that would fill it, the free rooms nearest to the
/// middle. Sizes that were left alone give way until there are enough. Returns how many it placed.
inline int place_around_obstacles(const RoomLattice& rules, Dungeon& dungeon, int wanted,
                                  Range columns, Rng& rng) {
    struct Places : Buffer<Rect> {};
    Buffer<Rect>& places = dungeon.scratch<Places>();
    const Size map = dungeon.size();
    Sizes sizes = fitted(rules, map);
    places.reserve(to_size(4 * rules.count.hi + most_rooms(sizes, map)));
    for (bool lowered = true; lowered;) {
        places.clear();
        for_each_room(sizes, {}, columns, map, rng, [&](Rect room) {
            if (is_free(dungeon, room)) places.push_back(room);
        });
        if (places.size() >= to_size(wanted)) break;
        lowered = lower(sizes.width, rules.width, 3);
        lowered = lower(sizes.height, rules.height, 3) || lowered;
        lowered = lower(sizes.gap, rules.gap, 0) || lowered;
        if (lowered) continue;
        lowered = lower(sizes.width, rules.width, 1);
        lowered = lower(sizes.height, rules.height, 1) || lowered;
    }
    const auto rank = [&](Rect room) {
        const Point offset = room.centre() - rect_at({}, map).centre();
        const std::int64_t ring = greater(magnitude(offset.x), magnitude(offset.y));
        return (ring * max_side + room.y) * max_side + room.x;
    };
    std::sort(places.begin(), places.end(), [&](Rect a, Rect b) { return rank(a) < rank(b); });
    places.resize(lesser(places.size(), to_size(wanted)));
    for (const Rect room : places) dungeon.add_room(room, Fit{false, 0});
    return static_cast<int>(places.size());
}

}  // namespace detail::lattice

ANAGURA_DETAIL_BODY Size RoomLattice::size_needed() const {
    using namespace detail::lattice;
    Result result;
    settings(*this, detail::LimitsVisitor{&result});
    if (!result) return {1, 1};
    return extent(usual(*this),
                  count.given() ? slots_for(count.hi, columns) : Size{columns.or_else(3).hi, 3});
}

ANAGURA_DETAIL_BODY Result RoomLattice::validate(Size size) const {
    using namespace detail::lattice;
    if (Result result = detail::validate_sides(width, height, size); !result) return result;
    const Size needed = extent(fitted(*this, size), least_slots(*this));
    if (needed.width <= size.width && needed.height <= size.height) return {};
    return Result::failure(Error::does_not_fit, columns.given() ? "columns" : "count",
                           "{} rooms need a map of {}x{}, and this one is {}x{}",
                           count.or_else(columns).hi, needed.width, needed.height, size.width,
                           size.height);
}

ANAGURA_DETAIL_BODY Result RoomLattice::operator()(Dungeon& dungeon, Rng& rng) const {
    using namespace detail::lattice;
    const Size size = dungeon.size();
    const Sizes sizes = fitted(*this, size);
    const Range rooms = count.given() ? Range{rng.in(count)} : count;
    const Range in_a_row = columns.given() ? Range{rng.in(columns)} : columns;
    dungeon.reserve_rooms(count.given() ? count.hi : most_rooms(sizes, size));
    int free_places = count.lo;
    if (count.given() && (dungeon.has_keep_out() || dungeon.region_count() > 0)) {
        free_places = 0;
        for_each_room(sizes, rooms, in_a_row, size, rng,
                      [&](Rect room) { free_places += static_cast<int>(is_free(dungeon, room)); });
    }
    int placed = 0;
    if (free_places < count.lo && detail::retries(dungeon).repairs_error()) {
        placed = place_around_obstacles(*this, dungeon, rooms.lo, in_a_row, rng);
    } else {
        for_each_room(sizes, rooms, in_a_row, size, rng, [&](Rect room) {
            placed += static_cast<int>(dungeon.add_room(room, Fit{false, 0}));
        });
    }
    const int least = count.or_else(dungeon.region_count() > 0 ? 0 : 1).lo;
    if (placed >= least) return {};
    return detail::too_few_placed(dungeon, placed, least, detail::smallest_of(width, height),
                                  least);
}

}  // namespace anagura
