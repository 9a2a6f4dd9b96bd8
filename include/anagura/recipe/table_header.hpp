#pragma once

// The header row of a floor table, and how messages point at a cell.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "table_cells.hpp"

namespace anagura::detail {

/// Each row keeps the names of the game's columns, so a long one would multiply.
inline constexpr std::size_t longest_column_name = 200;

class TableHeader {
public:
    struct Column {
        std::string name;   ///< As `Recipe::set` spells it, or folded. Empty if it has none.
        std::string typed;  ///< For a column of the game's own. Empty for the library's.
        ValueType type = ValueType::text;

        /// Nothing in it shapes a floor.
        [[nodiscard]] bool is_free_text() const { return name == "note" || !typed.empty(); }
    };

    Result read(const TableCells& cells, std::size_t top, const StepKinds& kinds);

    /// The index of that column, or npos.
    [[nodiscard]] std::size_t find(std::string_view name) const;
    /// One with no name, past the last.
    [[nodiscard]] const Column& operator[](std::size_t column) const;

    /// "row 3, column D (scatter.count): 9..5 is reversed".
    Result fault(int line, std::size_t column, const Result& cause) const;

private:
    std::vector<Column> columns_;
};

Result not_utf8(std::string_view text);

}  // namespace anagura::detail

#ifndef ANAGURA_COMPILED
#include "table_header.ipp"
#endif
