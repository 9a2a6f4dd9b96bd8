#pragma once

// The text that prefabs are drawn in. Reading it allocates nothing.

#include <array>
#include <cstddef>
#include <string_view>

#include "../core/result.hpp"
#include "drawing.hpp"

namespace anagura {

namespace detail {

/// Splits text into drawings, which blank lines keep apart.
class DrawingReader {
public:
    explicit DrawingReader(std::string_view text) : rest_(text) {
        if (rest_.substr(0, 3) == "\xEF\xBB\xBF") rest_.remove_prefix(3);
        advance();
        skip_blank_lines();
    }

    [[nodiscard]] bool done() const { return row_.empty(); }

    void skip() {
        while (!row_.empty()) advance();
        skip_blank_lines();
    }

    Result next(Drawing& drawing) {
        std::array<std::string_view, max_drawing_side> rows{};
        const std::size_t first_line = line_;
        std::size_t left = row_.size();
        std::size_t right = 0;
        std::size_t height = 0;
        for (; !row_.empty(); advance()) {
            const std::size_t unknown = row_.find_first_not_of(" #.+<>*0123456789");
            if (unknown != std::string_view::npos) {
                return bad_drawing(row_[unknown] == '\t'
                                       ? "line {}, column {}: a tab has no width; use spaces"
                                       : "line {}, column {}: an unknown glyph; use # . + < > * "
                                         "0-9 or a space",
                                   line_, unknown + 1);
            }
            left = lesser(left, row_.find_first_not_of(' '));
            right = greater(right, row_.size());
            if (height == rows.size() || right - left > rows.size()) {
                return bad_drawing("line {}, column {}: past the limit of {} cells a side", line_,
                                   row_.size());
            }
            rows[height++] = row_;
        }
        skip_blank_lines();
        const Size size{static_cast<int>(right - left), static_cast<int>(height)};
        return drawing.read(size, first_line, left + 1, [&](Point cell) {
            const std::string_view row = rows[to_size(cell.y)];
            return left + to_size(cell.x) < row.size() ? row[left + to_size(cell.x)] : ' ';
        });
    }

private:
    /// Takes the next line, without its trailing blanks.
    void advance() {
        const std::size_t end = lesser(rest_.find_first_of("\r\n"), rest_.size());
        row_ = rest_.substr(0, end);
        row_ = row_.substr(0, row_.find_last_not_of(" \t") + 1);
        rest_.remove_prefix(lesser(end + (rest_.substr(end, 2) == "\r\n" ? 2 : 1), rest_.size()));
        ++line_;
    }
    void skip_blank_lines() {
        while (row_.empty() && !rest_.empty()) advance();
    }

    std::string_view rest_;
    std::string_view row_;
    std::size_t line_ = 0;
};

/// From 1, since no drawing at all is a fault that reading reports.
inline int count_drawings(std::string_view text) {
    int count = 0;
    for (DrawingReader reader(text); !reader.done() && count < max_drawings; reader.skip()) ++count;
    return greater(count, 1);
}

/// Calls `visit(const Drawing&)`, which returns a Result, for each drawing until one fails.
template <class Visit>
Result for_each_drawing(std::string_view text, const Visit& visit) {
    DrawingReader reader(text);
    if (reader.done())
        return Result::failure(Error::bad_setting, "drawings", "there is no drawing");
    Drawing drawing;
    for (int count = 1; !reader.done(); ++count) {
        if (Result result = reader.next(drawing); !result) return result;
        if (count > max_drawings) {
            return Result::failure(Error::bad_setting, "drawings",
                                   "line {}, column 1: past the limit of {} drawings",
                                   drawing.line(), max_drawings);
        }
        if (Result result = visit(drawing); !result) return result;
    }
    return {};
}

}  // namespace detail

}  // namespace anagura
