#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../bits/flood.hpp"
#include "../core/buffer.hpp"

namespace anagura::detail {

/// Dijkstra's search where a cost belongs to the cell that is entered. The first way to reach a
/// cell is then the cheapest, so each is queued once. Cells go by the indices of a Flood.
class CostSearch {
public:
    /// For the caller to fill: 0 is impassable.
    GridView<std::uint32_t> blank_costs(Size size) {
        size_ = size;
        costs_.assign(Flood::indices(size), 0);
        next_.resize(costs_.size());
        return {costs_.data() + index_of({0, 0}), size, size.width + 1};
    }

    /// For a cell of the map or its frame.
    [[nodiscard]] std::uint32_t cost_of(Point cell) const {
        return costs_[to_size(index_of(cell))];
    }
    [[nodiscard]] int reached() const { return reached_; }
    [[nodiscard]] Point farthest() const { return Flood::cell_of(size_, last_); }

    /// Each of `distances` must be negative.
    void spread(Span<Point> sources, Moves moves, int* distances) {
        lists_.fill(end_of_list);
        nearest_ = reached_ = 0;
        last_ = index_of({0, 0});
        for (const Point source : sources) {
            if (!rect_at({}, size_).contains(source) || distances[index_of(source)] == 0) continue;
            distances[index_of(source)] = 0;
            queue(index_of(source), 0);
        }
        const std::uint32_t* const costs = costs_.data();
        const int down = size_.width + 1;
        const auto enter = [&](int index) {
            const std::uint32_t total = static_cast<std::uint32_t>(nearest_) + costs[index];
            if (distances[index] >= 0 || costs[index] == 0 || total > 0x7FFFFFFF) return;
            queue(index, distances[index] = static_cast<int>(total));
        };
        while (lists_[0] != end_of_list || refill(distances)) {
            const int at = last_ = std::exchange(lists_[0], next_[to_size(lists_[0])]);
            ++reached_;
            for (const int step : {-down, 1, down, -1}) enter(at + step);
            if (moves == Moves::four) continue;
            for (const Point step : diagonals) {
                if (costs[at + step.x] != 0 && costs[at + step.y * down] != 0)
                    enter(at + step.x + step.y * down);
            }
        }
    }

private:
    static constexpr int end_of_list = -1;

    [[nodiscard]] int index_of(Point cell) const { return Flood::index_of(size_, cell); }

    // A radix heap: list n holds the cells whose distance first differs from `nearest_` in bit n
    // - 1.
    void queue(int index, int distance) {
        int& list = lists_[to_size(bit_length(static_cast<Word>(distance ^ nearest_)))];
        next_[to_size(index)] = std::exchange(list, index);
    }

    /// Moves on to the next distance. False if no cell is waiting.
    bool refill(const int* distances) {
        for (int& list : lists_) {
            if (list == end_of_list) continue;
            nearest_ = distances[list];
            for (int at = list; at != end_of_list; at = next_[to_size(at)])
                nearest_ = lesser(nearest_, distances[at]);
            for (int at = std::exchange(list, end_of_list); at != end_of_list;) {
                const int moved = std::exchange(at, next_[to_size(at)]);
                queue(moved, distances[moved]);
            }
            return true;
        }
        return false;
    }

    Size size_;
    Buffer<std::uint32_t> costs_;
    Buffer<int> next_;
    std::array<int, 32> lists_{};
    int nearest_ = 0;
    int last_ = 0;
    int reached_ = 0;
};

}  // namespace anagura::detail
