#pragma once

#include <cstddef>
#include <vector>

#include "../detail/planes.hpp"
#include "../detail/run_labels.hpp"

namespace anagura {

/// The wall tiles as a few rectangles that do not overlap, for a game's colliders.
class WallRects {
public:
    void compute(const Dungeon& dungeon) {
        const Size size = dungeon.size();
        detail::read_tiles<Tile::wall>(dungeon, uncovered_);
        detail::restart_list(rects_, 0, size);
        detail::for_each_strip(size, [&](detail::Strip strip) {
            while (const detail::Word cells = strip.of(uncovered_)) {
                const Point first = strip.first + Point{detail::lowest_bit(cells), 0};
                rects_.push_back(cover_from(first, size));
            }
        });
        if (rects_.capacity() != roomy_capacity_) {
            rects_.reserve(rects_.size() + rects_.size() / 2);
            roomy_capacity_ = rects_.capacity();
        }
    }

    [[nodiscard]] const Rect* begin() const { return rects_.data(); }
    [[nodiscard]] const Rect* end() const { return rects_.data() + rects_.size(); }
    [[nodiscard]] int size() const { return static_cast<int>(rects_.size()); }

private:
    /// As far right as the wall goes, then as far down as all of that does.
    Rect cover_from(Point first, Size map) {
        const int right =
            detail::end_of_run(uncovered_.row(first.y), uncovered_.words_per_row(), first.x);
        int y = first.y;
        while (y < map.height && cover_row(uncovered_.row(y), first.x, right)) ++y;
        return {first.x, first.y, right - first.x, y - first.y};
    }

    /// Clears the columns from `left` up to `right` if all are set.
    static bool cover_row(detail::Word* row, int left, int right) {
        const auto mask = [&](int x) { return detail::low_bits(right - x) << (x & 63); };
        for (int x = left; x < right; x = (x | 63) + 1) {
            if ((~row[x >> 6] & mask(x)) != 0) return false;
        }
        for (int x = left; x < right; x = (x | 63) + 1) row[x >> 6] &= ~mask(x);
        return true;
    }

    detail::BitGrid uncovered_;
    std::vector<Rect> rects_;
    std::size_t roomy_capacity_ = 0;  // Leaves space for the next seed to need more.
};

}  // namespace anagura
