#pragma once

#include <cstddef>

#include "../features.hpp"
#include "../grid.hpp"
#include "../tile.hpp"

namespace anagura::detail {

constexpr Point heading(Point from, Point to) { return {sign(to.x - from.x), sign(to.y - from.y)}; }

/// Reads the tiles along an L-shaped path inside the rim. Places on it count steps from its start.
class ElbowWalk {
public:
    ElbowWalk(const Grid<Tile>& tiles, const Road& path)
        : path_(path),
          first_heading_(heading(path.from, path.bend)),
          second_heading_(heading(path.bend, path.to)),
          corner_(manhattan(path.from, path.bend)),
          length_(corner_ + manhattan(path.bend, path.to)),
          corner_tile_(tiles.row(path.bend.y) + path.bend.x) {
        const std::ptrdiff_t stride = tiles.width();
        first_step_ = first_heading_.x + first_heading_.y * stride;
        second_step_ = second_heading_.x + second_heading_.y * stride;
        first_side_ = first_heading_.y + first_heading_.x * stride;
        second_side_ = second_heading_.y + second_heading_.x * stride;
    }

    [[nodiscard]] int length() const { return length_; }

    [[nodiscard]] Point cell(int place) const {
        const int past = place - corner_;
        return path_.bend + first_heading_ * lesser(past, 0) + second_heading_ * greater(past, 0);
    }
    [[nodiscard]] Tile tile(int place) const { return *address(place); }

    /// The first place from `place` on that is rock, or `length()`.
    [[nodiscard]] int skip_floor(int place) const {
        while (place < length_ && is_walkable(tile(place))) ++place;
        return place;
    }

    /// The first place from `place` on that is floor, or `length()`. `clean` says whether a road
    /// through the rock that was skipped would neither graze nor pinch.
    int skip_rock(int place, bool& clean) const {
        const int first = place;
        unsigned beside = 0;
        for (; place < length_; ++place) {
            const Tile* here = address(place);
            if (is_walkable(*here)) break;
            // At a bend these are the cell straight on and the cell outside it.
            const std::ptrdiff_t one = place < corner_ ? first_side_ : second_side_;
            const bool bends = place == corner_;
            beside |= static_cast<unsigned>(here[bends ? first_step_ : one]) |
                      static_cast<unsigned>(here[bends ? -second_step_ : -one]);
        }
        const bool has_bend = first <= corner_ && corner_ < place;
        const Tile outside = has_bend ? corner_tile_[first_step_ - second_step_] : Tile::wall;
        const Tile inside = has_bend ? corner_tile_[second_step_ - first_step_] : Tile::wall;
        clean = !any_walkable(beside, outside, inside) && tile(first - 1) != Tile::door &&
                tile(place) != Tile::door;
        return place;
    }

    [[nodiscard]] Road stretch(int first, int last) const {
        const bool bends = first < corner_ && corner_ < last;
        return {cell(first), cell(clamped(corner_, first, last)), cell(last), bends ? 1 : 0};
    }

    [[nodiscard]] std::ptrdiff_t offset_from_bend(int place) const {
        const int past = place - corner_;
        return past * (past < 0 ? first_step_ : second_step_);
    }

private:
    [[nodiscard]] const Tile* address(int place) const {
        return corner_tile_ + offset_from_bend(place);
    }

    Road path_;
    Point first_heading_;
    Point second_heading_;
    int corner_;
    int length_;
    const Tile* corner_tile_;
    std::ptrdiff_t first_step_;
    std::ptrdiff_t second_step_;
    std::ptrdiff_t first_side_;
    std::ptrdiff_t second_side_;
};

}  // namespace anagura::detail
