#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/setting.hpp"
#include "drawing_header.hpp"
#include "drawing_sketch.hpp"
#include "legend.hpp"

namespace anagura::detail {

/// Turns the rows of one drawing into a Sketch, cut to the smallest rectangle that holds them.
class RowReader {
public:
    explicit RowReader(const Legend& legend) : legend_(legend) {}

    /// Leaves `at` on the blank line after the last row.
    Result read(TextCursor& at, Sketch& sketch) {
        cells_.clear();
        TextPlace corner = at.place();
        corner.column = ~std::size_t{0};
        std::size_t right = 0;
        int height = 0;
        const std::uint64_t tabs = tabs_of(at);
        for (; !at.rest_is_blank(); at.next_line(), ++height) {
            if (HeaderReader::is_header(at)) {
                at.skip_blanks();
                return at.place().fault("a header goes above its drawing, after a blank line");
            }
            if (tabs_of(at) != tabs) return uneven_tabs(at);
            at.skip_blanks();
            corner.column = lesser(corner.column, at.place().column);
            while (!at.at_end_of_line()) {
                right = greater(right, at.place().column + 1);
                if (height == max_drawing_side || right - corner.column > max_drawing_side)
                    return at.past_limit(max_drawing_side, " cells a side");
                if (Result result = read_cell(at, height); !result) return result;
            }
        }
        sketch.reset({static_cast<int>(right - corner.column), height}, corner);
        corner_ = corner;
        for (const Cell& cell : cells_) {
            const int x = static_cast<int>(cell.column - corner.column);
            sketch[{x + Sketch::margin, cell.row + Sketch::margin}] = cell.meaning;
        }
        return {};
    }

    /// Where the last drawing's top-left cell is in the text.
    [[nodiscard]] TextPlace corner() const { return corner_; }

private:
    struct Cell {
        std::size_t column;
        int row;
        DrawnCell meaning;
    };

    /// A hash of a line's indentation up to its last tab. Rows that agree in this line up alike,
    /// however wide a tab is.
    static std::uint64_t tabs_of(TextCursor line) {
        std::uint64_t hash = 0;
        for (; line.glyph().is_blank(); line.advance()) {
            if (line.glyph().code == '\t') hash = derive_seed(hash, line.place().column);
        }
        return hash;
    }

    static Result uneven_tabs(const TextCursor& at) {
        return at.place().fault(
            "a tab has no width; indent every row with the same tabs, or use spaces");
    }

    /// Moves on to the next glyph that is no blank.
    Result read_cell(TextCursor& at, int row) {
        const std::optional<DrawnCell> meaning = legend_.meaning_of(at.glyph());
        if (!meaning) {
            return at.fault("an unknown glyph: ",
                            "; use # . + < > * 0-9 or a space, or list it in the legend");
        }
        cells_.push_back({at.place().column, row, *meaning});
        at.advance();
        while (at.glyph().code == ' ') at.advance();
        if (at.glyph().code == '\t' && !at.rest_is_blank())
            return at.place().fault("a tab has no width; use spaces");
        at.skip_blanks();
        return {};
    }

    const Legend& legend_;
    Buffer<Cell> cells_;
    TextPlace corner_;
};

}  // namespace anagura::detail
