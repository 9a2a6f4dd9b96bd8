#pragma once

// Drawings that several tests use, and a judge of whether one stands in a map.

#include <algorithm>
#include <anagura/rooms/prefabs.hpp>
#include <cctype>
#include <string>
#include <vector>

#include "support/maps.hpp"

namespace drawings {

using Rows = std::vector<std::string>;

inline const char* const vault =
    "###+###\n"
    "#.....#\n"
    "#.#*..+\n"
    "#....##\n"
    "#######\n";

inline const char* const shrine =
    "  ###+###\n"
    " ##.....##\n"
    "##..#+#..##\n"
    "+...#7#...#\n"
    "##..###..##\n"
    " ##.....##\n"
    "  #######\n";

inline const char* const stair_room = "#+##\n#<>#\n####\n";

inline Rows rows_of(const std::string& drawing) {
    Rows rows = checker::Map(drawing).rows;
    std::size_t width = 0;
    for (const std::string& row : rows) width = std::max(width, row.size());
    for (std::string& row : rows) row.resize(width, ' ');
    return rows;
}

inline Rows turned(const Rows& rows) {
    Rows result(rows[0].size());
    for (auto row = rows.rbegin(); row != rows.rend(); ++row) {
        for (std::size_t x = 0; x < row->size(); ++x) result[x] += (*row)[x];
    }
    return result;
}

inline bool stands_for(char drawn, char found) {
    if (drawn == '+')
        return found == '+' || found == ',' || found == '#' || std::isupper(found) != 0;
    return drawn == ' ' || found == (std::isdigit(drawn) != 0 ? '*' : drawn);
}

/// How often the map shows the drawing, with every wall, floor and marker as drawn.
inline int copies_in(const anagura::Floor& dungeon, const Rows& rows) {
    const checker::Map map(anagura::to_ascii(dungeon));
    const auto shows_at = [&](int left, int y) {
        for (const std::string& row : rows) {
            int x = left;
            for (const char drawn : row) {
                if (!stands_for(drawn, map.at(x++, y))) return false;
            }
            ++y;
        }
        return true;
    };
    int copies = 0;
    for (int i = 0; i < map.width * map.height; ++i) {
        copies += shows_at(i % map.width, i / map.width) ? 1 : 0;
    }
    return copies;
}

inline int copies_in(const anagura::Floor& dungeon, const char* drawing) {
    return copies_in(dungeon, rows_of(drawing));
}

/// Where a fault is, and the start of what it is.
inline std::string fault(const std::string& text, const std::string& legend = "",
                         bool as_drawn = false) {
    const std::string reason = anagura::validate_drawings(text, legend, as_drawn).reason();
    return reason.substr(0, reason.find_first_of(":;", reason.find(':') + 1));
}

inline anagura::Prefabs as_drawn(const std::string& text, const std::string& legend = "") {
    return {text, {}, 100, false, false, legend, true};
}

/// The cell of the map on which a glyph of the first drawing lies, if that was not turned.
inline anagura::Point cell_of(const anagura::Floor& floor, int column, int row) {
    const anagura::Rect bounds = floor.drawings().at(0).bounds;
    return {bounds.x + column, bounds.y + row};
}

}  // namespace drawings
