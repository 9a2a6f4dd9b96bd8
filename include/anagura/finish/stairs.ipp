#pragma once

#include <utility>

#include "../build/dig_to.hpp"
#include "../build/mask.hpp"
#include "../core/linkage.hpp"
#include "more_stairs.hpp"
#include "pinned_room.hpp"
#include "stair_search.hpp"

namespace anagura {
namespace detail::stairs {

/// Percentages of the floor's longest walk.
struct Aim {
    int sought;  ///< A walk below this is worth another layout, or ends outside the rooms.
    int kept;    ///< Easing the ends out of their corners stops at this.
};
inline constexpr Aim with_free_ends{promised_walk, 90};
/// A fixed end may lie in the middle of the map, half of the longest walk from everywhere.
inline constexpr Aim with_fixed_end{50, 55};
/// Percentages of the longest walk from a fixed end.
inline constexpr Aim from_fixed_end{promised_walk, 90};
/// Down to this percentage, two chambers are better than a longer walk between roads.
inline constexpr int enough_between_chambers = 50;
/// Under this percentage of the longest walk found, the true longest is worth a search.
inline constexpr int close_call = 89;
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

inline std::optional<Point> cell_of(const Floor& floor, MarkerKind kind) {
    const Marker* const marker = floor.find_marker(kind);
    return marker != nullptr ? std::optional<Point>(marker->at) : std::nullopt;
}

inline Result too_near() {
    return Result::failure(Error::unlucky, "", "no two chambers are far enough apart");
}

inline Result hold_to_distance(const Stairs& rules, Dungeon& dungeon, Walk walk) {
    if (walk.length >= greater(rules.min_distance, 1)) return {};
    if (walk.length <= 0) {
        return Result::failure(Error::unlucky, rules.start ? "start" : "min_distance",
                               "no free cell is far enough from the start to be the exit");
    }
    if (mask_leaves_under(dungeon, std::int64_t{rules.min_distance} + 1)) {
        return Result::failure(Error::does_not_fit, "min_distance",
                               "{} steps do not fit what the mask leaves", rules.min_distance);
    }
    return Result::failure(Error::unlucky, "min_distance",
                           "the longest walk found is {} steps, {} short of {}", walk.length,
                           rules.min_distance - walk.length, rules.min_distance);
}

/// Whether a start here would stand on a road, though the floor has rooms.
inline bool misses_the_rooms(const Dungeon& dungeon, Point cell) {
    return !dungeon.rooms().empty() && dungeon.tile_at(cell) != Tile::room_floor &&
           dungeon.can_carve(cell) && dungeon.plan().empty();
}

/// False if another layout would be better.
inline bool give_start_a_room(Dungeon& dungeon, Point cell, Rng& rng) {
    std::optional<Rect> room = find_room_around(dungeon, cell, false, rng);
    if (!room && retries(dungeon).holds_out_for(Wish::separate_room)) return false;
    if (!room) room = find_room_around(dungeon, cell, true, rng);
    return room ? open_room_over(dungeon, *room, rng)
                : !retries(dungeon).holds_out_for(Wish::start_in_room);
}

inline Result pin_start(Point cell, Dungeon& dungeon, Rng& rng) {
    const auto refuse = [&](Error code, const auto& pattern) {
        return Result::failure(code, "start", pattern, cell.x, cell.y);
    };
    if (const std::optional<Point> given = cell_of(dungeon, MarkerKind::start)) {
        if (*given == cell) return {};
        return refuse(Error::does_not_fit, "cannot be ({}, {}): the floor already has a start");
    }
    if (dungeon.is_solid(dungeon.interior())) return no_floor();
    if (is_masked(dungeon, cell))
        return refuse(Error::does_not_fit, "({}, {}) lies under the mask");
    reserve_for_searches(dungeon);
    dungeon.reserve_rooms(1);
    if (dungeon.marker_at(cell) != nullptr)
        return refuse(Error::unlucky, "({}, {}) already holds a marker");
    const Zone* const zone = dungeon.zone_at(cell);
    if ((zone != nullptr && zone->reserved) ||
        (!dungeon.plan().empty() && dungeon.tile_at(cell) != Tile::room_floor)) {
        return refuse(Error::unlucky, "({}, {}) is reserved, or in none of the plan's rooms");
    }
    if (retries(dungeon).is_repairing() && misses_the_rooms(dungeon, cell) &&
        !give_start_a_room(dungeon, cell, rng)) {
        return refuse(Error::unlucky, "no room fits round ({}, {})");
    }
    const std::optional<Doorway> doorway = dungeon.doorway_at(cell);
    if (doorway ? !dungeon.carve(doorway->cells, Tile::floor)
                : !dungeon.is_walkable(cell) && !dig_to(dungeon, cell)) {
        retries(dungeon).repairs_error();
        return refuse(Error::unlucky, "({}, {}) is kept out, or no clean road reaches it");
    }
    if (misses_the_rooms(dungeon, cell)) retries(dungeon).note_fault();
    dungeon.add_marker({MarkerKind::start, cell});
    return {};
}

/// Whether the two are in different drawings, which another layout would put elsewhere.
inline bool can_move_apart(const Dungeon& dungeon, Point start, Point exit_cell) {
    for (const Room& room : dungeon.rooms()) {
        if (room.bounds.contains(start) && room.bounds.contains(exit_cell)) return false;
    }
    return dungeon.is_kept_out(start) && dungeon.is_kept_out(exit_cell) && dungeon.plan().empty();
}

inline Result judge_given_ends(const Stairs& rules, Dungeon& dungeon, StairSearch& search,
                               Point start, Point exit_cell, Rng& rng) {
    const Walk walk = search.between(start, exit_cell);
    Result result = hold_to_distance(rules, dungeon, walk);
    if (!result || !retries(dungeon).minds_faults() || !can_move_apart(dungeon, start, exit_cell))
        return result;
    search.learn_longest(rng);
    if (is_short(search, walk, with_free_ends.sought) &&
        retries(dungeon).holds_out_for(Wish::distant_drawings))
        return too_near();
    return result;
}

/// Edition 1 held the other end to the floor's longest walk alone, which is far too little where
/// the fixed end lies at a side. False if another layout would be better.
inline bool stretch_from_fixed_end(const Stairs& rules, Dungeon& dungeon, StairSearch& search,
                                   Walk& walk, int leeway, Rng& rng) {
    const int sought = search.share_of_first_sweep(from_fixed_end.sought);
    if (walk.length - leeway >= sought || !retries(dungeon).minds_faults()) return true;
    if (search.between(walk.from, walk.to).length >= sought || !retries(dungeon).repairs_fault())
        return true;
    for (const Spot spot : {Spot::room, Spot::dead_end, Spot::road}) {
        if (spot == Spot::dead_end && search.has_two_chambers() &&
            retries(dungeon).holds_out_for(Wish::distant_stairs))
            return false;
        const Walk longer = search.from_fixed_end(walk.from, spot);
        if (longer.length < greater(sought, rules.min_distance) ||
            is_short(search, longer, with_fixed_end.sought))
            continue;
        walk.to = search.eased(longer.to,
                               leeway_of(rules, longer,
                                         greater(search.share_of_first_sweep(from_fixed_end.kept),
                                                 search.share_of_longest(with_fixed_end.kept))),
                               rng);
        break;
    }
    return true;
}

/// Finds both ends, or the one that is not `given`. That one stays `walk.from`.
inline Result find_far_ends(const Stairs& rules, Dungeon& dungeon, StairSearch& search,
                            std::optional<Point> given, Walk& walk, Rng& rng) {
    if (!given) search.survey(rng);
    const Aim aim = given ? with_fixed_end : with_free_ends;
    walk = longest_walk(rules, search, given, Spot::room);
    if (is_short(search, walk, aim.sought) && search.has_two_chambers() &&
        retries(dungeon).holds_out_for(Wish::distant_stairs)) {
        return too_near();
    }
    const int enough = search.has_two_chambers() ? enough_between_chambers : aim.sought;
    for (const Spot spot : {Spot::dead_end, Spot::road}) {
        if (is_short(search, walk, enough)) walk = longest_walk(rules, search, given, spot);
    }
    if (Result result = hold_to_distance(rules, dungeon, walk); !result) return result;

    const int leeway = leeway_of(rules, walk, search.share_of_longest(aim.kept));
    walk.to = search.eased(walk.to, leeway, rng);
    if (given)
        return stretch_from_fixed_end(rules, dungeon, search, walk, leeway, rng) ? Result{}
                                                                                 : too_near();
    workshop(dungeon).has_distant_stairs = true;
    walk.from = search.eased(walk.from, leeway, rng);
    if (rng.chance(even_odds)) std::swap(walk.from, walk.to);
    // Edition 1 trusted its first few sweeps.
    const bool is_close = walk.length - 2 * leeway < search.share_of_longest(close_call);
    if (!search.is_in_doubt() || !is_close || !retries(dungeon).minds_faults()) return {};
    walk = search.between(walk.from, walk.to);
    search.look_harder(walk);
    if (!is_short(search, walk, promised_walk)) return {};
    return retries(dungeon).holds_out_for(Wish::surely_distant_stairs) ? too_near() : Result{};
}

inline Result place_first_two(const Stairs& rules, Dungeon& dungeon, Rng& rng) {
    const std::optional<Point> given_start = cell_of(dungeon, MarkerKind::start);
    const std::optional<Point> given_exit = cell_of(dungeon, MarkerKind::exit);
    const std::optional<Point> given = given_start ? given_start : given_exit;

    StairSearch search(dungeon);
    if (retries(dungeon).is_repairing() &&
        retries(dungeon).has_come_to(LastResort::stairs_off_gates))
        search.keep_off_gates();
    const std::optional<Point> first = given ? given : search.any_floor(rng);
    if (!first) return no_floor();
    if (!search.start_at(*first)) return split_floor();
    if (given_start && given_exit)
        return judge_given_ends(rules, dungeon, search, *given_start, *given_exit, rng);

    Walk walk;
    if (rules.placement == StairPlacement::random) {
        walk = MoreStairs(dungeon, rules.min_distance, rng).random_walk(given);
        if (Result result = hold_to_distance(rules, dungeon, walk); !result) return result;
    } else if (Result result = find_far_ends(rules, dungeon, search, given, walk, rng); !result) {
        return result;
    }
    if (given_exit) std::swap(walk.from, walk.to);
    if (!given_start) dungeon.add_marker({MarkerKind::start, walk.from});
    if (!given_exit) dungeon.add_marker({MarkerKind::exit, walk.to});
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
    if (interior.size().area() <= exits) {
        return Result::failure(Error::does_not_fit, "exits", "{} do not fit a {}x{} map", exits,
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
    dungeon.reserve_markers(1 + exits);
    if (start) {
        if (Result result = pin_start(*start, dungeon, rng); !result) return result;
    }
    if (Result result = place_first_two(*this, dungeon, rng); !result || exits == 1) return result;
    const int placed = detail::MoreStairs(dungeon, min_distance, rng)
                           .add_exits(exits, placement == StairPlacement::random);
    if (placed == exits) return {};
    return Result::failure(Error::unlucky, "exits", "only {} of {} found a free cell", placed,
                           exits);
}

}  // namespace anagura
