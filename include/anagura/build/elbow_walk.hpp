#pragma once

#include <cstddef>

#include "../bits/tile_words.hpp"
#include "../core/grid.hpp"
#include "../floor/features.hpp"

namespace anagura::detail {

/// Walks over the tiles along an L-shaped path inside the rim. It steps a pointer, so that no
/// branch depends on the direction.
class ElbowWalk {
public:
    ANAGURA_DETAIL_INLINE ElbowWalk(const TilesView& tiles, const Road& path)
        : stride_(tiles.width()), here_(tiles.row(path.from.y) + path.from.x), end_(path.to) {
        head(path.from, path.bend);
    }

    [[nodiscard]] Point cell() const { return leg_end_ - heading_ * left_; }
    [[nodiscard]] Tile tile() const { return *here_; }

    /// Moves to the last floor before rock. False if the path ends first.
    ANAGURA_DETAIL_INLINE bool skip_floor() {
        do {
            for (; left_ > 0; --left_, here_ += step_) {
                if (!is_walkable(here_[step_])) return true;
            }
        } while (turn());
        return false;
    }

    /// Moves through rock to the next floor. False if the path ends first. `clean` says whether a
    /// road through that rock would neither graze nor pinch, nor end at a door.
    ANAGURA_DETAIL_INLINE bool skip_rock(bool& clean) {
        const bool from_door = tile() == Tile::door;
        unsigned beside = 0;
        for (;;) {
            while (left_ > 0) {
                here_ += step_;
                --left_;
                if (is_walkable(tile())) {
                    clean = !any_walkable(beside) && !from_door && tile() != Tile::door;
                    return true;
                }
                beside |= merged(here_[side_], here_[-side_]);
            }
            const std::ptrdiff_t straight_on = step_;
            if (!turn()) return false;
            beside |= merged(here_[straight_on], here_[straight_on - step_]);
        }
    }

private:
    void head(Point from, Point to) {
        leg_end_ = to;
        heading_ = heading(from, to);
        left_ = (to.x - from.x) * heading_.x + (to.y - from.y) * heading_.y;
        step_ = heading_.x + heading_.y * stride_;
        side_ = heading_.y + heading_.x * stride_;
    }

    bool turn() {
        if (leg_end_ == end_) return false;
        head(leg_end_, end_);
        return true;
    }

    std::ptrdiff_t stride_;
    const Tile* here_;
    Point end_;
    Point leg_end_;
    Point heading_;
    int left_ = 0;
    std::ptrdiff_t step_ = 0;
    std::ptrdiff_t side_ = 0;
};

}  // namespace anagura::detail
