#pragma once

// A floor table from the bytes of a file, for the tool and the game. It needs libcsv.

#include <anagura/floor_table.hpp>
#include <array>
#include <string>
#include <string_view>

#include "csv_sheet.hpp"

namespace csv {

/// The separator is the one that shows the header with the most cells.
inline unsigned char find_separator(std::string_view text, const anagura::StepKinds& kinds) {
    unsigned char best = CSV_COMMA;
    std::size_t most = 0;
    for (const unsigned char separator : std::array<unsigned char, 3>{CSV_COMMA, ';', CSV_TAB}) {
        const Sheet sheet(text, separator);
        const auto header = find_table_header(sheet.cells, kinds);
        if (!header || sheet.cells[*header].size() <= most) continue;
        most = sheet.cells[*header].size();
        best = separator;
    }
    return best;
}

/// From UTF-8 with commas, semicolons or tabs between its cells.
inline anagura::Result load_table(anagura::FloorTable& table, std::string_view bytes,
                                  const anagura::StepKinds& kinds = anagura::built_in_steps()) {
    using namespace anagura;
    const std::string_view text = bytes.substr(bytes.substr(0, 3) == "\xEF\xBB\xBF" ? 3 : 0);
    const unsigned char separator = find_separator(text, kinds);
    const Sheet sheet(text, separator);
    const DecimalMark decimals = separator == CSV_COMMA ? DecimalMark::point : DecimalMark::unknown;
    Result result = sheet.fault.empty() ? table.load(sheet.cells, kinds, decimals)
                                        : Result::failure(Error::bad_setting, "", sheet.fault);
    // Zeros are the mark of UTF-16 or a workbook, where no row or column means anything.
    if (result || bytes.find('\0') == std::string_view::npos) return result;
    return Result::failure(Error::bad_setting, "",
                           "the file is not UTF-8 text; save it as CSV UTF-8");
}

}  // namespace csv
