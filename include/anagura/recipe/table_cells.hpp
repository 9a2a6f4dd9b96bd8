#pragma once

// What a reader of files needs, to hand its cells to a FloorTable.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "built_in.hpp"

namespace anagura {

/// Rows of text cells, with the empty rows kept so that messages count as a spreadsheet does.
using TableCells = std::vector<std::vector<std::string>>;

inline constexpr std::size_t max_table_rows = 100'000;
inline constexpr std::size_t max_table_columns = 1'000;

/// A spreadsheet's name for a column: A for 0, AA for 26.
std::string column_letters(std::size_t index);

/// With a point, 1,000 is a thousand. Where a comma may mark decimals, as in a file with
/// semicolons, it has two meanings and is refused.
enum class DecimalMark : std::uint8_t { point, unknown };

/// The index of the first row that names two columns of a floor table, or else of the first with a
/// `floor` cell and any other, or else with that alone. Rows above it are a title. A reader that
/// does not know its file's separator can try each until this finds a header.
std::optional<std::size_t> find_table_header(const TableCells& cells,
                                             const StepKinds& kinds = built_in_steps());

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "table_cells.ipp"
#endif
