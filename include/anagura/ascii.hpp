#pragma once

#include <string>

#include "floor/paint.hpp"

namespace anagura {

inline constexpr Palette<char> ascii_palette = Palette<char>('#', '.')
                                                   .with(Tile::none, ' ')
                                                   .with(Tile::floor, ',')
                                                   .with(Tile::door, '+')
                                                   .with_blocked('~');

constexpr char glyph(const Marker& marker) {
    const auto letter = static_cast<int>(static_cast<unsigned>(marker.id) % 26);
    switch (marker.kind) {
        case MarkerKind::start:
            return '<';
        case MarkerKind::exit:
            return '>';
        case MarkerKind::lock:
            return static_cast<char>('A' + letter);
        case MarkerKind::key:
            return static_cast<char>('a' + letter);
        case MarkerKind::spawn:
            break;
    }
    return '*';
}

/// Full-width rows, each ending in a newline.
std::string to_ascii(const Floor& floor);

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "ascii.ipp"
#endif
