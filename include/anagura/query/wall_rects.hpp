#pragma once

#include <cstddef>
#include <vector>

#include "../bits/planes.hpp"
#include "../bits/run_labels.hpp"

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
                rects_.push_back(cover_from(strip.first_of(cells), size));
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
        while (y < map.height && detail::take_stretch(uncovered_, y, first.x, right)) ++y;
        return {first.x, first.y, right - first.x, y - first.y};
    }

    detail::BitGrid uncovered_;
    std::vector<Rect> rects_;
    std::size_t roomy_capacity_ = 0;  // Leaves space for the next seed to need more.
};

}  // namespace anagura
