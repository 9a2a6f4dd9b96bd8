#pragma once

// Everything for generating and querying floors. Recipes and floor tables have headers of their
// own, so that a game without them does not compile them.

#include "ascii.hpp"
#include "build/connect.hpp"
#include "build/dig_to.hpp"
#include "build/generate.hpp"
#include "dungeon.hpp"
#include "edition.hpp"
#include "finish/all.hpp"
#include "floor/paint.hpp"
#include "flow/all.hpp"
#include "query/all.hpp"
#include "roads/all.hpp"
#include "rooms/all.hpp"
#include "terrain/all.hpp"
#include "version.hpp"
#include "world/all.hpp"

#ifdef ANAGURA_COMPILED
/// The built-in policies that have settings, whose checks a game's files need not compile again.
// clang-format off
#define ANAGURA_DETAIL_FOR_EACH_POLICY(APPLY)                                                   \
    APPLY(RoomScatter) APPLY(RoomLattice) APPLY(RoomSplit) APPLY(RoomAccretion) APPLY(RoomGrid) \
    APPLY(Caves) APPLY(Prefabs) APPLY(Flow) APPLY(RoadCarver) APPLY(RoadTree) APPLY(Maze)       \
    APPLY(Loops) APPLY(Lakes) APPLY(Rivers) APPLY(Doors) APPLY(Stairs) APPLY(Role)              \
    APPLY(Secrets) APPLY(Locks) APPLY(Spawns)
// clang-format on

namespace anagura::detail {
#define ANAGURA_DETAIL_DECLARE(Policy) extern template StepRef step_ref(const Policy&);
ANAGURA_DETAIL_FOR_EACH_POLICY(ANAGURA_DETAIL_DECLARE)
#undef ANAGURA_DETAIL_DECLARE
}  // namespace anagura::detail
#endif
