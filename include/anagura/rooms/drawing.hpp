#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../bits/words.hpp"
#include "../core/geometry.hpp"
#include "../core/result.hpp"
#include "../core/setting.hpp"

namespace anagura {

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
        detail::for_each_cell(bounds.grown(1), [&](Point at) {
            cells_[index(at)] = bounds.contains(at) ? glyph_at(at) : ' ';
        });
        flood([](Point at) { return at == Point{-1, -1}; },
              [](char glyph) { return glyph == ' '; });
        detail::for_each_cell(bounds.grown(1), [&](Point at) {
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
        detail::for_each_cell({0, 0, size_.width, size_.height}, visit);
    }

    /// The fault of the first cell, in reading order, for which `pattern_for` gives one: a
    /// pattern that starts with "line {}, column {}".
    template <class PatternFor>
    Result first_fault(const PatternFor& pattern_for) const {
        Result result;
        for_each_cell([&](Point at) {
            const char* pattern = result ? pattern_for(at) : nullptr;
            if (pattern != nullptr) result = fault_at(at, pattern);
        });
        return result;
    }

private:
    static constexpr std::size_t capacity =
        to_size((max_drawing_side + 2) * (max_drawing_side + 2));

    Result fault_at(Point cell, const char* pattern) const {
        return bad_drawing(pattern, line_ + to_size(cell.y), column_ + to_size(cell.x));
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
        detail::for_each_cell(padded, [&](Point at) {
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
        for (const Point step : compass) {
            if (cells[at + step] == ' ' || cells[at + step] == outside) {
                return "line {}, column {}: a breach: floor needs wall on all eight sides";
            }
        }
        for (const int side : {-1, 1}) {
            if (pinches(true, is_open(cells[at + Point{side, 0}]), is_open(cells[at + Point{0, 1}]),
                        is_open(cells[at + Point{side, 1}]))) {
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

}  // namespace detail
}  // namespace anagura
