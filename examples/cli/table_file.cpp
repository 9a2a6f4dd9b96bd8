#include "table_file.hpp"

#include <csv.h>

#include "input.hpp"
#include "kinds.hpp"

namespace tool {
namespace {

using namespace anagura;

constexpr std::size_t max_table_mebibytes = 8;

/// The cells of a file, as far as they can be read with one separator. Empty rows at the end and
/// empty cells at a row's end are left out: spreadsheets save them by the million.
class Sheet {
public:
    TableCells cells;
    std::string fault;
    bool has_line_in_cell = false;

    Sheet(std::string_view text, unsigned char separator, int strictness) {
        csv_parser parser{};
        csv_init(&parser, static_cast<unsigned char>(CSV_REPALL_NL | strictness));
        csv_set_delim(&parser, separator);
        csv_set_blk_size(&parser, text.size() + 2);  // It grows by this much, not by doubling.
        bool whole =
            csv_parse(&parser, text.data(), text.size(), on_cell, on_line_end, this) == text.size();
        csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
        whole = whole && csv_fini(&parser, on_cell, on_line_end, this) == 0;
        csv_free(&parser);
        if (!whole) refuse("a quote is not closed, or one inside a quoted cell is not doubled");
    }

private:
    void refuse(const std::string& reason) {
        if (!fault.empty()) return;
        fault = "row " + std::to_string(row_ + 1) + ", column " + column_letters(column_) + ": " +
                reason;
    }

    void keep(std::string_view cell) {
        if (row_ >= max_table_rows || column_ >= max_table_columns) {
            refuse("past the limit of " + std::to_string(max_table_rows) + " rows and " +
                   std::to_string(max_table_columns) + " columns");
            return;
        }
        cells.resize(row_ + 1);
        cells.back().resize(column_);
        cells.back().emplace_back(cell);
        has_line_in_cell = has_line_in_cell || cell.find_first_of("\r\n") != std::string_view::npos;
    }

    static void on_cell(void* bytes, std::size_t size, void* self) {
        Sheet& sheet = *static_cast<Sheet*>(self);
        if (size > 0) sheet.keep({static_cast<const char*>(bytes), size});
        ++sheet.column_;
    }

    static void on_line_end(int byte, void* self) {
        Sheet& sheet = *static_cast<Sheet*>(self);
        const bool ends_crlf = byte == '\n' && sheet.after_return_ && sheet.column_ == 0;
        if (!ends_crlf) ++sheet.row_;
        sheet.column_ = 0;
        sheet.after_return_ = byte == '\r';
    }

    std::size_t row_ = 0;
    std::size_t column_ = 0;
    bool after_return_ = false;
};

/// The separator is the one that shows the header with the most cells.
unsigned char find_separator(std::string_view text) {
    unsigned char best = CSV_COMMA;
    std::size_t most = 0;
    for (const unsigned char separator : std::array<unsigned char, 3>{CSV_COMMA, ';', CSV_TAB}) {
        const Sheet sheet(text, separator, 0);
        const auto header = find_table_header(sheet.cells, step_kinds());
        if (!header || sheet.cells[*header].size() <= most) continue;
        most = sheet.cells[*header].size();
        best = separator;
    }
    return best;
}

}  // namespace

FloorTable read_table(const std::string& path) {
    const std::string bytes = read_file("--table", path, max_table_mebibytes);
    const std::string_view text =
        std::string_view(bytes).substr(bytes.compare(0, 3, "\xEF\xBB\xBF") == 0 ? 3 : 0);
    const unsigned char separator = find_separator(text);
    const Sheet sheet(text, separator, 0);
    // Loose quotes in a note do no harm, unless one may have swallowed the rows below it.
    const std::string fault =
        sheet.has_line_in_cell ? Sheet(text, separator, CSV_STRICT).fault : sheet.fault;
    // A file that is not text at all is better told that it has no header.
    if (!fault.empty() && text.find('\0') == std::string_view::npos) throw Failure(path, fault);
    FloorTable table;
    require(table.load(sheet.cells, step_kinds()), path);
    if (!fault.empty()) throw Failure(path, fault);
    return table;
}

const FloorTable::Row& row_of(const FloorTable& table, int floor) {
    if (const FloorTable::Row* row = table.find(floor)) return *row;
    Dungeon unused;
    throw Failure("--floor", table.generate(unused, floor, 0).reason());
}

}  // namespace tool
