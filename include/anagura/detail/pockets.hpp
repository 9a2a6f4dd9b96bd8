#pragma once

#include <cstdint>
#include <vector>

#include "automaton.hpp"
#include "bit_grid.hpp"
#include "disjoint_sets.hpp"

namespace anagura::detail {

/// The 4-connected groups of set bits in a plane, as it was when it was read. Each run of a row has
/// a number, which a cell finds by counting the runs that start before it.
class Pockets {
public:
    void read(const BitGrid& plane, Size size) {
        const int words = plane.words_per_row();
        starts_.reset(size);
        runs_before_.resize(to_size(words) * to_size(size.height));
        // Even unsmoothed noise has only one run in four cells.
        const auto most_runs = static_cast<int>(size.area() / 4 + 32);
        sets_.reset();
        sets_.reserve(most_runs);
        cells_.clear();
        cells_.reserve(to_size(most_runs));
        for (int y = 1; y < size.height - 1; ++y) {
            int runs = sets_.ids();
            for (int word = 0; word < words; ++word) {
                const Neighbours row = neighbours_at(plane.row(y), word, words);
                starts_.row(y)[word] = row.here & ~row.west;
                runs_before_[to_size(y * words + word)] = runs;
                runs += count_bits(row.here & ~row.west);
            }
            for_each_run(plane, y, [&](int first, int end) {
                sets_.add();
                cells_.push_back(end - first);
            });
            join_to_row_above(plane, y);
        }
    }

    /// For a cell that was set.
    int at(Point cell) {
        const int word = cell.x >> 6;
        const int before = runs_before_[to_size(cell.y * starts_.words_per_row() + word)];
        const Word started = starts_.row(cell.y)[word] << (63 - (cell.x & 63));
        return sets_.find(before + count_bits(started) - 1);
    }
    [[nodiscard]] int cells_in(int pocket) const { return cells_[to_size(pocket)]; }
    [[nodiscard]] int count() const { return sets_.count(); }

    void unite(int a, int b) {
        if (a == b) return;
        const int cells = cells_in(a) + cells_in(b);
        cells_[to_size(sets_.unite(a, b))] = cells;
    }

private:
    void join_to_row_above(const BitGrid& plane, int y) {
        for (int word = 0; word < plane.words_per_row(); ++word) {
            const Word both = plane.row(y)[word] & plane.row(y - 1)[word];
            for (Word left = both & ~(both << 1); left != 0; left &= left - 1) {
                const int x = 64 * word + lowest_bit(left);
                const int above = at({x, y - 1});
                unite(above, at({x, y}));
            }
        }
    }

    BitGrid starts_;
    std::vector<int> runs_before_;  // For each word.
    std::vector<int> cells_;        // For each run that names a pocket.
    DisjointSets sets_;
};

}  // namespace anagura::detail
