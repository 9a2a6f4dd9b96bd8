#pragma once

#include "../core/linkage.hpp"
#include "lock_job.hpp"

namespace anagura {

ANAGURA_DETAIL_BODY Result Locks::operator()(Dungeon& dungeon, Rng& rng) const {
    dungeon.reserve_markers(
        (1 + detail::clamped(detail::workshop(dungeon).road_width, 1, detail::widest_span)) *
        detail::most_locks);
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
    return detail::LockJob(dungeon, rng, start->at, goal->at).run(count);
}

}  // namespace anagura
