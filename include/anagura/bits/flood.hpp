#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "../core/buffer.hpp"
#include "../core/grid.hpp"
#include "../core/moves.hpp"
#include "../core/span.hpp"
#include "../core/tile.hpp"
#include "words.hpp"

namespace anagura::detail {

/// A breadth-first search over one byte a cell, with no branch on what the cells hold. Call `open`,
/// then `spread` once. Cells go by an index into the map framed by impassable cells: a row above,
/// a row below, and one column between rows.
class Flood {
public:
    struct Ignore {
        void operator()(int /*index*/, int /*steps*/) const {}
    };

    void reserve(Size size) {
        // The front of a search is longer, for its map, on a small one.
        const int sides = size.width + size.height;
        queue_.resize(greater(queue_.size(), to_size(16 * (sides + lesser(sides, 512)) + 64)));
        cells_.resize(greater(cells_.size(), indices(size) + chunk));
    }

    /// Makes the walkable cells passable.
    void open(const Grid<Tile>& tiles, Moves moves = Moves::four) {
        open_tiles(tiles, moves, [](Tile tile) { return is_walkable(tile); });
    }
    /// Makes a cell of the map impassable again.
    void shut(Point cell) { cells_[to_size(index_of(cell))] = 0; }
    void open_rooms(const Grid<Tile>& tiles) {
        open_tiles(tiles, Moves::four, [](Tile tile) { return tile == Tile::room_floor; });
    }
    /// Calls `open_row(y, row, passable)`, which writes `passable` or 0 to each cell of the row.
    template <class OpenRow>
    void open_rows(Size size, Moves moves, const OpenRow& open_row) {
        reserve(size);
        if (size.width != size_.width) {
            straight_.fill(cardinals, size.width + 1);
            slanting_.fill(diagonals, size.width + 1);
        }
        size_ = size;
        const std::uint8_t passable = moves == Moves::four ? unseen : unseen | no_corner;
        std::uint8_t* row = cells_.data() + index_of({0, 0});
        std::memset(cells_.data(), 0, to_size(size.width) + 2);
        for (int y = 0; y < size.height; ++y, row += size.width + 1) {
            open_row(y, row, passable);
            row[size.width] = 0;
        }
        std::memset(row, 0, to_size(size.width) + 1);
    }

    /// Calls `visit(int index, int steps)` for each cell up to `most_steps` away, nearest first.
    /// `Way` must be the moves that it was opened for.
    template <Moves Way = Moves::four, class Visit>
    void spread(Span<Point> sources, Visit visit, int most_steps = 0x7FFFFFFF) {
        search<Way == Moves::eight>(seed(sources), visit, most_steps);
    }

    /// Spreads from `from`, and returns the steps to `to`, or -1 if there are more than
    /// `most_steps`.
    int steps_between(Point from, Point to, int most_steps = 0x7FFFFFFF) {
        int found = -1;
        spread(
            {&from, 1},
            [&found, goal = index_of(to)](int index, int steps) {
                if (index == goal) found = steps;
            },
            most_steps);
        return found;
    }

    [[nodiscard]] int reached() const { return reached_; }
    [[nodiscard]] Point farthest() const { return farthest_; }
    /// The steps to `farthest`.
    [[nodiscard]] int most_steps() const { return most_steps_; }
    /// After a 4-way search: whether a passable cell was left unseen.
    [[nodiscard]] bool missed_any() const {
        return std::memchr(cells_.data(), unseen, indices(size_)) != nullptr;
    }
    [[nodiscard]] bool is_unseen(int index) const { return cells_[to_size(index)] == unseen; }

    /// After an 8-way search: whether a diagonal step may pass this cell of the map or its frame.
    [[nodiscard]] bool can_pass_by(Point cell) const {
        return cells_[to_size(index_of(cell))] != 0;
    }

    [[nodiscard]] bool contains(Point cell) const {
        return Rect{0, 0, size_.width, size_.height}.contains(cell);
    }
    [[nodiscard]] static std::size_t indices(Size size) {
        return to_size(size.height + 2) * to_size(size.width + 1) + 1;
    }
    [[nodiscard]] static int index_of(Size size, Point cell) {
        return (cell.y + 1) * (size.width + 1) + cell.x + 1;
    }
    [[nodiscard]] int index_of(Point cell) const { return index_of(size_, cell); }
    [[nodiscard]] static Point cell_of(Size size, int index) {
        return {(index - 1) % (size.width + 1), (index - 1) / (size.width + 1) - 1};
    }
    [[nodiscard]] Point cell_of(int index) const { return cell_of(size_, index); }

private:
    static constexpr int chunk = 16;
    // The bits of a cell. Only an 8-way search needs to tell a cell that it has seen from a wall.
    static constexpr std::uint8_t unseen = 1;
    static constexpr std::uint8_t no_corner = 16;  // Above the bits of `set_of`.

    /// For each set of four steps, their offsets packed to the front, so that one copy queues them.
    struct StepTable {
        void fill(const std::array<Point, 4>& steps, int stride) {
            for (std::size_t set = 0; set < 16; ++set) {
                counts[set] = 0;
                for (std::size_t way = 0; way < 4; ++way) {
                    offsets[set][counts[set]] = steps[way].y * stride + steps[way].x;
                    counts[set] += (set >> way) & 1;
                }
            }
        }

