#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "../dungeon.hpp"
#include "../span.hpp"

namespace anagura {

/// With `eight`, a diagonal step counts as one, and needs both cells beside it to be passable.
enum class Moves : std::uint8_t { four, eight };

/// The number of steps from every cell to the nearest source. Keep it: it reuses its memory.
class DistanceMap {
public:
    static constexpr int unreachable = -1;

    /// Over walkable cells, doors and locks included. A source outside the map is ignored; any
    /// other counts, passable or not.
    void compute(const Dungeon& dungeon, Point source, Moves moves = Moves::four) {
        compute(dungeon, Span<Point>(&source, 1), moves);
    }
    void compute(const Dungeon& dungeon, Span<Point> sources, Moves moves = Moves::four) {
        lay_out(dungeon.size(),
                [&](int y, int* row) { open_walkable(dungeon.tiles().row(y), row); });
        spread(sources, moves);
    }

    /// Over the cells that `passable(Point)` accepts. It is asked once about every cell of the map,
    /// walls included.
    template <class Passable>
    void compute(const Dungeon& dungeon, Point source, Moves moves, Passable&& passable) {
        compute(dungeon, Span<Point>(&source, 1), moves, passable);
    }
    template <class Passable>
    void compute(const Dungeon& dungeon, Span<Point> sources, Moves moves, Passable&& passable) {
        lay_out(dungeon.size(), [&](int y, int* row) {
            for (int x = 0; x < size_.width; ++x) row[x] = passable(Point{x, y}) ? unseen : blocked;
        });
        spread(sources, moves);
    }

    /// `unreachable` for a cell that is cut off, impassable or outside the map.
    [[nodiscard]] int at(Point cell) const {
        const int steps = raw(cell);
        return steps == unseen ? unreachable : steps;
    }
    [[nodiscard]] bool reaches(Point cell) const { return at(cell) != unreachable; }
    /// How many cells it reaches, sources included.
    [[nodiscard]] int reached() const { return reached_; }
    /// A cell with the greatest distance, if it reaches any.
    [[nodiscard]] Point farthest() const { return farthest_; }

    /// A neighbour one step nearer to a source, or `from` itself where there is none.
    [[nodiscard]] Point next_step(Point from) const {
        return next_step(from, [](Point /*cell*/) { return true; });
    }
    /// The same among the cells that `is_free(Point)` accepts, such as those with no monster.
    template <class IsFree>
    [[nodiscard]] Point next_step(Point from, IsFree&& is_free) const {
        const int nearer = at(from) - 1;
        if (nearer < 0) return from;
        for (const Point step : cardinals) {
            if (raw(from + step) == nearer && is_free(from + step)) return from + step;
        }
        if (moves_ == Moves::four) return from;
        for (const Point step : diagonals) {
            const Point to = from + step;
            if (raw(to) == nearer && raw({to.x, from.y}) != blocked &&
                raw({from.x, to.y}) != blocked && is_free(to)) {
                return to;
            }
        }
        return from;
    }

    /// Fills `cells` with the walk from `from` to its nearest source, both included. Leaves it
    /// empty and returns false if there is none.
    bool path(Point from, std::vector<Point>& cells) const {
        cells.clear();
        for (int left = at(from); left >= 0; --left, from = next_step(from)) cells.push_back(from);
        return !cells.empty();
    }

private:
    // A step keeps the lesser of a cell's value and its own, which leaves `blocked` as it is.
    static constexpr int blocked = unreachable;
    static constexpr int unseen = 0x7FFFFFFF;
    static constexpr int chunk = 16;

    // Blocked cells frame the map: a row above, a row below, and one column between rows.
    [[nodiscard]] int stride() const { return size_.width + 1; }
    [[nodiscard]] int index_of(Point cell) const { return (cell.y + 1) * stride() + cell.x + 1; }
    [[nodiscard]] bool contains(Point cell) const {
        return Rect{0, 0, size_.width, size_.height}.contains(cell);
    }
    [[nodiscard]] int raw(Point cell) const {
        return contains(cell) ? cells_[detail::to_size(index_of(cell))] : blocked;
    }

