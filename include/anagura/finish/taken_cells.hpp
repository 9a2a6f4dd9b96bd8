#pragma once

// The cells that a new marker may not take.

#include <cstdint>
#include <utility>

#include "../bits/run_labels.hpp"
#include "../floor/access.hpp"
#include "finishing.hpp"

namespace anagura::detail {

/// Calls `visit(Point, const Zone&)` for each cell that lies in a zone.
template <class Visit>
void for_each_zoned_cell(const Floor& floor, const Visit& visit) {
    const Layer<Zone, std::uint16_t>& zones = FloorAccess::annex(floor).zones;
    for (int y = 0; y < zones.cells().height(); ++y) {
        const std::uint16_t* const row = zones.cells().row(y);
        for (int x = 0; x < zones.cells().width(); ++x) {
            if (row[x] != 0) visit(Point{x, y}, zones.kinds()[row[x] - 1U]);
        }
    }
}

/// Cells that hold a marker, or lie in a reserved zone.
inline void read_taken(const Floor& floor, BitGrid& taken) {
    read_markers(floor, taken);
    if (!has_roles(floor)) return;
    for_each_zoned_cell(floor, [&](Point cell, const Zone& zone) {
        if (zone.reserved) taken.set(cell);
    });
}

/// The same for what the player cannot do without, such as a key. That must also lie this side of
/// every secret and one-way door: on the start's side or, with no start, on the largest.
inline void read_unfit_for_needs(Dungeon& dungeon, BitGrid& unfit) {
    read_taken(dungeon, unfit);
    if (!has_special_doors(dungeon)) return;
    struct Sides {
        BitGrid open;
        RunLabels labels;
        Buffer<int> cells;
    };
    auto& sides = dungeon.scratch<Sides>();
    read_walkable(dungeon, sides.open);
    for (const SpecialDoor& door : FloorAccess::annex(std::as_const(dungeon)).doors.items()) {
        clear_cell(sides.open, door.at);
        unfit.set(door.at);
    }
    sides.labels.compute(sides.open, dungeon.size());
    refill_list(sides.cells, sides.labels.count(), dungeon.size());
    int home = 0;
    sides.labels.for_each_run([&](int side, Run run) {
        sides.cells[to_size(side)] += run.length();
        if (sides.cells[to_size(side)] > sides.cells[to_size(home)]) home = side;
    });
    if (const Marker* const start = dungeon.find_marker(MarkerKind::start))
        home = sides.labels.at(start->at);
    sides.labels.for_each_run([&](int side, Run run) {
        if (side != home) unfit.set(run.rect());
    });
}

}  // namespace anagura::detail
