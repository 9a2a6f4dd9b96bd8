#pragma once

#include <array>
#include <cstddef>

#include "../bits/words.hpp"
#include "../dungeon.hpp"

namespace anagura::detail {

/// A few cells that join one cell of rock to the floor close by. They are judged before any is
/// carved, so a search that fails spoils nothing.
///
///     x , , . .
///     # # # . .
class Approach {
public:
    Approach(Dungeon& dungeon, Tile tile) : dungeon_(dungeon), tile_(tile) {}

    /// Looks for the shortest clean approach to `cell`.
    bool find(Point cell) {
        count_ = 0;
        if (dungeon_.is_solid(Rect{cell.x, cell.y, 1, 1}.grown(int{longest}))) return false;
        for (std::size_t length = 1; length <= longest; ++length) {
            if (extend(cell, length)) return true;
        }
        return false;
    }

    /// Carves the one that was found.
    void carve() {
        if (tile_ == Tile::floor) return dungeon_.carve_path(cells_.data(), count_);
        for (std::size_t i = 0; i < count_; ++i) dungeon_.carve(cells_[i], tile_);
    }

private:
    static constexpr std::size_t longest = 3;

    /// Tries each chain of `length` cells that goes on through `cell`, and keeps a clean one.
    bool extend(Point cell, std::size_t length) {
        if (is_walkable(tile_at(cell)) || !dungeon_.can_carve(cell)) return false;
        cells_[count_++] = cell;
        bool found = false;
        for (const Point step : cardinals) {
            found = found || (count_ < length ? extend(cell + step, length)
                                              : dungeon_.is_walkable(cell + step) && is_clean());
        }
        if (!found) --count_;
        return found;
    }

    [[nodiscard]] Tile tile_at(Point cell) const {
        for (std::size_t i = 0; i < count_; ++i) {
            if (cells_[i] == cell) return tile_;
        }
        return dungeon_.tile_at(cell);
    }

    [[nodiscard]] bool is_clean() const {
        for (std::size_t i = 0; i < count_; ++i) {
            for (const Point corner : diagonals) {
                const Tile across = tile_at(cells_[i] + Point{corner.x, 0});
                const Tile down = tile_at(cells_[i] + Point{0, corner.y});
                const Tile beyond = tile_at(cells_[i] + corner);
                if (across == Tile::door || down == Tile::door) return false;
                if (pinches(true, is_walkable(across), is_walkable(down), is_walkable(beyond)))
                    return false;
                if (!is_walkable(across) || !is_walkable(down) || !is_walkable(beyond)) continue;
                // Only a block of room floor is no graze.
                for (const Tile tile : {tile_, across, down, beyond}) {
                    if (tile != Tile::room_floor) return false;
                }
            }
        }
        return true;
    }

    Dungeon& dungeon_;
    Tile tile_;
    std::array<Point, longest> cells_{};
    std::size_t count_ = 0;
};

}  // namespace anagura::detail
