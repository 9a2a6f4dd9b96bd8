#pragma once

#include <cstddef>
#include <cstdint>

#include "../core/buffer.hpp"
#include "../core/disjoint_sets.hpp"
#include "../core/groups.hpp"
#include "bit_grid.hpp"
#include "run.hpp"

namespace anagura::detail {

/// Numbers the 4-connected parts of a BitGrid from 0, in the order that a scan meets them. It works
/// on runs, not cells, and finds a cell's run by counting the runs that start before it.
class RunLabels {
public:
    /// Bits past the last column must be clear.
    void compute(const BitGrid& cells, Size size) {
        size_ = size;
        words_per_row_ = divide_up(size.width, 64);
        const int runs = find_starts(cells);
        refill_list(runs_, runs, size);
        refill_list(labels_, runs, size, -1);
        sets_.reset();
        sets_.reserve(static_cast<int>(labels_.capacity()));
        contacts_ = 0;
        for (int y = 0; y < size.height; ++y) read_row(cells, y);
        renumber();
    }

    /// For an owner that computes it on only some seeds.
    void reserve(Size map) {
        const auto runs = to_size(map.area() / 8);
        starts_.reserve(to_size(divide_up(map.width, 64)) * to_size(map.height) + 1);
        reserve_for_map(runs_, runs, map);
        reserve_for_map(labels_, runs, map);
        reserve_for_map(numbers_, runs, map);
        sets_.reserve(static_cast<int>(labels_.capacity()));
    }

    [[nodiscard]] int count() const { return sets_.count(); }
    /// How many islands of clear cells the parts enclose.
    [[nodiscard]] int holes() const { return contacts_ - static_cast<int>(runs_.size()) + count(); }

    /// -1 for a clear cell, or one outside the grid.
    [[nodiscard]] int at(Point cell) const {
        if (!Rect{0, 0, size_.width, size_.height}.contains(cell)) return -1;
        const int run = run_at(cell);
        if (run < 0 || runs_[to_size(run)].y != cell.y) return -1;
        return cell.x < runs_[to_size(run)].end ? labels_[to_size(run)] : -1;
    }
    /// The same for a cell that is known to be set.
    [[nodiscard]] int of(Point cell) const { return labels_[to_size(run_at(cell))]; }

    /// Calls `visit(int label, Run)` in scan order.
    template <class Visit>
    void for_each_run(Visit&& visit) const {
        for (std::size_t run = 0; run < runs_.size(); ++run) visit(labels_[run], runs_[run]);
    }

    void group_runs(Groups<Run>& by_label) const {
        by_label.build(count(), size_, [&](const auto& add) { for_each_run(add); });
    }

private:
    struct Starts {
        Word bits = 0;   // The first cell of each run.
        int before = 0;  // Runs that start in earlier words.

        /// The last run to start at or before the highest bit of `up_to`.
        [[nodiscard]] int run(Word up_to) const { return before + count_bits(bits & up_to) - 1; }
    };

    [[nodiscard]] const Starts* starts_in(int y) const {
        return starts_.data() + std::ptrdiff_t{y} * words_per_row_;
    }
    [[nodiscard]] int run_at(Point cell) const {
        return starts_in(cell.y)[cell.x >> 6].run(~Word{0} >> (63 - (cell.x & 63)));
    }

    int find_starts(const BitGrid& cells) {
        starts_.resize(to_size(words_per_row_) * to_size(size_.height) + 1);
        Starts* starts = starts_.data();
        int runs = 0;
        for (int y = 0; y < size_.height; ++y) {
            Word carry = 0;
            for (int word = 0; word < words_per_row_; ++word, ++starts) {
                *starts = {run_starts(cells.row(y)[word], carry), runs};
                runs += count_bits(starts->bits);
            }
        }
        *starts = {0, runs};
        return runs;
    }

    void read_row(const BitGrid& cells, int y) {
        const Starts* const starts = starts_in(y);
        const int first = starts[0].before;
        const int last = starts[words_per_row_].before;
        if (first == last) return;
        measure_runs(cells.row(y), y, runs_.data() + first);
        if (y > 0) join_to_row_above(cells, y);
        for (int* label = labels_.data() + first; label != labels_.data() + last; ++label) {
            if (*label < 0) *label = sets_.add();
        }
    }

    void measure_runs(const Word* row, int y, Run* run) const {
        const Starts* const starts = starts_in(y);
        for (int word = 0; word < words_per_row_; ++word) {
            for (Word bits = starts[word].bits; bits != 0; bits &= bits - 1) {
                const int x = 64 * word + lowest_bit(bits);
                *run++ = {static_cast<std::uint16_t>(x),
                          static_cast<std::uint16_t>(end_of_run(row, words_per_row_, x)),
                          static_cast<std::uint16_t>(y)};
            }
        }
    }

    void join_to_row_above(const BitGrid& cells, int y) {
        const Starts* const starts = starts_in(y);
        const Starts* const above = starts_in(y - 1);
        int* const labels = labels_.data();
        Word carry = 0;
        int contacts = 0;
        for (int word = 0; word < words_per_row_; ++word) {
            Word bits = run_starts(cells.row(y)[word] & cells.row(y - 1)[word], carry);
            for (; bits != 0; bits &= bits - 1, ++contacts) {
                const Word up_to = bits ^ (bits - 1);
                const int upper = labels[above[word].run(up_to)];
                int& lower = labels[starts[word].run(up_to)];
                lower = lower < 0 ? upper : sets_.unite(sets_.find(lower), sets_.find(upper));
            }
        }
        contacts_ += contacts;
    }

    void renumber() {
        restart_list(numbers_, sets_.ids(), size_);
        int next = 0;
        for (int id = 0; id < sets_.ids(); ++id) {
            const int root = sets_.find(id);
            numbers_.push_back(root == id ? next++ : numbers_[to_size(root)]);
        }
        for (int& label : labels_) label = numbers_[to_size(label)];
    }

    Size size_;
    int words_per_row_ = 0;
    int contacts_ = 0;  // Pairs of runs that touch.
    Buffer<Starts> starts_;
    Buffer<Run> runs_;
    Buffer<int> labels_;
    Buffer<int> numbers_;
    DisjointSets sets_;
};

}  // namespace anagura::detail
