#pragma once

#include <cstddef>
#include <cstdint>

#include "../core/linkage.hpp"
#include "splitter.hpp"

namespace anagura {
namespace detail::split {

inline Range usual_count(const RoomSplit& rules, Size size) {
    const auto plot_side = [](Range given, int map_side) {
        if (!given.given()) return clamped(map_side / 5 + 5, 6, 15);
        return lesser((given.lo + given.hi) * 3 / 4 + 2, given.hi + 3);
    };
    const Size plot{lesser(plot_side(rules.width, size.width) + rules.gap - 1, size.width),
                    lesser(plot_side(rules.height, size.height) + rules.gap - 1, size.height)};
    const auto middle =
        static_cast<int>(clamped<std::int64_t>(size.area() / plot.area(), 1, max_count - 2));
    const int spread = lesser(middle / 5, 2);
    return {middle - spread, middle + spread};
}

/// Sides left alone are at least 4 where that leaves the cuts some freedom.
inline Size smallest_room(const RoomSplit& rules, Size size, int rooms) {
    const int side = size.area() >= std::int64_t{rooms} * 64 ? 4 : 3;
    Range across = rules.width.or_else(side).lo;
    Range down = rules.height.or_else(side).lo;
    const auto pinned = [](Range given) { return given.given() ? Range{given.lo} : given; };
    shrink_to_fit(across, down, pinned(rules.width), pinned(rules.height), size, rooms, rules.gap);
    return {across.lo, down.lo};
}

}  // namespace detail::split

ANAGURA_DETAIL_BODY Result RoomSplit::validate(Size size) const {
    return detail::validate_separate_rooms(*this, size, gap);
}

ANAGURA_DETAIL_BODY Result RoomSplit::operator()(Dungeon& dungeon, Rng& rng) const {
    using namespace detail::split;
    const Size size = dungeon.size();
    Range rooms = count.given() ? count : usual_count(*this, size);
    rooms.hi = detail::lesser(rooms.hi, detail::most_separate_rooms(*this, size, gap));
    rooms.lo = detail::lesser(rooms.lo, rooms.hi);
    dungeon.reserve_rooms(rooms.hi);
    const int wanted = rng.in(rooms);
    const std::size_t earlier = dungeon.rooms().size();
    const auto placed = [&] { return static_cast<int>(dungeon.rooms().size() - earlier); };

    const Size smallest = smallest_room(*this, size, wanted);
    detail::Splitter(dungeon, {width, height, smallest, wanted > 40 ? 4 : 0, shapes, gap}, rng)
        .split({1, 1, size.width - 2 + gap, size.height - 2 + gap}, wanted);

    // Plots that earlier floor or kept-out cells took are made up for elsewhere.
    const int owed = count.given() ? wanted : static_cast<int>(dungeon.region_count() == 0);
    for (const int side : {4, 3, 2, 1}) {
        const Size room{width.or_else(side).lo, height.or_else(side).lo};
        while (placed() < owed && detail::add_room_anywhere(dungeon, room, shapes, rng, gap)) {
        }
    }
    const int least = detail::lesser(owed, rooms.lo);
    if (placed() >= least) return {};
    return detail::too_few_placed(dungeon, placed(), least, detail::smallest_of(width, height),
                                  count.or_else(1).lo);
}

}  // namespace anagura
