#pragma once

#include <cstdint>

#include "../build/connect.hpp"
#include "../core/linkage.hpp"
#include "room_tree.hpp"

namespace anagura {
namespace detail::road_tree {

/// Where a road leaves one room and enters the other, along one axis: the same place if they
/// face each other, else a little way in from their nearer ends.
///
///     a a , , b b       a a
///     a a     b b       a a , , ,
///                             b b b
inline Range ends(Range a, Range b, std::uint64_t bits) {
    const int lo = greater(a.lo, b.lo);
    const int hi = lesser(a.hi, b.hi);
    const int off_corner = static_cast<int>(hi - lo >= 2);
    const int lane = lo + off_corner + scale(bits, hi - lo + 1 - 2 * off_corner);
    const int from = clamped(either(a.lo < b.lo, a.hi - 1, a.lo + 1), a.lo, a.hi);
    const int to = clamped(either(a.lo < b.lo, b.lo + 1, b.hi - 1), b.lo, b.hi);
    return {either(lo <= hi, lane, from), either(lo <= hi, lane, to)};
}

inline void join(Dungeon& dungeon, const Room& from, const Room& to, Rng& rng) {
    const Rect a = from.bounds;
    const Rect b = to.bounds;
    const std::uint64_t bits = rng();
    const Range x = ends({a.x, a.right() - 1}, {b.x, b.right() - 1}, bits);
    const Range y = ends({a.y, a.bottom() - 1}, {b.y, b.bottom() - 1}, bits >> 32);
    const Road path = Road::elbow({x.lo, y.lo}, {x.hi, y.hi}, (bits & 1) != 0);
    const bool arrived = dungeon.interior().contains(path.from) &&
                         dungeon.interior().contains(path.to) &&
                         dungeon.add_road_along(path, dungeon.region_at(from.anchor)) &&
                         b.contains(dungeon.roads().back().to);
    // Other regions on the way take a road each. What is left after a few goes to connect_all.
    for (int roads = 0; !arrived && roads < 8; ++roads) {
        if (!dig_toward(dungeon, from, to, rng)) return;
    }
}

}  // namespace detail::road_tree

ANAGURA_DETAIL_BODY Result RoadTree::validate(Size size) const {
    return detail::validate_road_width(width, size);
}

ANAGURA_DETAIL_BODY Result RoadTree::operator()(Dungeon& dungeon, Rng& rng) const {
    using namespace detail::road_tree;
    detail::workshop(dungeon).has_roads(width);
    return dig_at_width(dungeon, width, [&](Dungeon& map) {
        map.scratch<detail::RoomTree>().for_each_pair(
            map, rng, [&](const Room& a, const Room& b) { join(map, a, b, rng); });
    });
}

}  // namespace anagura
