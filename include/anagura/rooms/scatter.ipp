#pragma once

#include "../core/linkage.hpp"
#include "room_sizes.hpp"
#include "scatterer.hpp"

namespace anagura {
namespace detail::scatter {

inline Size smallest(const RoomScatter& rules) { return smallest_of(rules.width, rules.height); }

/// Less than was planned will do, unless it falls short of a setting that was given.
inline Result settle_for(const RoomScatter& rules, int placed, int planned, Dungeon& dungeon) {
    if (placed < planned && (rules.count.given() || dungeon.region_count() == 0)) {
        return too_few_placed(dungeon, placed, planned, smallest(rules),
                              rules.overlap ? 1 : rules.count.or_else(1).lo);
    }
    if (dungeon.region_count() >= rules.min_chambers) return {};
    return Result::failure(Error::unlucky, "min_chambers", "only {} of {} chambers fit",
                           dungeon.region_count(), rules.min_chambers);
}

inline int margin(const RoomScatter& rules) {
    return rules.placement == Placement::classic ? classic_margin + 1 : 2;
}

inline int most_apart(const RoomScatter& rules, Size size) {
    return static_cast<int>(packing(size, smallest(rules), rules.gap).area());
}

/// Refuses a request that would stamp the map over so often that it seems to hang.
inline Result validate_work(const RoomScatter& rules, Size size) {
    if (!rules.count.given() || !rules.overlap) return {};
    const std::int64_t cell_cost = rules.shapes.only_rectangles() && rules.gap == 1 ? 1 : 16;
    const std::int64_t room_cost = Size{rules.width.or_else(9).hi + 14 + 2 * rules.gap,
                                        rules.height.or_else(9).hi + 2 * rules.gap}
                                       .area() *
                                   cell_cost;
    const std::int64_t budget = 300'000'000 + 8 * cell_cost * size.area();
    if (rules.count.hi * room_cost <= budget) return {};
    return Result::failure(Error::bad_setting, "count",
                           "{} is past the limit of {} rooms of this size on this map",
                           rules.count.hi, budget / room_cost);
}

inline Range usual_count(const Dungeon& dungeon, Range across, Range down, int gap) {
    // 210 cells for a mean room of 7x7, in proportion to a room's area with its surroundings.
    const std::int64_t cells_a_room =
        Size{across.lo + across.hi + 5 + gap, down.lo + down.hi + 5 + gap}.area() * 21 / 40;
    const std::int64_t cells = dungeon.size().area() - dungeon.kept_out_cells();
    const auto rooms = static_cast<int>(
        lesser<std::int64_t>((cells + cells_a_room / 2) / cells_a_room, max_count - 2));
    // A small floor needs more than its share to be worth exploring.
    const int middle = rooms < 8 ? (3 * rooms + 8) / 4 + static_cast<int>(rooms > 1) : rooms;
    const int spread = lesser(middle / 5, 2);
    return {middle - spread, middle + spread};
}

inline ScatterPlan choose(const RoomScatter& rules, Dungeon& dungeon, Rng& rng) {
    const Size size = dungeon.size();
    ScatterPlan plan;
    plan.overlap = rules.overlap;
    plan.classic = rules.placement == Placement::classic;
    plan.shapes = rules.shapes;
    plan.gap = rules.gap;
    plan.width = rules.width.or_else(usual_sides(size.width + 2 - margin(rules)));
    plan.height = rules.height.or_else(usual_sides(size.height + 2 - margin(rules)));

    Range rooms = rules.count.given() ? rules.count
                                      : usual_count(dungeon, plan.width, plan.height, rules.gap);
    if (!rules.overlap) {
        const Size usual{plan.width.lo, plan.height.lo};
        const auto fit = static_cast<int>(packing(size, usual, rules.gap).area());
        rooms.hi = lesser(rooms.hi, rules.count.given() ? most_apart(rules, size) : fit);
    }
    rooms.hi = greater(rooms.hi, rules.min_chambers);
    rooms.lo = clamped(rooms.lo, rules.min_chambers, rooms.hi);
    dungeon.reserve_rooms(rooms.hi);
    plan.count = rng.in(rooms);

    plan.chambers = rules.overlap ? rules.min_chambers : plan.count;
    if (plan.chambers > 0) {
        // Only sides that were left alone give way here; given ones keep their whole range.
        Range across = plan.width;
        Range down = plan.height;
        shrink_to_fit(across, down, rules.width, rules.height, size, plan.chambers, rules.gap);
        plan.width = rules.width.or_else(across);
        plan.height = rules.height.or_else(down);
    } else if (!plan.classic && plan.count > 1) {
        const bool two_fit = size.width > 2 * smallest(rules).width + 1 + rules.gap ||
                             size.height > 2 * smallest(rules).height + 1 + rules.gap;
        plan.chambers = two_fit ? 2 : 1;
    }
    return plan;
}

}  // namespace detail::scatter

ANAGURA_DETAIL_BODY Result RoomScatter::validate(Size size) const {
    using namespace detail::scatter;
    if (Result result = shapes.validate(); !result) return result;
    if (Result result = detail::validate_sides(width, height, size, margin(*this)); !result) {
        return result;
    }
    if (count.given() && min_chambers > count.hi) {
        return Result::failure(Error::bad_setting, "min_chambers",
                               "{} is more than the room count, {}", min_chambers, count.hi);
    }
    const int apart = detail::greater(min_chambers, overlap ? 1 : count.or_else(1).lo);
    if (apart > 1 && apart > most_apart(*this, size)) {
        return detail::too_many_rooms(apart == min_chambers ? "min_chambers" : "count", apart,
                                      smallest(*this), size, gap);
    }
    return validate_work(*this, size);
}

ANAGURA_DETAIL_BODY Result RoomScatter::operator()(Dungeon& dungeon, Rng& rng) const {
    using namespace detail::scatter;
    const detail::ScatterPlan plan = choose(*this, dungeon, rng);
    const bool starts_empty = dungeon.rooms().empty() && dungeon.region_count() == 0;
    detail::Scatterer rooms(dungeon, plan, rng);
    if (rooms.place()) return {};
    // Too tight for chance. Rows always fit, but need the map to themselves.
    if (starts_empty && rooms.start_over_in_rows(width, height)) return {};
    return settle_for(*this, rooms.placed(), plan.count, dungeon);
}

}  // namespace anagura
