#pragma once

// The verbs that join regions. A road policy decides which rooms to join; these decide the shape.

#include "../core/random.hpp"
#include "../core/result.hpp"
#include "../dungeon.hpp"

namespace anagura {

/// Digs the shortest road around `cell` from its region to any other. The road is clean unless no
/// clean one exists there and `must_be_clean` is false. Returns whether it dug.
bool link_nearest(Dungeon& dungeon, Point cell, bool must_be_clean = false);

/// Digs one road that leaves the region of `from`, heads for `to` and ends at the first other
/// region on its way. Returns whether it dug: it does not if the two are connected already, or if
/// no clean road exists, which leaves the job to `connect_all`.
bool dig_toward(Dungeon& dungeon, const Room& from, const Room& to, Rng& rng);

/// Makes all floor one region, with no pinch, by the shortest roads. Road policies end with this.
/// Where no clean road exists, it asks for another layout a few times and then digs an untidy one.
/// It fails for good only where kept-out cells seal some floor in.
Result connect_all(Dungeon& dungeon);

namespace detail {

/// `dig_toward` for a caller that knows the region of `from`.
bool dig_from(Dungeon& dungeon, int region, const Room& from, const Room& to, Rng& rng);
/// Only some seeds search for a route, and theirs must not be the floors that allocate.
void reserve_for_searches(Dungeon& dungeon);
/// The same for a step that keeps cells out on only some seeds, or in the way of only some roads.
void reserve_for_keep_out(Dungeon& dungeon);

}  // namespace detail
}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "connect.ipp"
#endif
