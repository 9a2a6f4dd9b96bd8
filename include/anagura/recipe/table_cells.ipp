#pragma once

#include "../core/linkage.hpp"
#include "column_names.hpp"

namespace anagura {

ANAGURA_DETAIL_BODY std::string column_letters(std::size_t index) {
    std::string letters;
    for (++index; index > 0; index = (index - 1) / 26) {
        letters.insert(0, 1, static_cast<char>('A' + (index - 1) % 26));
    }
    return letters;
}

ANAGURA_DETAIL_BODY std::optional<std::size_t> find_table_header(const TableCells& cells,
                                                                 const StepKinds& kinds) {
    std::optional<std::size_t> with_floor;
    int most_filled = 0;
    for (std::size_t row = 0; row < cells.size(); ++row) {
        int known = 0;
        int filled = 0;
        bool has_floor = false;
        for (const std::string& cell : cells[row]) {
            const std::string plain = detail::folded(cell);
            if (plain.empty()) continue;
            ++filled;
            known += static_cast<int>(detail::is_fixed_column(plain) ||
                                      detail::starts_with_step(plain, kinds));
            has_floor = has_floor || plain == "floor";
        }
        if (known >= 2) return row;
        // Two cells tell a header from a title. More could be a row with "floor" in a game's
        // column.
        filled = detail::lesser(filled, 2);
        if (!has_floor || filled <= most_filled) continue;
        with_floor = row;
        most_filled = filled;
    }
    return with_floor;
}

}  // namespace anagura
