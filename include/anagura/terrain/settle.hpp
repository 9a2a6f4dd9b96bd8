#pragma once

// Where water that blocks may lie, of all the cells that a lake or a river would cover. Within its
// site, every chamber stays one piece and every road keeps its ends. That holds for the whole floor
// too, since water keeps away from the site's edge.

#include "bridges.hpp"
#include "site.hpp"

namespace anagura::detail::terrain {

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
            const Word one_way_on =
                ((north ^ south) & ~(east | west)) | ((east ^ west) & ~(north | south));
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

/// Floods the scraps of a chamber that hold nothing `needed`, and leaves it `least` cells or more.
/// Returns whether it may be in pieces.
inline bool share_chamber(const Patch& chamber, const Patch& needed, int least, Patch& water) {
    int parts = 0;
    int kept = 0;
    for (Patch land = chamber - water; land.any();) {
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
    for (; kept < least; kept = (chamber - water).count())
        water -= kept == 0 ? chamber : (chamber - water).with_sides() & chamber;
    return parts > 1;
}

/// Does that for each chamber that the water is in, over just the rows that it has.
inline void share_chambers(const Site& site, bool with_bridges, Patch& water) {
    const Patch edge = site.open - Patch(water.height(), rect_at({}, site.area.size()).grown(-1));
    const Patch needed = site.spared | edge;
    for (Patch due = site.room & water; due.any();) {
        const Patch whole = site.room.part_at(due);
        due -= whole;
        const int top = whole.first().y;
        int height = 1;
        while (whole[top + height] != 0) ++height;
        const Patch chamber = whole.rows(top, height);
        Patch its_water = water.rows(top, height);
        const int least = whole.meets(edge) ? 0 : divide_up(chamber.count(), kept_one_in);
        if (share_chamber(chamber, needed.rows(top, height), least, its_water) && with_bridges)
            bridge_over(chamber, 1, its_water);
        for (int y = 0; y < height; ++y) water.row(top + y) = its_water[y];
    }
}

/// Gives back one cell of each pinch that the water has made, and returns whether there was any.
inline bool mend_pinches(const Site& site, Patch& water) {
    bool mended = false;
    for (int y = 0; y + 1 < water.height(); ++y) {
        const Word upper = site.open[y] & ~water[y];
        const Word lower = site.open[y + 1] & ~water[y + 1];
        Word blocks = pinches(upper, upper >> 1, lower, lower >> 1);
        if (blocks == 0) continue;
        for (int row = y; row <= y + 1; ++row) {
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
    // Most water is in or beside a 2x2 block of it, and needs no closer look.
    const Patch sound = water.places_for(2).covered_by(2).with_sides();
    bool dried = false;
    for (Patch due = water - sound; due.any();) {
        const Patch part = water.part_at(due);
        due -= part;
        if (part.count() >= least_water || part.with_sides().meets(site.earlier)) continue;
        // Two cells beyond a bridge are the water going on under it.
        if (part.count() > 1 &&
            part.with_sides().meets(bridges_in(site.open - site.spared - water, water, 1)))
            continue;
        water -= part;
        dried = true;
    }
    return dried;
}

/// The cells that water may have, near `wet`.
inline Patch allowed_cells(const Site& site, const Patch& wet) {
    Patch allowed = site.inside - site.spared;
    if (!site.is_maze && site.road.any()) {
        const Patch gone = dead_ends_in(site.open, wet & allowed & site.loose_road);
        allowed -= road_corners(site.open - gone, site.road - gone);
    }
    return allowed;
}

/// The water, of `wet` cells that are all allowed. Roads stay, as bridges, if they lead anywhere.
inline Patch settle(const Site& site, const Patch& wet, int road_width) {
    Patch water = wet - site.road;
    if (wet.meets(site.loose_road)) water |= dead_ends_in(site.open, wet & site.loose_road);
    if (road_width > 1) {
        share_chambers(site, false, water);
        bridge_over(site.open, road_width, water);
    }
    share_chambers(site, true, water);
    do {
        while (mend_pinches(site, water)) {
        }
    } while (!site.is_maze && dry_specks(site, water));
    // A spit of land would look like a bridge to nowhere.
    const Patch spits = (site.room & site.inside & water.with_sides()) - site.spared;
    return water | dead_ends_in(site.open - water, spits);
}

}  // namespace anagura::detail::terrain
