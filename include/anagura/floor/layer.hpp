#pragma once

#include <cstddef>
#include <limits>
#include <vector>

#include "../core/grid.hpp"

namespace anagura::detail {

/// A few kinds of something, and which of them each cell has. It holds no cells until one is set.
template <class Kind, class Number>
class Layer {
public:
    static constexpr int most_kinds = (std::numeric_limits<Number>::max)();

    [[nodiscard]] const std::vector<Kind>& kinds() const { return kinds_; }
    /// For each cell 0, or 1 more than the index of its kind. Empty if no cell was ever set.
    [[nodiscard]] const Grid<Number>& cells() const { return cells_; }

    void reserve_kinds(std::size_t kinds) { kinds_.reserve(kinds); }

    /// Null for a cell that has none, or lies outside the map.
    [[nodiscard]] const Kind* at(Point cell) const {
        return cells_.contains(cell) && cells_[cell] != 0 ? &kinds_[cells_[cell] - 1U] : nullptr;
    }

    /// The new kind's index, or -1 if there are `most_kinds` already.
    int add(const Kind& kind) {
        if (kinds_.size() == to_size(most_kinds)) return -1;
        kinds_.push_back(kind);
        return static_cast<int>(kinds_.size()) - 1;
    }

    /// For a cell of the map. An index of -1 clears it.
    void set(Size map, Point cell, int index) {
        if (cells_.empty() && index < 0) return;
        if (cells_.empty()) cells_.reset(map, 0);
        cells_[cell] = static_cast<Number>(index + 1);
    }

    void reserve(Size map) {
        if (!cells_.empty()) return;
        cells_.reset(map, 0);
        cells_.clear();
    }

    /// The same for a rectangle of the map.
    void fill(Size map, Rect area, int index) {
        if (cells_.empty()) cells_.reset(map, 0);
        for (int y = area.y; y < area.bottom(); ++y) {
            Number* const row = &cells_(area.x, y);
            for (int x = 0; x < area.width; ++x) row[x] = static_cast<Number>(index + 1);
        }
    }

    void clear() {
        kinds_.clear();
        cells_.clear();
    }

private:
    std::vector<Kind> kinds_;
    Grid<Number> cells_;
};

}  // namespace anagura::detail
