#pragma once

#include <cstddef>

#include "../bits/bit_grid.hpp"
#include "../core/buffer.hpp"
#include "../dungeon.hpp"

namespace anagura::detail {

/// Finds where a region's way to another lies when that is far off, as round a lake. It visits
/// only what can be reached, where ever wider windows would read the whole map for each road.
class FarSearch {
public:
    void reserve(Size map) {
        constexpr int usual_fronts = 4;  // Each as long as the map's width and height.
        seen_.reset(map);
        queue_.reserve(to_size(usual_fronts * (map.width + map.height)));
        next_.reserve(to_size(usual_fronts * (map.width + map.height)));
    }

    /// The bounds of the rock that has to be crossed, or an empty Rect if `start` is sealed in.
    Rect find_gap(Dungeon& dungeon, Point start) {
        const int region = dungeon.region_at(start);
        seen_.reset(dungeon.size());
        seen_.set(start);
        queue_.assign(1, {start, start, start});
        for (; !queue_.empty(); queue_.swap(next_)) {
            next_.clear();
            for (const Trail& trail : queue_) {
                for (const Point step : cardinals) {
                    const Point cell = trail.at + step;
                    if (!dungeon.interior().contains(cell) || seen_[cell]) continue;
                    seen_.set(cell);
                    const int found = dungeon.region_at(cell);
                    const Trail longer = found == region ? Trail{cell, cell, cell} : trail.to(cell);
                    if (found >= 0 && found != region)
                        return Rect::spanning(longer.least, longer.most);
                    if (found >= 0 || dungeon.can_carve(cell)) next_.push_back(longer);
                }
            }
        }
        return {};
    }

private:
    /// A cell, and the bounds of the way to it since it left the region.
    struct Trail {
        Point at;
        Point least;
        Point most;

        [[nodiscard]] Trail to(Point cell) const {
            return {cell,
                    {lesser(least.x, cell.x), lesser(least.y, cell.y)},
                    {greater(most.x, cell.x), greater(most.y, cell.y)}};
        }
    };

    BitGrid seen_;
    Buffer<Trail> queue_;
    Buffer<Trail> next_;
};

}  // namespace anagura::detail
