#pragma once

#include <anagura/floor_table.hpp>
#include <string>

namespace tool {

/// From a file with commas, semicolons or tabs between its cells.
anagura::FloorTable read_table(const std::string& path);

/// Refuses a --floor that the table lacks.
const anagura::FloorTable::Row& row_of(const anagura::FloorTable& table, int floor);

}  // namespace tool
