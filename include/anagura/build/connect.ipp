#pragma once

#include <cstddef>
#include <cstdint>

#include "../core/buffer.hpp"
#include "../core/linkage.hpp"
#include "../core/setting.hpp"
#include "far_search.hpp"
#include "route_search.hpp"

namespace anagura {
namespace detail {

/// A clean route is sought this far around before an untidy one is taken.
inline constexpr int clean_search_radius = 48;

inline void dig_route(Dungeon& dungeon, const Buffer<Point>& route) {
    Road road{route.back(), route.front(), route.front(), 0};
    for (std::size_t i = 1; i + 1 < route.size(); ++i) {
        if (route[i] - route[i - 1] == route[i + 1] - route[i]) continue;
        road.bend = route[i];
        ++road.bends;
    }
    dungeon.carve_path(route.data(), route.size());
    dungeon.record_road(road);
}

struct RegionStarts {
    Buffer<Point> cells;
    Buffer<std::uint8_t> seen;
};

/// One cell of each region.
inline const Buffer<Point>& region_starts(Dungeon& dungeon) {
    auto& starts = dungeon.scratch<RegionStarts>();
    starts.cells.clear();
    starts.seen.clear();
    static_cast<void>(dungeon.region_count());
    const Size size = dungeon.size();
    for (int y = 0; y < size.height; y += 32) {
        const Rect band{0, y, size.width, lesser(32, size.height - y)};
        for_each_patch(dungeon.tiles(), band, [&](Point cell) {
            const auto region = to_size(dungeon.region_at(cell));
            if (region >= starts.seen.size()) starts.seen.resize(region + 1);
            if (std::exchange(starts.seen[region], std::uint8_t{1}) == 0)
                starts.cells.push_back(cell);
        });
    }
    return starts.cells;
}

ANAGURA_DETAIL_BODY void reserve_for_searches(Dungeon& dungeon) {
    constexpr int side = 2 * clean_search_radius + 3;
    const std::int64_t cells = dungeon.size().area();
    dungeon.scratch<RouteSearch>().reserve(lesser<std::int64_t>(cells, std::int64_t{side} * side));
    auto& starts = dungeon.scratch<RegionStarts>();
    starts.cells.reserve(64);
    starts.seen.reserve(to_size(cells / 8) + 16);
}

ANAGURA_DETAIL_BODY void reserve_for_keep_out(Dungeon& dungeon) {
    workshop(dungeon).links.ground.reserve_keep_out();
    dungeon.scratch<FarSearch>().reserve(dungeon.size());
}

}  // namespace detail

ANAGURA_DETAIL_BODY bool link_nearest(Dungeon& dungeon, Point cell, bool must_be_clean) {
    detail::workshop(dungeon).links.mend_pinches();
    if (dungeon.region_count() < 2 || !dungeon.is_walkable(cell)) return false;
    const int region = dungeon.region_at(cell);
    auto& search = dungeon.scratch<detail::RouteSearch>();
    const auto dig_within = [&](Rect area, bool clean) {
        if (!search.find(dungeon, region, area.intersection(dungeon.interior()), clean))
            return false;
        detail::dig_route(dungeon, search.route());
        return true;
    };
    const auto dig_around = [&](Rect middle) {
        Rect area;
        for (int radius = 6; radius <= detail::clean_search_radius; radius *= 2) {
            area = middle.grown(radius);
            if (dig_within(area, true)) return true;
            if (area.encloses(dungeon.interior())) break;
        }
        return !must_be_clean && dig_within(area, false);
    };
    const Rect here{cell.x, cell.y, 1, 1};
    if (dig_around(here)) return true;
    const Rect searched = here.grown(detail::clean_search_radius);
    if (searched.encloses(dungeon.interior())) return false;
    const Rect gap = dungeon.scratch<detail::FarSearch>().find_gap(dungeon, cell);
    return !gap.empty() && !searched.encloses(gap) && dig_around(gap);
}

namespace detail {

/// An elbow that leaves `room` at a right angle, by a side that faces `goal`.
///
///     . . . , , ,          . . . ,
///     . . .     ,    not   . . . ,
///               g                g
ANAGURA_DETAIL_INLINE Road elbow_from(Rect room, Point goal, std::uint64_t roll) {
    const Point facing = room.nearest_to(goal);
    // A bend right outside the room would run along its side.
    const int can_cross = static_cast<int>(magnitude(goal.x - facing.x) > 1);
    const int can_descend = static_cast<int>(magnitude(goal.y - facing.y) > 1);
    const int coin = static_cast<int>(roll >> 32) & 1;
    const bool across = (can_cross == can_descend ? coin : can_cross) != 0;
    const int lane = scale(roll, either(across, room.height, room.width));
    return Road::elbow(
        {either(across, facing.x, room.x + lane), either(across, room.y + lane, facing.y)}, goal,
        across);
}

ANAGURA_DETAIL_BODY bool dig_from(Dungeon& dungeon, int region, const Room& from, const Room& to,
                                  Rng& rng) {
    constexpr int elbows_tried = 12;
    Point goal = to.anchor;
    for (int tried = 0; tried < elbows_tried; ++tried) {
        Road path = elbow_from(from.bounds, goal, rng());
        // The side of a room that is not a rectangle may be rock.
        if (tried >= elbows_tried / 2 && dungeon.region_at(path.from) != region) {
            path = Road::elbow(from.anchor, goal, path.bend.y == path.from.y);
        }
        if (dungeon.add_road_along(path, region)) return true;
        goal = rng.in(to.bounds);
    }
    return link_nearest(dungeon, from.anchor, true);
}

}  // namespace detail

ANAGURA_DETAIL_BODY bool dig_toward(Dungeon& dungeon, const Room& from, const Room& to, Rng& rng) {
    detail::workshop(dungeon).links.mend_pinches();
    const int region = dungeon.region_at(from.anchor);
    if (region < 0 || region == dungeon.region_at(to.anchor)) return false;
    return detail::dig_from(dungeon, region, from, to, rng);
}

namespace detail {

/// One link from each region. Returns a cell of a region that found none, or null.
inline const Point* link_each_region(Dungeon& dungeon, bool must_be_clean) {
    const Buffer<Point>& starts = region_starts(dungeon);
    const Point* stuck = nullptr;
    for (const Point& start : starts) {
        if (dungeon.region_count() == 1) return nullptr;
        const int region = dungeon.region_at(start);
        if (region < 0 || region == dungeon.region_at(starts.front())) continue;
        if (link_nearest(dungeon, start, must_be_clean)) continue;
        stuck = &start;
        if (!must_be_clean) break;
    }
    return stuck;
}

}  // namespace detail

ANAGURA_DETAIL_BODY Result connect_all(Dungeon& dungeon) {
    detail::reserve_for_searches(dungeon);
    detail::workshop(dungeon).links.mend_pinches();
    // A second round finds the clean ways that the first one's roads opened.
    for (int round = 0; round < 2 && dungeon.region_count() > 1; ++round) {
        const int before = dungeon.region_count();
        detail::link_each_region(dungeon, true);
        if (dungeon.region_count() == before) break;
    }
    if (dungeon.region_count() <= 1) return {};
    // A larger map would have such a place in every layout.
    const bool may_be_luckier = dungeon.size().area() <= Size{512, 512}.area();
    if (may_be_luckier && detail::retries(dungeon).holds_out_for(detail::Wish::clean_roads))
        return Result::failure(Error::unlucky, "", "no clean road joins two regions");
    // Only mending a pinch beside kept-out cells can undo a link.
    for (int round = 0; round < 4 && dungeon.region_count() > 1; ++round) {
        if (const Point* stuck = detail::link_each_region(dungeon, false)) {
            return Result::failure(Error::unlucky, "",
                                   "kept-out cells leave no way to the floor at ({}, {})", stuck->x,
                                   stuck->y);
        }
    }
    if (dungeon.region_count() <= 1) return {};
    return Result::failure(Error::unlucky, "", "kept-out cells leave {} regions apart",
                           dungeon.region_count());
}

}  // namespace anagura
