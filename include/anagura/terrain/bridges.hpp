#pragma once

// Joins the land that water has parted, by giving floor back. No rock is ever opened, so there is
// never a new way, round a lock or anywhere else.

#include "detour.hpp"

namespace anagura::detail::terrain {

/// The best straight line of `wet` cells from one piece of land to another, or an empty one.
/// It is short, has water on both sides, and lands well clear of walls.
///
///     . . ~ ~ ~ .
///     . . = = = .
///     . ~ ~ ~ . .
inline Rect find_bridge(const Patch& from, const Patch& to, const Patch& wet, const Patch& water) {
    constexpr int cost_of_a_cell = 2;
    constexpr int cost_of_a_dry_side = 3;
    constexpr int cost_of_a_dam = 20;  // No cell of it has water on both sides.
    Rect best;
    int least_cost = 0;
    (from & wet.with_sides()).for_each([&](Point shore) {
        for (const Point step : cardinals) {
            const Point side{step.y, step.x};
            const auto lacking = [side](const Patch& cells, Point at) {
                return static_cast<int>(!cells.has(at + side)) +
                       static_cast<int>(!cells.has(at - side));
            };
            int cost = 0;
            bool is_dam = true;
            Point at = shore + step;
            for (; wet.has(at); at += step) {
                const int dry_sides = lacking(water, at);
                cost += cost_of_a_cell + cost_of_a_dry_side * dry_sides;
                is_dam = is_dam && dry_sides > 0;
            }
            if (!to.has(at)) continue;
            cost += lacking(from, shore) + lacking(to, at) + (is_dam ? cost_of_a_dam : 0);
            if (!best.empty() && cost >= least_cost) continue;
            best = Rect::spanning(shore + step, at - step);
            least_cost = cost;
        }
    });
    return best;
}

/// One more step of shore where the way over `whole` is shortest, or all along if that is very
/// long.
inline Patch headland(const Patch& from, const Patch& to, const Patch& whole) {
    Patch way(whole.height());
    extend_detour(from, to, whole, longest_detour, way);
    return from.with_sides() & (way.any() ? way.with_sides() & whole : whole);
}

/// Takes cells out of `water` until a square body of this side can go between any two places of
/// `ground` that it could before. Where no straight bridge fits, the shore advances until one does.
inline void bridge_over(const Patch& ground, int side, Patch& water) {
    const Patch places = ground.places_for(side);
    for (Patch due = places - (ground - water).places_for(side); due.any();) {
        const Patch whole = places.part_at(due);
        due -= whole;
        // Each round gives at least one place back.
        for (Patch land = whole & (ground - water).places_for(side); land.any();
             land = whole & (ground - water).places_for(side)) {
            Patch part = land.part_at(land);
            const Patch rest = land - part;
            if (!rest.any()) break;
            if (rest.count() < part.count()) part = rest.part_at(rest);
            const Rect bridge = find_bridge(part, land - part, whole - land, water);
            const Patch given_back =
                bridge.empty() ? headland(part, land - part, whole) : Patch(water.height(), bridge);
            water -= given_back.covered_by(side);
        }
    }
}

/// The cells of `land` that have water on two opposite sides, in a way at most `width` wide.
inline Patch bridges_in(const Patch& land, const Patch& water, int width) {
    if (width == 1) return land & water.between();
    return {land.height(), [&](int y) {
                Word west = water[y];
                Word east = water[y];
                Word north = 0;
                Word south = 0;
                Word land_north = land[y];
                Word land_south = land[y];
                for (int step = 1; step <= width; ++step) {
                    west |= (west << 1) & land[y];
                    east |= (east >> 1) & land[y];
                    const int above = greater(y - step, -1);
                    const int below = lesser(y + step, land.height());
                    north |= land_north & water[above];
                    south |= land_south & water[below];
                    land_north &= land[above];
                    land_south &= land[below];
                }
                return land[y] & ((west & east) | (north & south));
            }};
}

}  // namespace anagura::detail::terrain
