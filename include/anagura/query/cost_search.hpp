#pragma once

#include <cstddef>
#include <cstdint>

#include "../bits/flood.hpp"
#include "../core/buffer.hpp"
#include "cost_queue.hpp"
#include "turnstiles.hpp"

namespace anagura::detail {

/// Dijkstra's search where a cost belongs to a cell. The first way to reach a cell is then the
/// cheapest, so each is queued once. Cells go by the indices of a Flood.
class CostSearch {
public:
    /// The greatest distance that an int holds.
    static constexpr std::uint32_t farthest_possible = 0x7FFFFFFF;

    /// For the caller to fill, every cell of it: 0 is impassable.
    GridView<std::uint32_t> costs_to_fill(Size size) {
        if (size != size_ || costs_.empty()) costs_.assign(Flood::indices(size) + chunk, 0);
        size_ = size;
        return {costs_.data() + index_of({0, 0}), size, size.width + 1};
    }

    void shut(Point cell) { costs_[to_size(index_of(cell))] = 0; }

    /// For a cell of the map or its frame.
    [[nodiscard]] std::uint32_t cost_of(Point cell) const {
        return costs_[to_size(index_of(cell))];
    }
    [[nodiscard]] int reached() const { return reached_; }
    [[nodiscard]] Point farthest() const { return Flood::cell_of(size_, last_); }

    /// A step costs what the cell that it enters does. Each of `distances` must be negative.
    void spread(Span<Point> sources, Moves moves, bool with_walker, int* distances) {
        start(Flood::indices(size_));
        for (const Point source : sources) {
            if (!rect_at({}, size_).contains(source) || distances[index_of(source)] == 0) continue;
            distances[index_of(source)] = 0;
            unseen_[to_size(index_of(source))] = 0;
            queue_.push(index_of(source), 0);
        }
        turnstiles.start(size_, with_walker, unseen_.data());
        moves == Moves::four ? spread_on<false>(distances) : spread_on<true>(distances);
    }

    /// Gives each passable cell the least, over all cells, of the walk to that cell plus its
    /// `danger`, which is by index. Here the walk leads away from the cell that is valued.
    void spread_danger(const Buffer<std::uint32_t>& danger, Moves moves, int* values) {
        // A cell is queued twice: to take its own danger, and to pass its value on.
        const auto cells = static_cast<int>(Flood::indices(size_));
        start(2 * to_size(cells));
        turnstiles.start(size_, false, unseen_.data());
        const auto key_of = [&](int item) {
            return item >= cells ? danger[to_size(item - cells)]
                                 : static_cast<std::uint32_t>(values[item]) + costs_[to_size(item)];
        };
        for (int cell = 0; cell < cells; ++cell) {
            if (costs_[to_size(cell)] != 0) queue_.push(cells + cell, key_of(cells + cell));
        }
        for (int item = 0; (item = queue_.take_least(key_of)) != CostQueue::end_of_list;) {
            for (; item != CostQueue::end_of_list; item = queue_.after(item)) {
                int found[most_neighbours + 1];
                const int* const end = item >= cells          ? take(item - cells, 1, found)
                                       : moves == Moves::four ? take_round<false>(item, found)
                                                              : take_round<true>(item, found);
                for (const int* cell = found; cell != end; ++cell) {
                    values[last_ = *cell] = static_cast<int>(queue_.now());
                    ++reached_;
                    if (key_of(*cell) <= farthest_possible) queue_.push(*cell, key_of(*cell));
                }
            }
        }
    }

    Turnstiles turnstiles;

private:
    static constexpr std::size_t chunk = 16;
    static constexpr int most_neighbours = 8;
    static constexpr int batch = 256;

    [[nodiscard]] int index_of(Point cell) const { return Flood::index_of(size_, cell); }

    void start(std::size_t items) {
        queue_.reset(items);
        reached_ = 0;
        last_ = index_of({0, 0});
        unseen_.resize(costs_.size());
        const std::uint32_t* const costs = costs_.data();
        std::uint8_t* const unseen = unseen_.data();
        // Whole chunks, which compilers turn into vector code.
        for (std::size_t first = 0, end = Flood::indices(size_); first < end; first += chunk) {
            std::uint8_t some[chunk];
            for (std::size_t i = 0; i < chunk; ++i) some[i] = costs[first + i] != 0 ? 1 : 0;
            std::memcpy(unseen + first, some, chunk);
        }
    }

    /// Lists a cell if it is unseen and `allowed` is 1, with no branch. Returns the list's end.
    ANAGURA_DETAIL_INLINE int* take(int cell, std::uint8_t allowed, int* end) {
        return take(unseen_.data(), cell, allowed, end);
    }
    ANAGURA_DETAIL_INLINE static int* take(std::uint8_t* unseen, int cell, std::uint8_t allowed,
                                           int* end) {
        const std::uint8_t taken = unseen[cell] & allowed;
        unseen[cell] ^= taken;
        *end = cell;
        return end + taken;
    }

    template <bool Diagonally>
    ANAGURA_DETAIL_INLINE int* take_round(int cell, int* end) {
        const int down = size_.width + 1;
        std::uint8_t* const unseen = unseen_.data();
        if constexpr (Diagonally) {
            const std::uint32_t* const cost = costs_.data() + cell;
            const auto passes = [](std::uint32_t a, std::uint32_t b) {
                return static_cast<std::uint8_t>(lesser(a, b) != 0);
            };
            end = take(unseen, cell - down + 1, passes(cost[-down], cost[1]), end);
            end = take(unseen, cell + down + 1, passes(cost[down], cost[1]), end);
            end = take(unseen, cell + down - 1, passes(cost[down], cost[-1]), end);
            end = take(unseen, cell - down - 1, passes(cost[-down], cost[-1]), end);
        }
        const auto take_side = [&](int side) ANAGURA_DETAIL_INLINE_LAMBDA {
            *end = side;
            end += std::exchange(unseen[side], std::uint8_t{0});
        };
        take_side(cell - down);
        take_side(cell + 1);
        take_side(cell + down);
        take_side(cell - 1);
        return turnstiles.empty() ? end : turnstiles.take_from(cell, end);
    }

    // New cells are listed first and queued afterwards, so no branch depends on what a cell holds.
    template <bool Diagonally>
    void spread_on(int* distances) {
        const auto key_of = [distances](int cell) {
            return static_cast<std::uint32_t>(distances[cell]);
        };
        const std::uint32_t* const costs = costs_.data();
        int found[batch + most_neighbours + 1];
        int reached = 0;
        for (int cell = 0; (cell = queue_.take_least(key_of)) != CostQueue::end_of_list;) {
            const std::uint32_t now = queue_.now();
            last_ = cell;
            while (cell != CostQueue::end_of_list) {
                int* end = found;
                for (; cell != CostQueue::end_of_list && end < found + batch; ++reached) {
                    end = take_round<Diagonally>(cell, end);
                    cell = queue_.after(cell);
                }
                for (const int* next = found; next != end; ++next) {
                    const std::uint32_t total = now + costs[*next];
                    if (total > farthest_possible) continue;
                    distances[*next] = static_cast<int>(total);
                    queue_.push(*next, total);
                }
            }
        }
        reached_ = reached;
    }

    Size size_;
    Buffer<std::uint32_t> costs_;
    Buffer<std::uint8_t> unseen_;  // 1 for a passable cell that has no distance yet.
    CostQueue queue_;
    int last_ = 0;
    int reached_ = 0;
};

}  // namespace anagura::detail
