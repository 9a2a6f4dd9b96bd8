#pragma once

// The text that prefabs are drawn in. Reading it allocates nothing.

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../geometry.hpp"
#include "../result.hpp"

namespace anagura {

inline constexpr int max_drawing_side = 80;
inline constexpr int max_drawings = 1000;

namespace detail {

inline Result bad_drawing(const char* pattern, std::size_t line, std::size_t column) {
    return Result::failure(Error::bad_setting, "drawings", pattern, line, column, max_drawing_side);
}

/// One drawing, cut to the smallest rectangle that holds it.
class Drawing {
public:
    // What `read` turns some of the drawn glyphs into.
    static constexpr char outside = '~';   // A space that is not walled in.
    static constexpr char entrance = '=';  // A `+` in the outer wall; the others are doors.

    static constexpr bool is_marker(char glyph) {
        return glyph == '<' || glyph == '>' || glyph == '*' || (glyph >= '0' && glyph <= '9');
    }
    static constexpr bool is_floor(char glyph) { return glyph == '.' || is_marker(glyph); }
    static constexpr bool is_open(char glyph) { return is_floor(glyph) || glyph == '+'; }

    /// `glyph_at(Point)` gives what was drawn; the top-left cell is at `line` and `column`.
    template <class GlyphAt>
    Result read(Size size, std::size_t line, std::size_t column, const GlyphAt& glyph_at) {
        size_ = size;
        line_ = line;
        column_ = column;
        const Rect bounds{0, 0, size.width, size.height};
        for_each_in(bounds.grown(1), [&](Point at) {
            cells_[index(at)] = bounds.contains(at) ? glyph_at(at) : ' ';
        });
        flood([](Point at) { return at == Point{-1, -1}; },
              [](char glyph) { return glyph == ' '; });
        for_each_in(bounds.grown(1), [&](Point at) {
            if (reached_[index(at)]) cells_[index(at)] = outside;
        });
        return find_fault();
    }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] std::size_t line() const { return line_; }
    /// For a cell of the drawing, or one next to it.
    char operator[](Point cell) const { return cells_[index(cell)]; }

    template <class Visit>
    void for_each_cell(const Visit& visit) const {
        for_each_in({0, 0, size_.width, size_.height}, visit);
    }

    /// `pattern` starts with "line {}, column {}".
    Result fault_at(Point cell, const char* pattern) const {
        return bad_drawing(pattern, line_ + to_size(cell.y), column_ + to_size(cell.x));
    }

private:
    static constexpr std::size_t capacity =
        to_size((max_drawing_side + 2) * (max_drawing_side + 2));

    template <class Visit>
    static void for_each_in(Rect area, const Visit& visit) {
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) visit(Point{x, y});
        }
    }

    [[nodiscard]] std::size_t index(Point cell) const {
        return to_size((cell.y + 1) * (size_.width + 2) + cell.x + 1);
    }

    /// Marks what can be reached from the cells that `starts` accepts over glyphs that `passes`
    /// does.
    template <class Starts, class Passes>
    void flood(const Starts& starts, const Passes& passes) {
        const Rect padded = Rect{0, 0, size_.width, size_.height}.grown(1);
        std::size_t waiting = 0;
        const auto reach = [&](Point at) {
            reached_[index(at)] = true;
            todo_[waiting++] = {static_cast<std::uint8_t>(at.x + 1),
                                static_cast<std::uint8_t>(at.y + 1)};
        };
        for_each_in(padded, [&](Point at) {
            reached_[index(at)] = false;
            if (starts(at)) reach(at);
        });
        while (waiting > 0) {
            const auto [x, y] = todo_[--waiting];
            for (const Point step : cardinals) {
                const Point next = Point{x - 1, y - 1} + step;
                if (padded.contains(next) && !reached_[index(next)] && passes((*this)[next])) {
                    reach(next);
                }
            }
        }
    }

    /// The fault of the first cell, in reading order, for which `pattern_for` gives one.
    template <class PatternFor>
    Result first_fault(const PatternFor& pattern_for) const {
        Result result;
        for_each_cell([&](Point at) {
            const char* pattern = result ? pattern_for(at) : nullptr;
            if (pattern != nullptr) result = fault_at(at, pattern);
        });
        return result;
    }

    /// Whether the `+` at `at` leads from floor to a cell that `beyond` accepts, through a wall.
    template <class Beyond, class Flank>
    [[nodiscard]] bool leads(Point at, const Beyond& beyond, const Flank& flank) const {
        bool found = false;
        for (const Point step : cardinals) {
            const Point aside{step.y, step.x};
            found = found || (is_floor((*this)[at - step]) && beyond((*this)[at + step]) &&
                              flank((*this)[at + aside]) && flank((*this)[at - aside]));
        }
        return found;
    }

    [[nodiscard]] const char* fault_of_shape(Point at) const {
        const Drawing& cells = *this;
        if (!is_open(cells[at])) return nullptr;
        if (cells[at] == '+' && !leads(at, is_floor, [](char glyph) { return glyph == '#'; })) {
            return "line {}, column {}: a + must stand between two walls, with floor on one side "
                   "and floor or the outside on the other";
        }
        for (std::size_t way = 0; way < 4; ++way) {
            for (const Point step : {cardinals[way], diagonals[way]}) {
                if (cells[at + step] == ' ' || cells[at + step] == outside) {
                    return "line {}, column {}: a breach: floor needs wall on all eight sides";
                }
            }
        }
        for (const int side : {-1, 1}) {
            if (is_open(cells[at + Point{side, 1}]) && !is_open(cells[at + Point{side, 0}]) &&
                !is_open(cells[at + Point{0, 1}])) {
                return "line {}, column {}: a pinch: floor touches floor by a corner alone";
            }
        }
        return nullptr;
    }

    Result find_fault() {
        bool has_entrance = false;
        for_each_cell([&](Point at) {
            const auto is_outside = [](char glyph) { return glyph == outside; };
            const auto is_wall = [](char glyph) {
                return glyph == '#' || glyph == '+' || glyph == entrance;
            };
            if ((*this)[at] != '+' || !leads(at, is_outside, is_wall)) return;
            cells_[index(at)] = entrance;
            has_entrance = true;
        });
        if (Result result = first_fault([&](Point at) { return fault_of_shape(at); }); !result) {
            return result;
        }
        if (!has_entrance) {
            return fault_at({}, "line {}, column {}: no entrance: put a + in the outer wall");
        }
        flood([&](Point at) { return (*this)[at] == entrance; }, is_open);
        return first_fault([&](Point at) {
            return is_open((*this)[at]) && !reached_[index(at)]
                       ? "line {}, column {}: a sealed pocket: no entrance leads to this floor"
                       : nullptr;
        });
    }

    Size size_;
    std::size_t line_ = 0;
    std::size_t column_ = 0;
    std::array<char, capacity> cells_{};
    std::array<bool, capacity> reached_{};
    std::array<std::array<std::uint8_t, 2>, capacity> todo_{};
};

/// Splits text into drawings, which blank lines keep apart.
class DrawingReader {
public:
    explicit DrawingReader(std::string_view text) : rest_(text) {
        if (rest_.substr(0, 3) == "\xEF\xBB\xBF") rest_.remove_prefix(3);
        advance();
        skip_blank_lines();
    }

    [[nodiscard]] bool done() const { return row_.empty(); }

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

/// The first fault in the drawings, with its line and column. Takes any bytes.
inline Result validate_drawings(std::string_view text) {
    return detail::for_each_drawing(text, [](const detail::Drawing&) { return Result{}; });
}

}  // namespace anagura
