#pragma once

// In a large plan, a branch that only shunned crowds would wall itself in. So each gets a
// territory: a stretch of a curve through the map, in proportion to its rooms.
//
//     +-+ +-+     A Hilbert curve gives     ------+     Rows can be as long as the longest
//     | +-+ |     the many branches of      +-----+     chain of a deep plan, which would
//     +-+ +-+     a bushy plan compact      +------     outrun a shorter curve and coil up.
//     --+ +--     territories.

#include <cstdint>
#include <utility>

#include "../core/geometry.hpp"

namespace anagura::detail::flow {

class Territories {
public:
    static constexpr int poses = 8;

    /// None: every room goes where it likes.
    Territories() = default;
    /// `chain` is the longest chain of rooms, in cells. `pose` is from 0 to `poses` - 1.
    Territories(Size map, int rooms, int chain, int pose)
        : map_(map), rooms_(rooms), pose_(pose), is_turned_((pose & 4) != 0) {
        if (is_turned_) map_ = {map.height, map.width};
        while (4 * side_ * side_ * least_rooms_in_cell <= rooms) side_ *= 2;
        if (chain > 2 * rounded_root(map.area())) rows_ = chain / map_.width + 1;
    }

    /// Whether a branch of so many rooms heads for its territory. Smaller ones fill the gaps.
    [[nodiscard]] bool guides(int weight) const { return rooms_ > 0 && weight >= least_guided; }

    /// `place` is from 0 to the number of rooms.
    [[nodiscard]] Point at(int place) const {
        Point cell = rows_ > 0 ? along_rows(place) : along_hilbert_curve(place);
        if ((pose_ & 1) != 0) cell.x = map_.width - 1 - cell.x;
        if ((pose_ & 2) != 0) cell.y = map_.height - 1 - cell.y;
        return is_turned_ ? Point{cell.y, cell.x} : cell;
    }

private:
    static constexpr int least_rooms_in_cell = 12;
    static constexpr int least_guided = 5;

    [[nodiscard]] Point along_rows(int place) const {
        const int margin = lesser(map_.height / rows_, map_.width / 2) / 2;
        const int run = map_.width - 2 * margin;
        // Each row takes the map's width of the curve: its run, and then the way down to the next.
        const std::int64_t length = std::int64_t{map_.width} * rows_ - 2 * std::int64_t{margin};
        const std::int64_t gone = length * place / rooms_;
        const auto row = static_cast<int>(gone / map_.width);
        const auto along = static_cast<int>(gone % map_.width);
        const int x = margin + lesser(along, run);
        return {row % 2 == 0 ? x : map_.width - 1 - x,
                (2 * row + 1) * map_.height / (2 * rows_) + greater(along - run, 0)};
    }

    [[nodiscard]] Point along_hilbert_curve(int place) const {
        const int steps = side_ * side_;
        const int scaled = clamped(place * steps - rooms_ / 2, 0, (steps - 1) * rooms_);
        const Point from = middle_of(scaled / rooms_);
        const Point way = middle_of(lesser(scaled / rooms_ + 1, steps - 1)) - from;
        const int part = scaled % rooms_;
        return from + Point{way.x * part / rooms_, way.y * part / rooms_};
    }

    [[nodiscard]] Point middle_of(int step) const {
        Point cell;
        for (int size = 1; size < side_; size *= 2, step /= 4) {
            const int right = (step >> 1) & 1;
            const int up = (step ^ right) & 1;
            if (up == 0 && right == 1) cell = Point{size - 1, size - 1} - cell;
            if (up == 0) std::swap(cell.x, cell.y);
            cell += Point{right, up} * size;
        }

        return {(2 * cell.x + 1) * map_.width / (2 * side_),
                (2 * cell.y + 1) * map_.height / (2 * side_)};
    }

    Size map_;
    int rooms_ = 0;
    int pose_ = 0;
    bool is_turned_ = false;
    int side_ = 1;  // Of the Hilbert curve, in its own cells.
    int rows_ = 0;  // With none, the curve is Hilbert's.
};

}  // namespace anagura::detail::flow
