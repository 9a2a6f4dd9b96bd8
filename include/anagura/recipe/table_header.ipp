#pragma once

#include <algorithm>

#include "../core/linkage.hpp"
#include "column_names.hpp"

namespace anagura::detail {

ANAGURA_DETAIL_BODY Result not_utf8(std::string_view text) {
    return bad_text("the file is not UTF-8, at " + in_quotes(text) + "; save it as CSV UTF-8");
}

/// The steps that a column of this table may be a slip for. Its header is the row `top`.
inline StepKinds likely_steps(const TableCells& cells, std::size_t top, const StepKinds& kinds) {
    std::size_t column = 0;
    while (column < cells[top].size() && folded(cells[top][column]) != "steps") ++column;
    std::string used = " ";
    for (std::size_t row = top + 1; row < cells.size(); ++row) {
        if (column < cells[row].size()) (used += folded(cells[row][column])) += ' ';
    }
    for (char& sign : used) {
        if (sign == ',' || sign == ';') sign = ' ';
    }
    StepKinds likely;
    for (const AnyStep& kind : kinds) {
        if (!is_among(kind.name(), everyday_steps) ||
            used.find(" " + std::string(kind.name()) + " ") != nowhere) {
            likely.push_back(kind);
        }
    }
    return likely;
}

inline Result read_column(std::string_view cell, const StepKinds& kinds, const StepKinds& likely,
                          TableHeader::Column& column) {
    if (!is_utf8(cell)) return not_utf8(cell);
    column.name = folded(cell);
    if (column.name.empty() || is_fixed_column(column.name)) return {};
    if (starts_with_step(column.name, kinds)) {
        std::replace(column.name.begin(), column.name.end(), ' ', '_');
        Address address;
        Result result = read_address(kinds, column.name, address);
        if (result) column = {address.text(), "", address.setting.type};
        return result;
    }
    column.typed = trimmed(cell, " \t\r\n");
    if (column.typed.size() > longest_column_name) {
        return Result::failure(Error::bad_setting, "", "the name is past the limit of {} bytes",
                               longest_column_name);
    }
    return is_near_miss(column.name, likely) ? mistyped_column(column.name, kinds) : Result();
}

ANAGURA_DETAIL_BODY Result TableHeader::read(const TableCells& cells, std::size_t top,
                                             const StepKinds& kinds) {
    const int line = static_cast<int>(top) + 1;
    const StepKinds likely = likely_steps(cells, top, kinds);
    for (const std::string& cell : cells[top]) {
        Column column;
        if (Result result = read_column(cell, kinds, likely, column); !result) {
            return fault(line, columns_.size(), result);
        }
        if (const std::size_t twin = find(column.name); !column.name.empty() && twin != nowhere) {
            return fault(
                line, columns_.size(),
                bad_text(one_line(column.name) + " is also column " + column_letters(twin)));
        }
        columns_.push_back(std::move(column));
    }
    if (find("floor") != nowhere) return {};
    return fault(line, nowhere, bad_text("the header has no column named floor"));
}

ANAGURA_DETAIL_BODY std::size_t TableHeader::find(std::string_view name) const {
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        if (columns_[column].name == name) return column;
    }
    return nowhere;
}

ANAGURA_DETAIL_BODY const TableHeader::Column& TableHeader::operator[](std::size_t column) const {
    static const Column unnamed;
    return column < columns_.size() ? columns_[column] : unnamed;
}

ANAGURA_DETAIL_BODY Result TableHeader::fault(int line, std::size_t column,
                                              const Result& cause) const {
    std::string place = "row " + std::to_string(line);
    if (column != nowhere) place += ", column " + column_letters(column);
    std::string what = cause.message();
    if (const std::string& title = (*this)[column].name; !title.empty()) {
        place += " (" + title + ")";
        if (starts_with(what, title + ": ")) what.erase(0, title.size() + 2);
    }
    return Result::failure(cause.code(), "", place + ": " + what);
}

}  // namespace anagura::detail
