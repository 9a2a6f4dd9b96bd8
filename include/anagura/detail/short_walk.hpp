#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "../dungeon.hpp"
#include "bit_grid.hpp"

namespace anagura::detail {

/// Answers whether two cells are within a walk of each other, looking only at cells that such a
/// walk could pass.
class ShortWalk {
public:
    void prepare(Size map, int longest) {
        seen_.reset(map);
        queue_.reserve(to_size(lesser(map.area(), Size{longest + 1, longest + 1}.area())));
    }

    /// Gates are left out: no walk between two cells inside the rim is shorter for them.
    bool exists(const Dungeon& dungeon, Point from, Point to, int longest) {
        const Rect inside = dungeon.interior();
        const GridView<const Tile> tiles = dungeon.tiles();
        queue_.assign(1, from);
        seen_.set(from);
        std::size_t next = 0;
        for (int left = longest - 1; next < queue_.size() && !seen_[to]; --left) {
            for (const std::size_t end = queue_.size(); next < end; ++next) {
                for (const Point step : cardinals) {
                    const Point cell = queue_[next] + step;
                    if (!is_walkable(tiles.row(cell.y)[cell.x]) || seen_[cell] ||
                        manhattan(cell, to) > left || !inside.contains(cell)) {
                        continue;
                    }
                    seen_.set(cell);
                    queue_.push_back(cell);
                }
            }
        }
        const bool found = seen_[to];
        for (const Point cell : queue_) seen_.row(cell.y)[cell.x >> 6] = 0;
        return found;
    }

private:
    BitGrid seen_;
    std::vector<Point> queue_;
};

}  // namespace anagura::detail
