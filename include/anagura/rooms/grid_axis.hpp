#pragma once

#include "../core/geometry.hpp"

namespace anagura::detail::grid {

/// A lane for a road's jog, with rock on both sides.
inline constexpr int least_gap = 3;
/// A ring road and the rock inside it.
inline constexpr int ring_thickness = 2;

/// One side of the map, cut into plots with a gap between. Rooms and junctions keep to their plots
/// and roads jog in the middle of a gap, so no road can touch anything but its two ends.
///
///     |  plot   | gap |  plot   |
///       . . . , , , #
///       . . . # # , , , , . .
class Axis {
public:
    Axis(int map_side, int gap, bool has_ring)
        : first_(has_ring ? 1 + ring_thickness : 1),
          gap_(greater(gap, least_gap)),
          span_(map_side - 2 * first_ + gap_) {}

    [[nodiscard]] int gap() const { return gap_; }
    /// How many plots of at least this side fit.
    [[nodiscard]] int most_plots(int side) const { return greater(span_, 0) / (side + gap_); }
    /// How many come nearest to this side.
    [[nodiscard]] int plots_near(int side) const {
        return (span_ + (side + gap_) / 2) / (side + gap_);
    }
    /// The side of the smallest, of so many.
    [[nodiscard]] int least_side(int plots) const { return span_ / plots - gap_; }
    /// Where a plot starts, of so many. One past the last has a start too.
    [[nodiscard]] int start(int plot, int plots) const { return first_ + plot * span_ / plots; }

private:
    int first_;
    int gap_;
    int span_;
};

}  // namespace anagura::detail::grid
