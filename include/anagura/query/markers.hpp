#pragma once

#include "../dungeon.hpp"

namespace anagura {

/// The marker on a cell, or null. It reads the whole list: to draw a map, loop over `markers()`.
inline const Marker* marker_at(const Dungeon& dungeon, Point cell) {
    for (const Marker& marker : dungeon.markers()) {
        if (marker.at == cell) return &marker;
    }
    return nullptr;
}

}  // namespace anagura
