#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "../core/buffer.hpp"
#include "../dungeon.hpp"

namespace anagura::detail {

/// Answers whether two cells are within a walk of each other, looking only at cells that such a
/// walk could pass. Each step away from the goal adds two to a walk, so it first takes every way
/// with no such step, then every way with one, and so on.
class ShortWalk {
public:
    /// Reads the floor inside the rim. No walk is to be longer than `longest`.
    void prepare(const Dungeon& dungeon, int longest) {
        const Rect inside = dungeon.interior();
        unseen_.reset(dungeon.size(), 0);
        for (int y = inside.y; y < inside.bottom(); ++y) {
            const Tile* const tiles = dungeon.tiles().row(y);
            std::uint8_t* const row = unseen_.row(y);
            for (int x = inside.x; x < inside.right(); ++x) row[x] = is_walkable(tiles[x]) ? 1 : 0;
        }
        const std::size_t cells =
            to_size(lesser(dungeon.size().area(), Size{longest + 3, longest + 3}.area())) + 1;
        seen_.resize(cells);
        detours_.resize(4 * cells);
    }

    void add_floor(Rect area) {
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) unseen_(x, y) = 1;
        }
    }

    bool exists(Point from, Point to, int longest) {
        std::uint8_t* const unseen = unseen_.data();
        const int stride = unseen_.width();
        const auto flag = [=](Point cell) -> std::uint8_t& {
            return unseen[cell.y * stride + cell.x];
        };
        // Each list takes every cell and keeps it or not, which costs no branch.
        Point* const first_seen = seen_.data();
        Point* const first_detour = detours_.data();
        Point* seen = first_seen;
        Point* detour = first_detour;
        const Point* next = first_seen;
        *detour++ = from;
        for (int length = manhattan(from, to); length <= longest && flag(to) != 0; length += 2) {
            while (detour != first_detour) {
                const Point cell = *seen = *--detour;
                seen += std::exchange(flag(cell), std::uint8_t{0});
            }
            for (; next != seen; ++next) {
                const Point here = *next;
                const auto visit = [&](Point cell, bool nearer) {
                    const unsigned open = flag(cell);
                    const unsigned taken = open & static_cast<unsigned>(nearer);
                    flag(cell) = static_cast<std::uint8_t>(open - taken);
                    *seen = *detour = cell;
                    seen += taken;
                    detour += open - taken;
                };
                visit({here.x - 1, here.y}, here.x > to.x);
                visit({here.x + 1, here.y}, here.x < to.x);
                visit({here.x, here.y - 1}, here.y > to.y);
                visit({here.x, here.y + 1}, here.y < to.y);
            }
        }
        const bool found = flag(to) == 0;
        while (seen != first_seen) flag(*--seen) = 1;
        return found;
    }

private:
    Grid<std::uint8_t> unseen_;  // 1 for floor that this search has not reached.
    Buffer<Point> seen_;
    Buffer<Point> detours_;  // Reached by one step away more than those seen.
};

}  // namespace anagura::detail
