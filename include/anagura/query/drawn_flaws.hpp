#pragma once

// What would be flaws, had somebody not drawn them.

#include <utility>

#include "../bits/planes.hpp"
#include "../bits/run_labels.hpp"
#include "../floor/floor.hpp"

namespace anagura::detail {

/// Sets the top-left cell of each 2x2 block that lies in a drawing and holds no road.
inline void read_drawn_blocks(const Floor& floor, const BitGrid& roads, BitGrid& blocks) {
    const Size size = floor.size();
    blocks.reset(size);
    for (const PlacedDrawing& drawing : floor.drawings()) blocks.set(drawing.bounds);
    for_each_strip(size, [&](Strip strip) { strip.in(blocks) &= ~strip.of(roads); });
    shrink_to_blocks(blocks, size, {2, 2});
}

/// The regions that lie wholly in a drawing, up to as many as it was drawn with.
inline int count_pockets(const Floor& floor, const RunLabels& regions, Buffer<int>& last_seen_by) {
    if (floor.drawings().empty()) return 0;
    refill_list(last_seen_by, regions.count(), floor.size(), -1);
    int pockets = 0;
    int number = 0;
    for (const PlacedDrawing& drawing : floor.drawings()) {
        if (drawing.pockets == 0) continue;
        ++number;
        const auto is_new = [&](Point cell) {
            const int region = regions.at(cell);
            return region >= 0 && std::exchange(last_seen_by[to_size(region)], number) != number;
        };
        for_each_cell(drawing.bounds.grown(1), [&](Point cell) {
            if (!drawing.bounds.contains(cell)) is_new(cell);
        });
        int inside = 0;
        for_each_cell(drawing.bounds,
                      [&](Point cell) { inside += static_cast<int>(is_new(cell)); });
        pockets += lesser(inside, drawing.pockets);
    }
    return lesser(pockets, regions.count());
}

}  // namespace anagura::detail
