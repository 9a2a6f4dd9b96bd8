#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "recipe.hpp"
#include "recipe/table_header.hpp"

namespace anagura {

inline constexpr int max_floor = 1'000'000;

/// A recipe for each floor of a game, from a designer's table:
///
///     floor   size    steps                        scatter.count   note
///     1       32x24   scatter roads stairs         3..4            Entrance
///     2..4    56x32   scatter roads doors stairs
class FloorTable {
public:
    struct Row {
        Range floors;
        Recipe recipe;
        std::string note;
        int line = 0;  ///< The row's number in the spreadsheet, from 1.
    };

    /// A failure names its row and column, and leaves the table as it was.
    Result load(const TableCells& cells, const StepKinds& kinds = built_in_steps()) {
        FloorTable fresh;
        Result result = fresh.read(cells, kinds);
        if (result) *this = std::move(fresh);
        return result;
    }

    /// In order of their floors, with no floor missing between them.
    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

    /// Null for a floor that the table lacks.
    [[nodiscard]] const Row* find(int floor) const {
        const auto row = std::partition_point(
            rows_.begin(), rows_.end(), [=](const Row& one) { return one.floors.hi < floor; });
        return row != rows_.end() && row->floors.lo <= floor ? &*row : nullptr;
    }

    /// One floor of a run, from `Rng(floor_seed(run_seed, floor))`. A failure names its row.
    Result generate(Dungeon& dungeon, int floor, std::uint64_t run_seed) const {
        const Row* row = find(floor);
        if (row == nullptr) {
            dungeon.clear();
            return lacks(floor);
        }
        const Result result =
            anagura::generate(dungeon, row->recipe, Rng(floor_seed(run_seed, floor)));
        return blame(*row, result);
    }

    /// Adds the row and the column to a failure of that row's recipe.
    Result blame(const Row& row, const Result& result) const {
        return result ? result : header_.blame(row.line, result);
    }

private:
    using Cells = std::vector<std::string>;

    Result lacks(int floor) const {
        if (rows_.empty()) return detail::bad_text("the table has no floors");
        return Result::failure(Error::bad_setting, "floor",
                               "{} is not in the table, which has {}..{}", floor,
                               rows_.front().floors.lo, rows_.back().floors.hi);
    }

    static Result check_limits(const TableCells& cells) {
        if (cells.size() > max_table_rows) {
            return Result::failure(Error::bad_setting, "", "more than the limit of {} rows",
                                   max_table_rows);
        }
        for (std::size_t row = 0; row < cells.size(); ++row) {
            if (cells[row].size() <= max_table_columns) continue;
            return Result::failure(Error::bad_setting, "",
                                   "row {}: more than the limit of {} columns", row + 1,
                                   max_table_columns);
        }
        return {};
    }

    Result read(const TableCells& cells, const StepKinds& kinds) {
        if (Result result = check_limits(cells); !result) return result;
        const std::optional<std::size_t> top = find_table_header(cells, kinds);
        if (!top) {
            return detail::bad_text(
                "found no header row with names such as floor, size and steps; if the table has "
                "one, save it as CSV UTF-8");
        }
        const int header_line = static_cast<int>(*top) + 1;
        if (Result result = header_.read(cells[*top], header_line, kinds); !result) return result;
        for (std::size_t i = *top + 1; i < cells.size(); ++i) {
            if (!has_content(cells[i])) continue;
            Row& row = rows_.emplace_back();
            row.line = static_cast<int>(i) + 1;
            if (Result result = read_row(cells[i], kinds, row); !result) return result;
        }
        if (rows_.empty()) {
            return header_.fault(header_line, detail::nowhere,
                                 detail::bad_text("there are no floors under the header"));
        }
        std::sort(rows_.begin(), rows_.end(), [](const Row& a, const Row& b) {
            return std::pair(a.floors.lo, a.line) < std::pair(b.floors.lo, b.line);
        });
        return check_sequence();
    }

    /// A row with nothing but a note is a comment.
    [[nodiscard]] bool has_content(const Cells& cells) const {
        for (std::size_t column = 0; column < cells.size(); ++column) {
            if (header_.name(column) != "note" && !detail::folded(cells[column]).empty())
                return true;
        }
        return false;
    }

    [[nodiscard]] std::string_view cell(const Cells& cells, std::string_view name) const {
        const std::size_t column = header_.find(name);
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }

    Result read_row(const Cells& cells, const StepKinds& kinds, Row& row) const {
        if (Result result = read_floors(cell(cells, "floor"), row.floors); !result) {
            return header_.fault(row.line, header_.find("floor"), result);
        }
        row.note = detail::trimmed(cell(cells, "note"), " \t\r\n");
        if (Result result = row.recipe.set("steps", cell(cells, "steps"), kinds); !result) {
            return header_.fault(row.line, header_.find("steps"), result);
        }
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const Result result = read_setting(header_.name(column), cells[column], kinds, row);
            if (!result) return header_.fault(row.line, column, result);
        }
        return blame(row, row.recipe.validate());
    }

    static Result read_floors(std::string_view text, Range& floors) {
        if (!detail::folded(text).empty()) {
            Result result = detail::read_value({"floor", {0, max_floor}, ""}, text, floors);
            if (!result || floors.given()) return result;
        }
        return detail::bad_text("the floor is missing; write a number or a range like 5..7");
    }

    static Result read_setting(std::string_view name, std::string_view text, const StepKinds& kinds,
                               Row& row) {
        if (name == "floor" || name == "steps" || name == "note") return {};
        if (detail::folded(text).empty()) return {};
        if (!name.empty()) return row.recipe.set(name, text, kinds);
        return detail::bad_text(in_quotes(text) +
                                " is in a column with no name; if it belongs to the cell before "
                                "it, put that cell in quotes");
    }

    Result check_sequence() const {
        for (std::size_t i = 1; i < rows_.size(); ++i) {
            const Row& before = rows_[i - 1];
            const Row& row = rows_[i];
            const int next = before.floors.hi + 1;
            if (row.floors.lo == next) continue;
            const Result cause =
                row.floors.lo < next
                    ? Result::failure(Error::bad_setting, "", "overlaps row {}: both have floor {}",
                                      before.line, row.floors.lo)
                    : Result::failure(
                          Error::bad_setting, "",
                          "floor {} is missing: row {} ends at {} and this starts at {}", next,
                          before.line, before.floors.hi, row.floors.lo);
            return header_.fault(row.line, header_.find("floor"), cause);
        }
        return {};
    }

    detail::TableHeader header_;
    std::vector<Row> rows_;
};

}  // namespace anagura