    template <class OpenRow>
    void lay_out(Size size, const OpenRow& open_row) {
        const std::size_t needed =
            detail::to_size(size.height + 2) * detail::to_size(size.width + 1);
        size_ = {};
        if (cells_.size() < needed + chunk) cells_ = std::vector<int>();
        cells_.resize(detail::greater(cells_.size(), needed + chunk));
        size_ = size;
        for (int y = -1; y <= size.height; ++y) {
            int* const row = cells_.data() + index_of({0, y});
            row[-1] = blocked;
            if (y >= 0 && y < size.height) {
                open_row(y, row);
            } else {
                for (int x = 0; x <= size.width; ++x) row[x] = blocked;
            }
        }
    }

    // Whole chunks, which compilers turn into vector code. The next row overwrites the overrun.
    void open_walkable(const Tile* tiles, int* row) const {
        const int width = size_.width;
        for (int x = 0; x < width; x += chunk) {
            Tile some[chunk];
            std::memcpy(some, tiles + x, sizeof some);
            for (int i = 0; i < chunk; ++i) row[x + i] = is_walkable(some[i]) ? unseen : blocked;
        }
    }

    void spread(Span<Point> sources, Moves moves) {
        moves_ = moves;
        const std::size_t usual = detail::to_size(sources.size()) +
                                  detail::to_size(32 * (size_.width + size_.height) + 64);
        queue_.resize(detail::greater(queue_.size(), usual));
        int waiting = 0;
        for (const Point source : sources) {
            if (!contains(source) || raw(source) == 0) continue;
            cells_[detail::to_size(index_of(source))] = 0;
            queue_[detail::to_size(waiting++)] = index_of(source);
        }
        reached_ = 0;
        farthest_ = {};
        while (waiting > 0) {
            if (detail::to_size(waiting) > queue_.size() / 2) queue_.resize(2 * queue_.size());
            waiting = moves == Moves::four ? flood<false>(waiting) : flood<true>(waiting);
        }
    }

    /// Breadth first, with no branch on the cells, until the queue is empty or has reached the end
    /// of its memory. Returns how many cells still wait, moved to its front.
    template <bool Diagonally>
    int flood(int waiting) {
        int* const cells = cells_.data();
        int* const front = queue_.data();
        const int* const full = front + queue_.size() - 9;
        const int down = stride();
        const int* head = front;
        int* tail = front + waiting;
        for (; head != tail && tail < full; ++head) {
            const int from = *head;
            const int next = cells[from] + 1;
            // `barred` is negative where a corner is in the way.
            const auto visit = [&](int to, int barred = 0) {
                const int before = cells[to];
                const int after = barred < 0 ? before : detail::lesser(before, next);
                cells[to] = after;
                *tail = to;
                tail += static_cast<int>(after != before);
                return before;
            };
            [[maybe_unused]] const int north = visit(from - down);
            [[maybe_unused]] const int west = visit(from - 1);
            [[maybe_unused]] const int east = visit(from + 1);
            [[maybe_unused]] const int south = visit(from + down);
            if constexpr (Diagonally) {
                visit(from - down - 1, north | west);
                visit(from - down + 1, north | east);
                visit(from + down - 1, south | west);
                visit(from + down + 1, south | east);
            }
        }
        reached_ += static_cast<int>(head - front);
        farthest_ = {head[-1] % down - 1, head[-1] / down - 1};
        std::memmove(front, head, detail::to_size(tail - head) * sizeof(int));
        return static_cast<int>(tail - head);
    }

    Size size_;
    Moves moves_ = Moves::four;
    int reached_ = 0;
    Point farthest_;
    std::vector<int> cells_;
    std::vector<int> queue_;
};

}  // namespace anagura
