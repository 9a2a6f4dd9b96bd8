#pragma once

#include <utility>

#include "../build/dig_to.hpp"
#include "../core/linkage.hpp"
#include "stair_search.hpp"

namespace anagura {
namespace detail::stairs {

/// Percentages of the floor's longest walk.
struct Aim {
    int sought;  ///< A walk below this is worth another layout, or ends outside the rooms.
    int kept;    ///< Easing the ends out of their corners stops at this.
};

inline constexpr Aim with_free_ends{80, 90};

/// A fixed end may lie in the middle of the map, half of the longest walk from everywhere.
inline constexpr Aim with_fixed_end{50, 55};

/// Down to this percentage, two chambers are better than a longer walk between roads.
inline constexpr int enough_between_chambers = 50;

inline constexpr int most_easing_steps = 6;

inline constexpr int even_odds = 50;

inline Walk longest_walk(const Stairs& rules, StairSearch& search, std::optional<Point> fixed_end,
                         Spot spot) {
    return fixed_end ? search.from_fixed_end(*fixed_end, spot)
                     : search.between_free_ends(spot, rules.min_distance);
}

inline bool is_short(const StairSearch& search, Walk walk, int percent) {
    return walk.length < greater(search.share_of_longest(percent), 1);
}

/// The steps that each end may move. One step brings it at most one nearer to the other.
inline int leeway_of(const Stairs& rules, Walk walk, int length_kept) {
    const int spare = walk.length - greater(rules.min_distance, length_kept);
    return clamped(spare / 2, 0, most_easing_steps);
}

inline std::optional<Point> cell_of(const Dungeon& dungeon, MarkerKind kind) {
    const Marker* const marker = dungeon.find_marker(kind);
    return marker != nullptr ? std::optional<Point>(marker->at) : std::nullopt;
}

inline Result no_floor() {
    return Result::failure(Error::bad_order, "",
                           "there is no floor; put a room policy before this step");
}

inline Result hold_to_distance(const Stairs& rules, Walk walk) {
    if (walk.length >= greater(rules.min_distance, 1)) return {};
    if (walk.length <= 0) {
        return Result::failure(Error::unlucky, rules.start ? "start" : "min_distance",
                               "no free cell is far enough from the start to be the exit");
    }
    return Result::failure(Error::unlucky, "min_distance",
                           "the longest walk found is {} steps, {} short of {}", walk.length,
                           rules.min_distance - walk.length, rules.min_distance);
}

inline Result pin_start(const Stairs& rules, Dungeon& dungeon) {
    const Point cell = rules.start.value_or(Point{});
    const auto refuse = [&](Error code, const auto& pattern) {
        return Result::failure(code, "start", pattern, cell.x, cell.y);
    };
    if (const std::optional<Point> given = cell_of(dungeon, MarkerKind::start)) {
        if (*given == cell) return {};
        return refuse(Error::does_not_fit, "cannot be ({}, {}): the floor already has a start");
    }
    if (dungeon.is_solid(dungeon.interior())) return no_floor();
    reserve_for_searches(dungeon);
    if (marker_at(dungeon, cell) != nullptr) {
        return refuse(Error::unlucky, "({}, {}) already holds a marker");
    }
    const bool on_door = dungeon.tile_at(cell) == Tile::door;
    if (on_door ? !dungeon.carve(cell, Tile::floor)
                : !dungeon.is_walkable(cell) && !dig_to(dungeon, cell)) {
        return refuse(Error::unlucky, "({}, {}) is kept out, or no clean road reaches it");
    }
    dungeon.add_marker({MarkerKind::start, cell});
    return {};
}

}  // namespace detail::stairs

ANAGURA_DETAIL_BODY Result Stairs::validate(Size size) const {
    const Rect interior = Rect{0, 0, size.width, size.height}.grown(-1);
    if (start && !interior.contains(*start)) {
        return Result::failure(Error::does_not_fit, "start",
                               "({}, {}) is not inside the rim of a {}x{} map", start->x, start->y,
                               size.width, size.height);
    }
    if (interior.empty() || interior.size().area() < 2) {
        return Result::failure(Error::does_not_fit, "size", "two stairs do not fit a {}x{} map",
                               size.width, size.height);
    }
    if (min_distance >= interior.size().area()) {
        return Result::failure(Error::does_not_fit, "min_distance",
                               "{} steps do not fit a {}x{} map", min_distance, size.width,
                               size.height);
    }
    return {};
}

ANAGURA_DETAIL_BODY Result Stairs::operator()(Dungeon& dungeon, Rng& rng) const {
    using namespace detail::stairs;
    dungeon.reserve_markers(2);
    if (start) {
        if (Result result = pin_start(*this, dungeon); !result) return result;
    }
    const std::optional<Point> given_start = cell_of(dungeon, MarkerKind::start);
    const std::optional<Point> given_exit = cell_of(dungeon, MarkerKind::exit);
    const std::optional<Point> given = given_start ? given_start : given_exit;

    detail::StairSearch search(dungeon);
    const std::optional<Point> first = given ? given : search.any_floor(rng);
    if (!first) return no_floor();
    if (!search.start_at(*first)) return detail::split_floor();
    if (given_start && given_exit)
        return hold_to_distance(*this, search.between(*given_start, *given_exit));
    if (!given) search.survey(rng);

    const Aim aim = given ? with_fixed_end : with_free_ends;
    detail::Walk walk = longest_walk(*this, search, given, detail::Spot::room);
    if (is_short(search, walk, aim.sought) && search.has_two_chambers() &&
        detail::retries(dungeon).holds_out_for(detail::Wish::distant_stairs)) {
        return Result::failure(Error::unlucky, "", "no two chambers are far enough apart");
    }
    const int enough = search.has_two_chambers() ? enough_between_chambers : aim.sought;
    for (const detail::Spot spot : {detail::Spot::dead_end, detail::Spot::road}) {
        if (is_short(search, walk, enough)) walk = longest_walk(*this, search, given, spot);
    }
    if (Result result = hold_to_distance(*this, walk); !result) return result;

    const int leeway = leeway_of(*this, walk, search.share_of_longest(aim.kept));
    walk.to = search.eased(walk.to, leeway, rng);
    if (!given) walk.from = search.eased(walk.from, leeway, rng);
    if (given ? !given_start : rng.chance(even_odds)) std::swap(walk.from, walk.to);
    if (!given_start) dungeon.add_marker({MarkerKind::start, walk.from});
    if (!given_exit) dungeon.add_marker({MarkerKind::exit, walk.to});
    return {};
}

}  // namespace anagura
