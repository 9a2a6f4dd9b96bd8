#pragma once

// The header row of a floor table, and how messages point at a cell.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "address.hpp"
#include "built_in.hpp"

namespace anagura {

/// Rows of text cells, with the empty rows kept so that messages count as a spreadsheet does.
using TableCells = std::vector<std::vector<std::string>>;

inline constexpr std::size_t max_table_rows = 100'000;
inline constexpr std::size_t max_table_columns = 1'000;

/// A spreadsheet's name for a column: A for 0, AA for 26.
inline std::string column_letters(std::size_t index) {
    std::string letters;
    for (++index; index > 0; index = (index - 1) / 26) {
        letters.insert(0, 1, static_cast<char>('A' + (index - 1) % 26));
    }
    return letters;
}

namespace detail {

inline constexpr std::string_view fixed_columns = "floor size steps note";

inline bool is_fixed_column(std::string_view plain) {
    static const std::vector<std::string_view> names = words(fixed_columns);
    return std::find(names.begin(), names.end(), plain) != names.end();
}

/// The names of the columns, spelled as `Recipe::set` spells them. An unnamed one is empty.
class TableHeader {
public:
    Result read(const std::vector<std::string>& cells, int line, const StepKinds& kinds) {
        for (const std::string& cell : cells) {
            std::string name = folded(cell);
            if (Result result = spell(name, kinds); !result) {
                return fault(line, names_.size(), result);
            }
            if (const std::size_t twin = find(name); !name.empty() && twin != nowhere) {
                return fault(line, names_.size(),
                             bad_text(name + " is also column " + column_letters(twin)));
            }
            names_.push_back(std::move(name));
        }
        if (find("floor") != nowhere) return {};
        return fault(line, nowhere, bad_text("the header has no column named floor"));
    }

    [[nodiscard]] std::size_t find(std::string_view name) const {
        const auto found = std::find(names_.begin(), names_.end(), name);
        return found == names_.end() ? nowhere : to_size(found - names_.begin());
    }

    [[nodiscard]] std::string_view name(std::size_t column) const {
        return column < names_.size() ? std::string_view(names_[column]) : std::string_view();
    }

    /// "row 3, column D (scatter.count): 9..5 is reversed".
    Result fault(int line, std::size_t column, const Result& cause) const {
        std::string place = "row " + std::to_string(line);
        if (column != nowhere) place += ", column " + column_letters(column);
        std::string what = cause.message();
        if (const std::string title(name(column)); !title.empty()) {
            place += " (" + title + ")";
            if (starts_with(what, title + ": ")) what.erase(0, title.size() + 2);
        }
        return Result::failure(cause.code(), "", place + ": " + what);
    }

    /// The same for a recipe's failure: at the column of its setting, or else of the steps.
    Result blame(int line, const Result& cause) const {
        const std::string step(cause.step());
        const std::size_t column = find(step + "." + std::string(cause.setting()));
        return fault(line, column != nowhere ? column : find("steps"), cause);
    }

private:
    static Result spell(std::string& name, const StepKinds& kinds) {
        if (name.empty() || is_fixed_column(name)) return {};
        if (name.find('.') == nowhere) {
            std::vector<std::string> known = all_addresses(kinds);
            for (const std::string_view fixed : words(fixed_columns)) known.emplace_back(fixed);
            return bad_text(unknown_name("column", name, known) + " (free text goes under note)");
        }
        Address address;
        Result result = read_address(kinds, name, address);
        if (result) name = address.text();
        return result;
    }

    std::vector<std::string> names_;
};

}  // namespace detail

/// The index of the first row that names two columns of a floor table, or else of the first that
/// has a `floor` cell. Rows above it are a title. A reader that does not know its file's separator
/// can try each until this finds a header.
inline std::optional<std::size_t> find_table_header(const TableCells& cells,
                                                    const StepKinds& kinds = built_in_steps()) {
    std::optional<std::size_t> with_floor;
    for (std::size_t row = 0; row < cells.size(); ++row) {
        int known = 0;
        for (const std::string& cell : cells[row]) {
            const std::string plain = detail::folded(cell);
            const std::size_t dot = plain.find('.');
            const bool is_setting = dot != detail::nowhere &&
                                    detail::find_step(kinds, plain.substr(0, dot)).kind != nullptr;
            known += static_cast<int>(is_setting || detail::is_fixed_column(plain));
            if (!with_floor && plain == "floor") with_floor = row;
        }
        if (known >= 2) return row;
    }
    return with_floor;
}

}  // namespace anagura
