#pragma once

#include "core/linkage.hpp"
#include "floor/access.hpp"

namespace anagura {

ANAGURA_DETAIL_BODY std::string to_ascii(const Floor& floor) {
    const Size size = floor.size();
    std::string text(detail::to_size(size.area() + size.height), '\n');
    const GridView<char> rows(text.data(), size, size.width + 1);
    static_cast<void>(paint(floor, rows, ascii_palette));
    for (const detail::SpecialDoor& door : detail::FloorAccess::annex(floor).doors.items()) {
        if (rows[door.at] == '+') rows[door.at] = door.kind == DoorKind::secret ? '%' : '^';
    }
    for (const Marker& marker : floor.markers()) rows[marker.at] = glyph(marker);
    return text;
}

}  // namespace anagura
