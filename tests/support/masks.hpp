#pragma once

#include <anagura/core/grid.hpp>
#include <anagura/dungeon.hpp>

/// True inside, or else outside, the ellipse that fills `area`.
inline anagura::Grid<bool> ellipse_mask(anagura::Size size, anagura::Rect area, bool inside) {
    anagura::Grid<bool> mask(size, false);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const double across = (2.0 * (x - area.x) + 1) / area.width - 1;
            const double down = (2.0 * (y - area.y) + 1) / area.height - 1;
            mask(x, y) = (across * across + down * down <= 1) == inside;
        }
    }
    return mask;
}

inline anagura::Grid<bool> tower_mask(anagura::Size size) {
    return ellipse_mask(size, {0, 0, size.width, size.height}, false);
}

/// In the middle of the map, a third as wide and high.
inline anagura::Grid<bool> lake_mask(anagura::Size size) {
    const anagura::Size lake{(size.width + 2) / 3, (size.height + 2) / 3};
    return ellipse_mask(size, {size.width / 3, size.height / 3, lake.width, lake.height}, true);
}

inline int carved_under(const anagura::Grid<bool>& mask, const anagura::Dungeon& dungeon) {
    int cells = 0;
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            if (mask(x, y) && dungeon.is_walkable({x, y})) ++cells;
        }
    }
    return cells;
}
