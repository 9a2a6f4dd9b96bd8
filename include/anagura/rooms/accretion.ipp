#pragma once

#include <cstdint>

#include "../build/connect.hpp"
#include "../core/linkage.hpp"
#include "accreter.hpp"

namespace anagura {
namespace detail::accretion {

inline AccretionPlan choose(const RoomAccretion& rules, Dungeon& dungeon, Rng& rng) {
    const Size size = dungeon.size();
    AccretionPlan plan;
    plan.hall_chance = rules.hall_chance;
    plan.shapes = rules.shapes;

    // The side of the square that one room takes up, with its walls and halls.
    int pitch = clamped(rounded_root(size.area()) / 5 + 3, 5, 11);
    if (rules.count.given()) {
        plan.most = lesser(rules.count.hi, most_separate_rooms(rules, size));
        plan.count = rng.in(Range{rules.count.lo, plan.most});
        const std::int64_t cells = size.area() - dungeon.kept_out_cells();
        pitch = clamped(rounded_root(cells / plan.count) * 7 / 8, 2, 14);
    }
    const auto suited = [&](int shortest, int longest, int map_side) {
        const int hi = clamped(longest, 1, map_side - 2);
        return Range{lesser(hi, greater(shortest, pitch > 4 ? 3 : 1)), hi};
    };
    plan.width = rules.width.or_else(suited(pitch / 2, pitch * 4 / 3 - 2, size.width));
    plan.height = rules.height.or_else(suited((pitch - 1) / 2, pitch - 1, size.height));
    plan.hall_length = rules.hall_length.or_else({pitch < 9 ? 2 : 3, greater(pitch - 4, 2)});
    if (!rules.count.given()) {
        const std::int64_t fit = packing(size, {plan.width.lo, plan.height.lo}).area();
        plan.count = plan.most = static_cast<int>(fit);
    }
    dungeon.reserve_rooms(plan.most);
    return plan;
}

/// Whether a road from the `first` on is neither a gap in a wall nor a hall of the given length.
inline bool has_stray_hall(const RoomAccretion& rules, const Floor& floor, std::size_t first) {
    if (!rules.hall_length.given()) return false;
    for (std::size_t i = first; i < floor.roads().size(); ++i) {
        const Road& road = floor.roads()[i];
        const int length = manhattan(road.from, road.to) - 1;
        const bool is_gap = length == 1 && rules.hall_chance < 100;
        if (road.bends > 0 ||
            (!is_gap && (length < rules.hall_length.lo || length > rules.hall_length.hi)))
            return true;
    }
    return false;
}

}  // namespace detail::accretion

ANAGURA_DETAIL_BODY Result RoomAccretion::validate(Size size) const {
    if (hall_length.given() && hall_length.hi > detail::greater(size.width, size.height) - 4) {
        return Result::failure(Error::does_not_fit, "hall_length", "{} does not fit a {}x{} map",
                               hall_length.hi, size.width, size.height);
    }
    return detail::validate_separate_rooms(*this, size);
}

ANAGURA_DETAIL_BODY Result RoomAccretion::operator()(Dungeon& dungeon, Rng& rng) const {
    using namespace detail::accretion;
    const bool has_floor = dungeon.region_count() > 0;
    const bool has_obstacles = has_floor || dungeon.has_keep_out();
    const detail::AccretionPlan plan = choose(*this, dungeon, rng);
    const Size smallest{plan.width.lo, plan.height.lo};
    detail::Accreter rooms(dungeon, plan, rng);
    rooms.plant(rng.size(plan.width, plan.height));
    // Growth cannot cross what earlier steps made, so it starts again beyond.
    const Size middling{(plan.width.lo + plan.width.hi) / 2, (plan.height.lo + plan.height.hi) / 2};
    int clumps = 1;
    if (has_obstacles && hall_length.given() && detail::retries(dungeon).is_repairing()) {
        // The road to a second clump could be of any length, so the first one feels its way round.
        rooms.squeeze(middling);
    } else {
        while (has_obstacles && !rooms.done() && rooms.plant(middling)) ++clumps;
    }
    if (rooms.placed() == 0) rooms.plant(smallest);
    if (rooms.placed() < 4) rooms.squeeze(smallest);

    const int least = count.given() ? count.lo : static_cast<int>(!has_floor);
    for (int side = 3; side >= 1 && rooms.placed() < least; --side) {
        if (side == 2 && detail::retries(dungeon).holds_out_for(detail::Wish::no_closets)) break;
        const Size tight{width.or_else(detail::lesser(side, smallest.width)).lo,
                         height.or_else(detail::lesser(side, smallest.height)).lo};
        if (rooms.placed() == 0) rooms.plant(tight);
        rooms.squeeze(tight);
    }
    if (rooms.placed() < least)
        return detail::too_few_placed(dungeon, rooms.placed(), least,
                                      detail::smallest_of(width, height), least);
    if (!has_obstacles) return {};
    const std::size_t halls = dungeon.roads().size();
    Result result = connect_all(dungeon);
    if (result && clumps > 1 && has_stray_hall(*this, dungeon, halls) &&
        detail::retries(dungeon).repairs_fault()) {
        return Result::failure(Error::unlucky, "hall_length",
                               "a road of another length joins two rooms");
    }
    return result;
}

}  // namespace anagura
