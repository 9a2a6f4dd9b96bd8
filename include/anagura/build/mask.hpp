#pragma once

// What a mask rules out on every seed, so that a step can refuse it and not try again.

#include <cstdint>

#include "../bits/planes.hpp"
#include "../dungeon.hpp"

namespace anagura::detail {

inline bool is_masked(Dungeon& dungeon, Point cell) {
    const BitGrid& mask = workshop(dungeon).mask;
    return !mask.empty() && mask[cell];
}

/// For a map with a mask: the cells inside the rim that it leaves.
inline BitGrid& read_unmasked(Dungeon& dungeon) {
    struct Unmasked : BitGrid {};
    BitGrid& cells = dungeon.scratch<Unmasked>();
    const BitGrid& mask = workshop(dungeon).mask;
    cells.reset(dungeon.size());
    for_each_strip(dungeon.size(), [&](Strip strip) {
        strip.in(cells) = ~(strip.of(mask) | strip.rim(dungeon.size()));
    });
    return cells;
}

/// Whether the mask leaves fewer cells than this.
inline bool mask_leaves_under(Dungeon& dungeon, std::int64_t cells) {
    return !workshop(dungeon).mask.empty() && read_unmasked(dungeon).count() < cells;
}

/// Whether the mask leaves no place for `count` blocks of this size that do not overlap.
inline bool mask_rules_out(Dungeon& dungeon, Size block, int count) {
    if (workshop(dungeon).mask.empty()) return false;
    if (mask_leaves_under(dungeon, block.area() * count)) return true;
    BitGrid& corners = read_unmasked(dungeon);
    shrink_to_blocks(corners, dungeon.size(), block);
    return corners.count() == 0;
}

}  // namespace anagura::detail
