#pragma once

// Whether spawns, taken as solid, shut any floor away.

#include "../bits/run_labels.hpp"
#include "../floor/read_planes.hpp"

namespace anagura::detail {

/// Whether the way round a cell is unbroken, so that blocking it parts nothing. `is_free(Point)`
/// says where the player can stand.
///
///     . . #          . # .
///     . x #   yes    . x .   no: its two sides may have no other way
///     . . .          . # .
template <class IsFree>
bool can_be_walked_round(Point cell, const IsFree& is_free) {
    int ways = 0;
    bool before = is_free(cell + cardinals[3]);
    for (std::size_t way = 0; way < 4; ++way) {
        const bool here = is_free(cell + cardinals[way]);
        ways += static_cast<int>(here && !(before && is_free(cell + diagonals[(way + 3) & 3])));
        before = here;
    }
    return ways <= 1;
}

/// Counts the parts that a floor falls into where its spawns are solid.
class SpawnParts {
public:
    void reserve(Size map) {
        open_.reset(map);
        labels_.reserve(map);
    }

    /// Of the first `markers` alone.
    int count(const Floor& floor, std::size_t markers) {
        read_walkable(floor, open_);
        for (std::size_t i = 0; i < markers; ++i) {
            if (floor.markers()[i].kind == MarkerKind::spawn)
                clear_cell(open_, floor.markers()[i].at);
        }
        labels_.compute(open_, floor.size());
        return labels_.count();
    }

private:
    BitGrid open_;
    RunLabels labels_;
};

}  // namespace anagura::detail
