#pragma once

#include <cstdint>
#include <utility>

#include "../dungeon.hpp"
#include "../random.hpp"
#include "automaton.hpp"
#include "pockets.hpp"

namespace anagura::detail {

/// A cave as one bit a cell, from noise until it is written into the tiles.
class CavePlane {
public:
    /// The cave may take any cell that can be carved and has no floor next to it.
    void find_space(const Dungeon& dungeon, bool has_obstacles) {
        size_ = dungeon.size();
        interior_ = dungeon.interior();
        for (BitGrid* plane : {&space_, &open_, &spare_}) plane->reset(size_);
        space_.set(interior_);
        if (!has_obstacles) return;
        for (Point cell{0, 1}; cell.y < interior_.bottom(); ++cell.y) {
            for (cell.x = 1; cell.x < interior_.right(); ++cell.x) {
                if (!dungeon.can_carve(cell) || !dungeon.is_solid(square(cell, 1))) {
                    clear_bit(space_, cell);
                }
            }
        }
        // With no pinch in the space itself, any pinch in the cave can be opened.
        while (for_each_bit_pinch(space_, size_.height, [&](Point block) {
            clear_bit(space_, block);
            clear_bit(space_, block + Point{1, 0});
        })) {
        }
    }

    [[nodiscard]] std::int64_t space() const { return space_.count(); }
    [[nodiscard]] std::int64_t cells() const { return open_.count(); }

    void open_all() { open_ = space_; }

    /// Noise, with a hollow in each square of side `spacing` so that no part stays solid.
    void sow(int percent_open, int spacing, Rng& rng) {
        for (int y = 1; y < size_.height - 1; ++y) {
            for (int word = 0; word < open_.words_per_row(); ++word) {
                open_.row(y)[word] = random_bits(rng, (percent_open * 64 + 50) / 100);
            }
        }
        const int columns = divide_up(interior_.width, spacing);
        const int rows = divide_up(interior_.height, spacing);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const Point middle = rng.in(Rect::spanning(
                    {1 + column * interior_.width / columns, 1 + row * interior_.height / rows},
                    {(column + 1) * interior_.width / columns,
                     (row + 1) * interior_.height / rows}));
                const Size reach = rng.size({1, 3}, {1, 2});
                const Point half{reach.width, reach.height};
                open_.set(Rect::spanning(middle - half, middle + half).intersection(interior_));
            }
        }
    }

    void smooth(int passes) {
        for (int pass = 0; pass < passes; ++pass) {
            take_majority(open_, space_, size_.height, spare_);
            std::swap(open_, spare_);
        }
    }

    /// Fills each pocket of fewer than `least` cells.
    void fill_pockets(int least) {
        open_pinches();
        pockets_.read(open_, size_);
        apart_ = pockets_.count();
        int newest = -1;
        for (int y = 1; y < size_.height - 1; ++y) {
            for_each_run(open_, y, [&](int first, int end) {
                if (end - first >= least) return;
                const int pocket = pockets_.at({first, y});
                if (pockets_.cells_in(pocket) >= least) return;
                // Pockets are numbered in the order that this scan meets them.
                apart_ -= static_cast<int>(pocket > newest);
                newest = greater(newest, pocket);
                for (int x = first; x < end; ++x) clear_bit(open_, {x, y});
            });
        }
    }

    /// Tunnels between the pockets that `fill_pockets` left, through the thinnest rock first.
    void join_pockets(Rng& rng) {
        spare_ = open_;
        for (const int longest : {4, 9, 24, 64}) {
            const int stride = longest < 24 ? 2 : 1;
            for (int y = 1; y < size_.height - 1 && apart_ > 1; y += stride) {
                int last_end = 0;
                for_each_run(spare_, y, [&](int first, int end) {
                    if (last_end > 0 && first - last_end <= longest) {
                        join({last_end - 1, y}, {first, y}, rng);
                    }
                    last_end = end;
                    join_downward({(first + end) / 2, y}, longest, rng);
                });
            }
        }
        open_pinches();
    }

    void write(GridView<Tile> tiles) const {
        for (int y = 1; y < size_.height - 1; ++y) {
            Tile* const row = tiles.row(y);
            for_each_run(open_, y, [&](int first, int end) {
                for (int x = first; x < end; ++x) row[x] = Tile::room_floor;
            });
        }
    }

    /// Whether the cave is known to be in one piece.
    [[nodiscard]] bool is_joined() const { return apart_ <= 1; }

private:
    static constexpr Rect square(Point middle, int reach) {
        return Rect{middle.x, middle.y, 1, 1}.grown(reach);
    }

    void open_cell(Point cell) {
        if (interior_.contains(cell) && space_[cell]) open_.set(cell);
    }

    void open_pinches() {
        while (for_each_bit_pinch(open_, size_.height, [&](Point block) {
            const int column = open_[block] ? 1 : 0;
            const Point upper = block + Point{column, 0};
            open_cell(space_[upper] ? upper : block + Point{1 - column, 1});
        })) {
        }
    }

    void join_downward(Point from, int longest, Rng& rng) {
        const int last = lesser(from.y + longest + 1, size_.height - 2);
        Point to{from.x, from.y + 1};
        while (to.y < last && !spare_[to]) ++to.y;
        if (to.y > from.y + 1 && spare_[to]) join(from, to, rng);
    }

    /// Digs a tunnel that sways and swells, between two cells of one row or column.
    void join(Point from, Point to, Rng& rng) {
        const int here = pockets_.at(from);
        const int there = pockets_.at(to);
        if (here == there) return;
        const Point step = from.y == to.y ? Point{1, 0} : Point{0, 1};
        const Point aside{step.y, step.x};
        const int length = manhattan(from, to);
        for (int i = 1; i < length; ++i) {
            if (!space_[from + step * i]) return;
        }
        int sway = 0;
        for (int i = 0; i <= length; ++i) {
            const std::uint64_t bits = rng();
            const Point on_line = from + step * i;
            const int most = lesser(length - i, 3);
            int next = clamped(sway + scale(bits, 3) - 1, -most, most);
            if (!is_free(on_line, step, aside, next)) next = 0;
            // The swell lies beside the path, which keeps it attached.
            const int swell = static_cast<int>((bits >> 32 & 3) != 0);
            const int side = (bits >> 34 & 1) != 0 ? swell : 0;
            for (int off = lesser(sway, next) - side; off <= greater(sway, next) + swell - side;
                 ++off) {
                open_cell(on_line + aside * off);
            }
            sway = next;
        }
        pockets_.unite(here, there);
        --apart_;
    }

    /// Whether a tunnel may sway this far, and still come back to its line at the next step.
    [[nodiscard]] bool is_free(Point on_line, Point step, Point aside, int sway) const {
        for (int off = lesser(sway, 0); off <= greater(sway, 0); ++off) {
            for (const Point cell : {on_line + aside * off, on_line + step + aside * off}) {
                if (!interior_.contains(cell) || !space_[cell]) return false;
            }
        }
        return true;
    }

    Size size_;
    Rect interior_;
    BitGrid space_;
    BitGrid open_;
    BitGrid spare_;
    Pockets pockets_;
    int apart_ = 0;  // Pockets that are neither filled nor joined.
};

}  // namespace anagura::detail
