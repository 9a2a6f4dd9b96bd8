#pragma once

#include <anagura/floor_table.hpp>

#include "fuzz.hpp"

namespace fuzz {

/// Rows of cells with `|` between them.
inline void table(std::string_view input) {
    anagura::TableCells cells;
    for (const std::string& line : split(input, '\n')) cells.push_back(split(line, '|'));

    anagura::FloorTable floors;
    if (const anagura::Result result = floors.load(cells); !result) {
        require_one_short_line(result);
        require(floors.rows().empty(), "a refused table left rows");
        return;
    }
    require(!floors.rows().empty(), "a table loaded with no floors");
    int next = floors.rows().front().floors.lo;
    require(floors.find(next - 1) == nullptr, "a floor before the first is found");
    for (const anagura::FloorTable::Row& row : floors.rows()) {
        require(row.floors.lo == next, "floors overlap or one is missing");
        require(floors.find(next) == &row && floors.find(row.floors.hi) == &row,
                "a floor is not found in its row");
        require(static_cast<bool>(row.recipe.validate()), "a bad row loaded");
        next = row.floors.hi + 1;
    }
    require(floors.find(next) == nullptr, "a floor past the last is found");
    if (is_sampled(input)) require_sound_floor(floors.rows().back().recipe);
}

}  // namespace fuzz
