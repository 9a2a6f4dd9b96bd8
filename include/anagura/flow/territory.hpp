#pragma once

// In a large plan, a branch that only shunned crowds would wall itself in. So each gets a
// territory: a stretch of a Hilbert curve through the map, as long as the branch has rooms.
//
//     +-+ +-+
//     | +-+ |
//     +-+ +-+
//     --+ +--

#include <utility>

#include "../core/geometry.hpp"

namespace anagura::detail::flow {

class Territories {
public:
    /// None: every room goes where it likes.
    Territories() = default;
    /// `pose` is from 0 to `poses` - 1. The curve is no shorter than `least_length` cells, or a
    /// long chain of rooms would outrun it and coil up.
    Territories(Size map, int rooms, int least_length, int pose)
        : map_(map), rooms_(rooms), pose_(pose), side_(1) {
        const int across = rounded_root(map.area());
        while (4 * side_ * side_ * least_rooms_in_cell <= rooms ||
               (side_ * across < least_length && side_ * side_ < rooms)) {
            side_ *= 2;
        }
    }

    static constexpr int poses = 8;

    /// Whether a branch of so many rooms heads for its territory. Smaller ones fill the gaps.
    [[nodiscard]] bool guides(int weight) const {
        return side_ > 1 && weight >= least_rooms_in_cell;
    }

    /// `place` is from 0 to the number of rooms.
    [[nodiscard]] Point at(int place) const {
        const int steps = side_ * side_;
        const int scaled = clamped(place * steps - rooms_ / 2, 0, (steps - 1) * rooms_);
        const Point from = middle_of(scaled / rooms_);
        const Point way = middle_of(lesser(scaled / rooms_ + 1, steps - 1)) - from;
        const int part = scaled % rooms_;
        return from + Point{way.x * part / rooms_, way.y * part / rooms_};
    }

private:
    static constexpr int least_rooms_in_cell = 12;

    [[nodiscard]] Point middle_of(int step) const {
        Point cell;
        for (int size = 1; size < side_; size *= 2, step /= 4) {
            const int right = (step >> 1) & 1;
            const int up = (step ^ right) & 1;
            if (up == 0 && right == 1) cell = Point{size - 1, size - 1} - cell;
            if (up == 0) std::swap(cell.x, cell.y);
            cell += Point{right, up} * size;
        }
        if ((pose_ & 1) != 0) cell.x = side_ - 1 - cell.x;
        if ((pose_ & 2) != 0) cell.y = side_ - 1 - cell.y;
        if ((pose_ & 4) != 0) std::swap(cell.x, cell.y);
        return {(2 * cell.x + 1) * map_.width / (2 * side_),
                (2 * cell.y + 1) * map_.height / (2 * side_)};
    }

    Size map_;
    int rooms_ = 0;
    int pose_ = 0;
    int side_ = 0;  // Of the curve, in its own cells.
};

}  // namespace anagura::detail::flow
