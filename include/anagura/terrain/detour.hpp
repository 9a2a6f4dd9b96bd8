#pragma once

// Keeps a river in one piece where a door or a bend of a road stands in its way.

#include "patch.hpp"

namespace anagura::detail::terrain {

/// A river is no_end narrower than this, so its way is sought for a square of this side.
inline constexpr int narrowest_river = 2;
/// How far from its bed a river may go, and how many steps a way round may take.
inline constexpr int detour_reach = 6;
inline constexpr int longest_detour = 18;

/// Adds to `way` the shortest one over `free` from one set of places to another, if there is any.
/// Returns the place of `reached` that it starts from.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than `longest_detour`.
inline Point extend_detour(const Patch& reached, const Patch& to, const Patch& free, int steps_left,
                           Patch& way) {
    constexpr Point no_end{-1, -1};
    const Patch further = reached.with_sides() & free;
    Point end = no_end;
    if (further.meets(to)) {
        end = (further & to).first();
    } else if (steps_left > 0) {
        end = extend_detour(further, to, free, steps_left - 1, way);
    }
    if (end == no_end) return end;
    way.add(rect_at(end));
    // Trying across and down first by turns makes stairs, not an elbow.
    for (std::size_t turn = 0; turn < cardinals.size(); ++turn) {
        const Point before = end + cardinals[(turn + to_size(steps_left & 1)) % cardinals.size()];
        if (reached.has(before)) return before;
    }
    return no_end;
}

/// The river's cells among `allowed`, with ways round whatever parts them. It also reaches each of
/// `shores` that is not empty, if it can.
inline Patch unbroken(const Patch& bed, const Patch& allowed, const Patch (&shores)[2]) {
    const Patch free = allowed.places_for(narrowest_river);
    const Patch river = (bed & allowed).places_for(narrowest_river);
    Patch ways(bed.height());
    for (Patch due = river; due.any();) {
        Patch reached = river.part_at(due);
        for (due -= reached; due.any(); due -= reached) {
            extend_detour(reached, due, free, longest_detour, ways);
            if (!ways.meets(due)) break;
            reached |= ways | due.part_at(ways & due);
        }
    }
    for (const Patch& shore : shores) {
        if (shore.meets(free) && !river.meets(shore))
            extend_detour(river, shore, free, longest_detour, ways);
    }
    return (river | ways).covered_by(narrowest_river);
}

}  // namespace anagura::detail::terrain
