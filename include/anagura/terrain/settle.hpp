#pragma once

// Where water that blocks may lie, of all the cells that a lake or a river would cover. Within its
// site, every chamber stays one piece and every road keeps its ends. That holds for the whole floor
// too, since water keeps away from the site's edge.

#include "bridges.hpp"
#include "site.hpp"

namespace anagura::detail::settling {

/// Land that is smaller, and holds nothing, is not worth a bridge.
inline constexpr int least_land = 10;
/// Water that is smaller would be a speck.
inline constexpr int least_water = 4;
/// A chamber keeps at least one cell in so many.
inline constexpr int kept_one_in = 3;

/// The cells of `among` that lead nowhere, on a floor of `land`.
inline Patch dead_ends_in(const Patch& land, const Patch& among) {
    Patch left = land;
    for (bool changed = true; changed;) {
        changed = false;
        for (int y = 0; y < land.height(); ++y) {
            if ((left[y] & among[y]) == 0) continue;
            const Word north = left[y - 1];
            const Word south = left[y + 1];
            const Word west = left[y] << 1;
            const Word east = left[y] >> 1;
            const Word one_way_on = ((north ^ south) & ~(east | west)) | ((east ^ west) & ~(north | south));
            const Word ends = left[y] & among[y] & one_way_on;
            // Of the last two cells of a floor, one stays.
            left.row(y) &= ~(ends & ~(ends >> 1));
            changed = changed || ends != 0;
        }
    }
    return land - left;
}

/// The 2x2 blocks at the corners of roads. Their rock stays, so every bridge is straight.
///
///     ~ ~ # # ~
///     = = , , # ~
///     ~ ~ # , ~
///         ~ = ~
inline Patch road_corners(const Patch& open, const Patch& road) {
    const Patch blocks(open.height(), [&](int y) {
        const Word edges = open[y] ^ open[y + 1];
        const Word by_road = road[y] | road[y + 1];
        return (edges ^ (edges >> 1)) & (by_road | (by_road >> 1));
    });
    return blocks.covered_by(2);
}

/// Floods the scraps of land that hold nothing, and draws back from a chamber that loses too much.
/// Returns the chambers that are left in pieces.
inline Patch share_chambers(const Site& site, Patch& water) {
    const Patch edge = site.open - Patch(water.height(), rect_at({}, site.area.size()).grown(-1));
    const Patch needed = site.spared | edge;
    Patch parted(water.height());
    for (Patch due = site.room & water; due.any();) {
        const Patch whole = site.room.part_at(due);
        due -= whole;
        int parts = 0;
        int kept = 0;
        for (Patch land = whole - water; land.any();) {
            const Patch part = land.part_at(land);
            land -= part;
            const int cells = part.count();
            if (part.meets(needed) || (cells >= least_land && part.places_for(2).any())) {
                ++parts;
                kept += cells;
            } else {
                water |= part;
            }
        }
        const int least = whole.meets(edge) ? 0 : divide_up(whole.count(), kept_one_in);
        for (; kept < least; kept = (whole - water).count())
            water -= kept == 0 ? whole : (whole - water).with_sides() & whole;
        if (parts > 1) parted |= whole;
    }
    return parted;
}

/// Gives back one cell of each pinch that the water has made, and returns whether there was any.
inline bool mend_pinches(const Site& site, Patch& water) {
    bool mended = false;
    for (int y = 0; y + 1 < water.height(); ++y) {
        const Word upper = site.open[y] & ~water[y];
        const Word lower = site.open[y + 1] & ~water[y + 1];
        Word blocks = pinches(upper, upper >> 1, lower, lower >> 1);
        for (int row = y; row <= y + 1 && blocks != 0; ++row) {
            const Word flooded = site.open[row] & water[row];
            const Word left = blocks & flooded;
            const Word right = blocks & (flooded >> 1);
            water.row(row) &= ~(left | (right << 1));
            blocks &= ~(left | right);
            mended = mended || (left | right) != 0;
        }
    }
    return mended;
}

/// Returns whether there were any.
inline bool dry_specks(const Site& site, Patch& water) {
    // Most water is within a few steps of a 2x2 block, and needs no closer look.
    Patch sound = (water | site.earlier).places_for(2).covered_by(2);
    sound = (sound.with_sides() & water).with_sides();
    bool dried = false;
    for (Patch due = water - sound; due.any();) {
        const Patch part = water.part_at(due);
        due -= part;
        if (part.count() >= least_water || part.with_sides().meets(site.earlier)) continue;
        water -= part;
        dried = true;
    }
    return dried;
}

/// The cells that water may have, near `wet`.
inline Patch allowed_cells(const Site& site, const Patch& wet) {
    Patch allowed = site.inside - site.spared;
    if (!site.is_maze && site.road.any()) {
        const Patch gone = dead_ends_in(site.open, wet & allowed & site.road);
        allowed -= road_corners(site.open - gone, site.road - gone);
    }
    return allowed;
}

/// The water, of `wet` cells that are all allowed. Roads stay, as bridges, if they lead anywhere.
inline Patch settle(const Site& site, const Patch& wet, int road_width) {
    Patch water = wet - site.road;
    if (wet.meets(site.road)) water |= dead_ends_in(site.open, wet & site.road);
    const Patch parted = share_chambers(site, water);
    if (road_width > 1) bridge_over(site.open, road_width, water);
    if (parted.any()) bridge_over(parted, 1, water);
    do {
        while (mend_pinches(site, water)) {
        }
    } while (!site.is_maze && dry_specks(site, water));
    // A spit of land would look like a bridge to nowhere.
    const Patch spits = (site.room & site.inside & water.with_sides()) - site.spared;
    return water | dead_ends_in(site.open - water, spits);
}

}  // namespace anagura::detail::settling
