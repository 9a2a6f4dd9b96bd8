#pragma once

#include <cstddef>
#include <string_view>

#include "../bits/run_labels.hpp"
#include "drawing.hpp"
#include "drawing_text.hpp"

namespace anagura::detail {

/// The cells of the drawing that is being read, with space all round them.
class Sketch {
public:
    using Kind = DrawnCell::Kind;

    /// A cell for the wall of an open edge, and one that stays outside.
    static constexpr int margin = 2;

    /// All outside. The top-left cell of `drawn()` is at `corner` in the text.
    void reset(Size drawn, TextPlace corner) {
        size_ = {drawn.width + 2 * margin, drawn.height + 2 * margin};
        corner_ = corner;
        cells_.assign(to_size(size_.area()), {});
    }

    [[nodiscard]] Rect bounds() const { return rect_at({}, size_); }
    [[nodiscard]] Rect drawn() const { return bounds().grown(-margin); }
    DrawnCell& operator[](Point cell) { return cells_[index(cell)]; }
    const DrawnCell& operator[](Point cell) const { return cells_[index(cell)]; }

    [[nodiscard]] Result fault(Point cell, std::string_view what) const {
        return TextPlace{corner_.setting, corner_.line + to_size(cell.y - margin),
                         corner_.column + to_size(cell.x - margin)}
            .fault(what);
    }

    /// Numbers the 4-connected groups of the cells that `belongs` accepts.
    void label(RunLabels& labels, bool (*belongs)(DrawnCell)) {
        plane_.reset(size_);
        for_each_cell(bounds(), [&](Point at) {
            if (belongs((*this)[at])) plane_.set(at);
        });
        labels.compute(plane_, size_);
    }

    /// Leaves wall on all eight sides of each walkable cell, and no `outside` that is shut in. A
    /// door in the outer wall and the wall of an open edge become `entrance`, e.
    ///
    ///                    e e e e
    ///     # . . #        # . . #
    ///     # + # #   ->   # e # #
    void wall_in() {
        find_outdoors();
        for_each_cell(drawn(), [&](Point at) {
            if ((*this)[at].kind == Kind::door && is_in_outer_wall(at))
                (*this)[at].kind = Kind::entrance;
        });
        for_each_cell(drawn(), [&](Point at) {
            if (!(*this)[at].is_walkable()) return;
            for (const Point step : compass) {
                Kind& beside = (*this)[at + step].kind;
                if (beside == Kind::outside) beside = Kind::entrance;
            }
        });
        find_outdoors();
    }

private:
    [[nodiscard]] std::size_t index(Point cell) const {
        return to_size(cell.y * size_.width + cell.x);
    }

    void find_outdoors() {
        label(outside_, [](DrawnCell cell) { return cell.kind == Kind::outside; });
        outside_.for_each_run([&](int label, Run run) {
            if (label == 0) return;
            for_each_cell(run.rect(), [&](Point at) { (*this)[at].kind = Kind::wall; });
        });
    }

    [[nodiscard]] bool is_in_outer_wall(Point door) const {
        for (const Point out : cardinals) {
            const Point aside{out.y, out.x};
            if ((*this)[door + out].kind == Kind::outside && !(*this)[door + aside].is_floor() &&
                !(*this)[door - aside].is_floor()) {
                return true;
            }
        }
        return false;
    }

    Size size_;
    TextPlace corner_;
    Buffer<DrawnCell> cells_;
    BitGrid plane_;
    RunLabels outside_;
};

}  // namespace anagura::detail
