#pragma once

#include "../build/step.hpp"
#include "locksmith.hpp"

namespace anagura {

/// Locked doors, lettered from A, each with a key that can be reached before it. Every lock is a
/// chokepoint, and the exit lies behind at least one. It comes after `Stairs`.
struct Locks {
    Range count{};  ///< Left alone: one to three, by the size of the floor.

    static constexpr const char* name = "locks";
    static constexpr Order order{Stage::locks, Stage::stairs};

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"count",
                      {0, detail::most_locks},
                      "Locked doors, each with a key. Left alone, one to three."},
              self.count);
    }

    Result operator()(Dungeon& dungeon, Rng& rng) const {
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
                             dungeon.attempt() >= Dungeon::last_attempt * 3 / 4;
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
                "only {} of {} locks fit: no passage one cell wide cuts off the exit", doors,
                range.lo);
        }
        // A cave is one chamber whatever is locked, so another layout would be no better.
        const bool choosy =
            range.lo > 0 && dungeon.attempt() < choosy_attempts && !dungeon.rooms().empty();
        if (choosy && locksmith.shuts_every_hideout()) {
            return Result::failure(Error::unlucky, "count",
                                   "the first lock would shut the start in");
        }
        const int keys = locksmith.hand_out_keys();
        if (keys == doors) return {};
        return Result::failure(Error::unlucky, "count", "only {} of {} keys found a free cell",
                               keys, doors);
    }

private:
    /// After this many layouts it settles for a key in the start's room, so that it never fails for
    /// that.
    static constexpr int choosy_attempts = 6;
};

}  // namespace anagura
