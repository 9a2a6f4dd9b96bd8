#pragma once

#include <cstddef>
#include <cstring>
#include <vector>

#include "../bits/flood.hpp"
#include "../core/moves.hpp"
#include "../core/span.hpp"
#include "../dungeon.hpp"

namespace anagura {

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
        make_space(dungeon.size());
        flood_.open(dungeon.tiles(), moves);
        spread(sources);
    }

    /// Over the cells that `passable(Point)` accepts. It is asked once about every cell of the map,
    /// walls included.
    template <class Passable>
    void compute(const Dungeon& dungeon, Point source, Moves moves, Passable&& passable) {
        compute(dungeon, Span<Point>(&source, 1), moves, passable);
    }
    template <class Passable>
    void compute(const Dungeon& dungeon, Span<Point> sources, Moves moves, Passable&& passable) {
        make_space(dungeon.size());
        flood_.open(dungeon.size(), moves, passable);
        spread(sources);
    }

    /// `unreachable` for a cell that is cut off, impassable or outside the map.
    [[nodiscard]] int at(Point cell) const {
        return flood_.contains(cell) ? steps_[detail::to_size(flood_.index_of(cell))] : unreachable;
    }
    [[nodiscard]] bool reaches(Point cell) const { return at(cell) != unreachable; }
    /// How many cells it reaches, sources included.
    [[nodiscard]] int reached() const { return flood_.reached(); }
    /// A cell with the greatest distance, if it reaches any.
    [[nodiscard]] Point farthest() const { return flood_.farthest(); }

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
            if (at(from + step) == nearer && is_free(from + step)) return from + step;
        }
        if (flood_.moves() == Moves::four) return from;
        for (const Point step : diagonals) {
            const Point to = from + step;
            if (at(to) == nearer && flood_.can_pass_by({to.x, from.y}) &&
                flood_.can_pass_by({from.x, to.y}) && is_free(to)) {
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
    void make_space(Size size) {
        used_ = detail::Flood::indices(size);
        steps_.resize(detail::greater(steps_.size(), used_));
    }

    void spread(Span<Point> sources) {
        int* const cells = steps_.data();
        std::memset(cells, unreachable, used_ * sizeof(int));
        flood_.spread(sources, [cells](int index, int steps) { cells[index] = steps; });
    }

    detail::Flood flood_;
    std::vector<int> steps_;
    std::size_t used_ = 0;
};

}  // namespace anagura
