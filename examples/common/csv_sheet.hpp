#pragma once

#include <csv.h>

#include <algorithm>
#include <anagura/recipe/table_cells.hpp>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace csv {

/// The cells of a file, as far as they can be read with one separator. Empty rows at the end and
/// empty cells at a row's end are left out: spreadsheets save them by the million.
class Sheet {
public:
    anagura::TableCells cells;
    std::string fault;

    Sheet(std::string_view text, unsigned char separator) : rest_(text) {
        csv_init(&parser_, 0);
        csv_set_delim(&parser_, separator);
        csv_set_blk_size(&parser_, text.size() + 2);  // It grows by this much, not by doubling.
        while (!rest_.empty() && fault.empty()) take_cell();
        end_row();
    }
    Sheet(const Sheet&) = delete;
    Sheet& operator=(const Sheet&) = delete;
    ~Sheet() { csv_free(&parser_); }

private:
    enum class Quotes { strict, loose, plain_text };

    struct Cell {
        std::string text;
        std::string_view saved;  ///< Its bytes in the file, with the sign that ends it.
        bool ended = false;
        bool ends_row = false;
    };

    static bool has_odd_quotes(std::string_view text) {
        return std::count(text.begin(), text.end(), '"') % 2 != 0;
    }

    /// Whether the quote that starts `text` is closed before a second quotation opens.
    static bool is_quotation(std::string_view text) {
        return !has_odd_quotes(text) && text[text.find('"', 1) - 1] != ' ';
    }

    /// The next cell, without moving on. Nothing if its quotes are not of that kind.
    std::optional<Cell> peek(Quotes quotes) {
        const auto on_cell = [](void* bytes, std::size_t size, void* cell) {
            static_cast<Cell*>(cell)->text.assign(static_cast<const char*>(bytes), size);
            static_cast<Cell*>(cell)->ended = true;
        };
        const auto on_row = [](int /*sign*/, void* cell) {
            static_cast<Cell*>(cell)->ends_row = true;
        };
        csv_set_opts(&parser_, 0);
        csv_fini(&parser_, nullptr, nullptr, nullptr);
        csv_set_opts(&parser_,
                     quotes == Quotes::strict ? CSV_REPALL_NL | CSV_STRICT : CSV_REPALL_NL);
        csv_set_quote(&parser_, quotes == Quotes::plain_text ? '\0' : CSV_QUOTE);
        Cell cell;
        std::size_t size = 0;
        for (; size < rest_.size() && !cell.ended && !cell.ends_row; ++size) {
            if (csv_parse(&parser_, &rest_[size], 1, on_cell, on_row, &cell) != 1)
                return std::nullopt;
        }
        cell.saved = rest_.substr(0, size);
        if (cell.ended || cell.ends_row) return cell;
        csv_set_opts(&parser_, CSV_STRICT | CSV_STRICT_FINI);
        if (csv_fini(&parser_, on_cell, on_row, &cell) != 0) return std::nullopt;
        return cell;
    }

    /// A cell whose quotes no spreadsheet would write.
    std::optional<Cell> peek_typed_by_hand() {
        std::optional<Cell> typed = peek(Quotes::plain_text);
        if (!typed || typed->text.compare(0, 1, "\"") != 0) return typed;  // the "Old" mine
        if (is_quotation(typed->text)) {                                   // "Old" mine
            doubtful_column_ = doubtful_column_.value_or(column_);
            return typed;
        }
        std::optional<Cell> quoted = peek(Quotes::loose);  // "the "Old" mine, flooded"
        if (!quoted || quoted->text.find_first_of("\r\n") != std::string::npos) return std::nullopt;
        if (quoted->saved != typed->saved) doubtful_column_ = doubtful_column_.value_or(column_);
        return quoted;
    }

    void take_cell() {
        std::optional<Cell> cell = peek(Quotes::strict);
        if (!cell) cell = peek_typed_by_hand();
        if (!cell) return refuse_quote(column_);
        if (!cell->text.empty()) keep(std::move(cell->text));
        odd_quotes_ = odd_quotes_ != has_odd_quotes(cell->saved);
        const bool at_crlf = rest_.substr(cell->saved.size() - 1, 2) == "\r\n";
        rest_.remove_prefix(cell->saved.size() + (at_crlf ? 1 : 0));
        ++column_;
        if (cell->ends_row) end_row();
    }

    void end_row() {
        // With a quote left over, the doubtful cell could as well end somewhere else.
        if (doubtful_column_ && odd_quotes_) refuse_quote(*doubtful_column_);
        ++row_;
        column_ = 0;
        doubtful_column_.reset();
        odd_quotes_ = false;
    }

    void keep(std::string text) {
        using anagura::max_table_columns, anagura::max_table_rows;
        if (row_ >= max_table_rows || column_ >= max_table_columns) {
            return refuse(column_, "past the limit of " + std::to_string(max_table_rows) +
                                       " rows and " + std::to_string(max_table_columns) +
                                       " columns");
        }
        cells.resize(row_ + 1);
        cells.back().resize(column_);
        cells.back().push_back(std::move(text));
    }

    void refuse_quote(std::size_t column) {
        refuse(column, "a quote is not closed, or one inside a quoted cell is not doubled");
    }

    void refuse(std::size_t column, const std::string& reason) {
        if (!fault.empty()) return;
        fault = "row " + std::to_string(row_ + 1) + ", column " + anagura::column_letters(column) +
                ": " + reason;
    }

    csv_parser parser_{};
    std::string_view rest_;
    std::size_t row_ = 0;
    std::size_t column_ = 0;
    std::optional<std::size_t> doubtful_column_;  ///< This row's first whose end was inferred.
    bool odd_quotes_ = false;                     ///< In this row so far.
};

}  // namespace csv
