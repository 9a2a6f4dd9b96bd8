#pragma once

#include "../dungeon.hpp"
#include "../floor/read_planes.hpp"

namespace anagura::detail {

inline void read_carvable(const Dungeon& dungeon, BitGrid& plane) {
    const Rect inside = dungeon.interior();
    plane.reset(dungeon.size());
    for (int y = inside.y; y < inside.bottom(); ++y) {
        for (int x = inside.x; x < inside.right(); x += 64) {
            const Rect stretch{x, y, lesser(64, inside.right() - x), 1};
            if (dungeon.can_carve(stretch)) {
                plane.set(stretch);
                continue;
            }
            for (Point cell{x, y}; cell.x < stretch.right(); ++cell.x) {
                if (dungeon.can_carve(cell)) plane.set(cell);
            }
        }
    }
}

}  // namespace anagura::detail
