#pragma once

#include <cstddef>
#include <string>

#include "dungeon.hpp"
#include "floor/paint.hpp"

namespace anagura {

inline constexpr Palette<char> ascii_palette =
    Palette<char>('#', '.').with(Tile::none, ' ').with(Tile::floor, ',').with(Tile::door, '+');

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
inline std::string to_ascii(const Dungeon& dungeon) {
    const Size size = dungeon.size();
    std::string text(detail::to_size(size.area() + size.height), '\n');
    const GridView<char> rows(text.data(), size, size.width + 1);
    static_cast<void>(paint(dungeon, rows, ascii_palette));
    for (const Marker& marker : dungeon.markers()) rows[marker.at] = glyph(marker);
    return text;
}

}  // namespace anagura