        int* push(int* tail, int from, std::size_t set) const {
            int cells[4];
            for (int i = 0; i < 4; ++i) cells[i] = from + offsets[set][i];
            std::memcpy(tail, cells, sizeof cells);
            return tail + counts[set];
        }

        int offsets[16][4] = {};
        std::size_t counts[16] = {};
    };

    [[nodiscard]] int stride() const { return size_.width + 1; }

    // Whole chunks, which compilers turn into vector code. The next row mends the overrun.
    template <class Accepts>
    void open_tiles(const Grid<Tile>& tiles, Moves moves, Accepts accepts) {
        open_rows(tiles.size(), moves, [&](int y, std::uint8_t* row, std::uint8_t passable) {
            const Tile* const source = tiles.row(y);
            for (int x = 0, width = tiles.width(); x < width; x += chunk) {
                std::uint8_t some[chunk];
                std::memcpy(some, source + x, chunk);
                for (std::uint8_t& cell : some) cell = accepts(Tile{cell}) ? passable : 0;
                std::memcpy(row + x, some, chunk);
            }
        });
    }

    int seed(Span<Point> sources) {
        queue_.resize(greater(queue_.size(), to_size(sources.size())));
        // A source counts even if it is impassable, and counts once however often it is listed.
        for (const Point source : sources) {
            if (contains(source)) cells_[to_size(index_of(source))] |= unseen;
        }
        int count = 0;
        for (const Point source : sources) {
            if (!contains(source)) continue;
            queue_[to_size(count)] = index_of(source);
            count += static_cast<int>(take(cells_[to_size(index_of(source))], unseen));
        }
        return count;
    }

    /// Marks a cell as seen if `allowed` is `unseen`, and returns 1 if that changed it.
    static std::size_t take(std::uint8_t& cell, std::size_t allowed) {
        const std::size_t taken = cell & allowed;
        cell = static_cast<std::uint8_t>(cell ^ taken);
        return taken;
    }

    template <bool Diagonally, class Visit>
    void search(int sources, Visit visit, int most_steps) {
        std::uint8_t* const cells = cells_.data();
        const std::ptrdiff_t down = stride();
        int* head = queue_.data();
        int* tail = head + sources;
        const int* limit = head + queue_.size();
        int last = index_of({0, 0});
        int steps = 0;
        std::ptrdiff_t reached = 0;
        for (; head != tail && steps <= most_steps; ++steps) {
            const std::ptrdiff_t front = tail - head;
            if (limit - tail < 8 * front) {
                head = rewind(head, to_size(front));
                tail = head + front;
                limit = head + queue_.size();
            }
            reached += front;
            last = *head;
            for (const int* const end = tail; head != end; ++head) {
                const int from = *head;
                visit(from, steps);
                tail = Diagonally ? step_eight(cells + from, down, from, tail)
                                  : step_four(cells + from, down, from, tail);
            }
        }
        reached_ = static_cast<int>(reached);
        most_steps_ = greater(steps - 1, 0);
        farthest_ = cell_of(last);
    }

    /// Moves the waiting cells to the start of the queue, with space after them for the next front.
    int* rewind(const int* head, std::size_t waiting) {
        std::memmove(queue_.data(), head, waiting * sizeof(int));
        if (queue_.size() < 9 * waiting) queue_.resize(9 * waiting);
        return queue_.data();
    }

    ANAGURA_DETAIL_INLINE int* step_four(std::uint8_t* at, std::ptrdiff_t down, int from,
                                         int* tail) const {
        const std::size_t north = at[-down];
        const std::size_t east = at[1];
        const std::size_t south = at[down];
        const std::size_t west = at[-1];
        at[-down] = at[1] = at[down] = at[-1] = 0;
        return straight_.push(tail, from, set_of(north, east, south, west));
    }

    ANAGURA_DETAIL_INLINE int* step_eight(std::uint8_t* at, std::ptrdiff_t down, int from,
                                          int* tail) const {
        const std::size_t north = at[-down];
        const std::size_t east = at[1];
        const std::size_t south = at[down];
        const std::size_t west = at[-1];
        const std::size_t corners = set_of(take(at[1 - down], (north & east) / no_corner),
                                           take(at[down + 1], (south & east) / no_corner),
                                           take(at[down - 1], (south & west) / no_corner),
                                           take(at[-1 - down], (north & west) / no_corner));
        at[-down] = north & no_corner;
        at[1] = east & no_corner;
        at[down] = south & no_corner;
        at[-1] = west & no_corner;
        tail = straight_.push(tail, from, set_of(north, east, south, west) % no_corner);
        return slanting_.push(tail, from, corners);
    }

    static constexpr std::size_t set_of(std::size_t a, std::size_t b, std::size_t c,
                                        std::size_t d) {
        return a + 2 * b + 4 * (c + 2 * d);
    }

    Size size_;
    int reached_ = 0;
    int most_steps_ = 0;
    Point farthest_;
    StepTable straight_;
    StepTable slanting_;
    Buffer<std::uint8_t> cells_;
    Buffer<int> queue_;
};

}  // namespace anagura::detail
