#pragma once

#include "../core/linkage.hpp"
#include "locksmith.hpp"

namespace anagura {
ANAGURA_DETAIL_BODY Result Locks::operator()(Dungeon& dungeon, Rng& rng) const {
    dungeon.reserve_markers(2 * detail::most_locks);
    const Marker* const start = dungeon.find_marker(MarkerKind::start);
    const Marker* const goal = dungeon.find_marker(MarkerKind::exit);
    if (start == nullptr || goal == nullptr) {
        return Result::failure(Error::bad_order, "",
                               "needs a start and an exit; put stairs before this step");
    }
    if (dungeon.find_marker(MarkerKind::lock) != nullptr) {
        return Result::failure(
            Error::bad_order, "",
            "the floor already has locks, which new ones could put out of reach");
    }
    auto& planes = dungeon.scratch<detail::FinishPlanes>();
    auto& map = dungeon.scratch<detail::Chokepoints>();
    detail::read_markers(dungeon, planes.markers);
    if (!map.compute(dungeon, planes, start->at, goal->at)) return detail::split_floor();

    // A failed chunk is a hole in an endless world, so one whose gates leave no way to lock the
    // exit away settles, on its last tries, for side rooms or for none.
    const bool settles = map[map.in_order()[0]].gate_behind &&
                         detail::retries(dungeon).has_come_to(detail::LastResort::unlocked_exit);
    const int usual_most = detail::lesser(1 + map.in_order().size() / 8, 3);
    const Range range = count.or_else({1, usual_most});
    const int wanted = rng.in(range);
    detail::Locksmith locksmith(dungeon, map, rng);
    const int doors = locksmith.choose_doors(wanted, !settles);
    if (doors < range.lo && (count.given() || !settles)) {
        if (doors > 0) {
            return Result::failure(Error::unlucky, "count",
                                   "only {} of {} locks found a chokepoint", doors, range.lo);
        }
        return Result::failure(
            Error::unlucky, "count",
            "only {} of {} locks fit: no passage one cell wide cuts off the exit", doors, range.lo);
    }
    // A cave is one chamber whatever is locked, so another layout would be no better.
    const bool choosy = range.lo > 0 && !dungeon.rooms().empty();
    if (choosy && locksmith.shuts_every_hideout() &&
        detail::retries(dungeon).holds_out_for(detail::Wish::open_start)) {
        return Result::failure(Error::unlucky, "count", "the first lock would shut the start in");
    }
    const int keys = locksmith.hand_out_keys();
    if (keys == doors) return {};
    return Result::failure(Error::unlucky, "count", "only {} of {} keys found a free cell", keys,
                           doors);
}

}  // namespace anagura
