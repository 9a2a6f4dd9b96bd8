#pragma once

#include <cstdint>
#include <utility>

#include "../bits/run_labels.hpp"
#include "../core/buffer.hpp"
#include "../core/disjoint_sets.hpp"
#include "../core/random.hpp"
#include "../dungeon.hpp"
#include "../floor/read_planes.hpp"
#include "automaton.hpp"

namespace anagura::detail {

/// A cave as one bit a cell, from noise until it is written into the tiles.
class CavePlane {
public:
    /// The cave may take any cell that can be carved and has no floor next to it.
    void find_space(const Dungeon& dungeon, bool has_floor) {
        size_ = dungeon.size();
        interior_ = dungeon.interior();
        space_.reset(size_);
        space_.set(interior_);
        if (!has_floor && !dungeon.has_keep_out()) return;
        read_walkable(dungeon, open_);
        for_each_inner_strip(size_, [&](Strip strip) {
            const Rect cells = Rect{strip.first.x, strip.first.y, 64, 1}.intersection(interior_);
            if (dungeon.can_carve(cells)) return;
            strip.for_each(strip.of(space_), [&](Point cell) {
                if (!dungeon.is_kept_out(cell)) return;
                clear_cell(space_, cell);
                // It may be a prefab's wall, and a road needs rock outside to leave that cleanly.
                if (has_floor) open_.set(cell);
            });
        });
        for_each_inner_strip(size_, [&](Strip strip) {
            for (const int down : {-1, 0, 1}) {
                const Around taken(open_, size_, Strip{strip.first + Point{0, down}});
                strip.in(space_) &= ~(taken.west | taken.here | taken.east);
            }
        });
        // With no pinch in the space itself, any pinch in the cave can be opened.
        mend_pinches(space_, size_, [&](Point block) {
            clear_cell(space_, block);
            clear_cell(space_, block + Point{1, 0});
        });
    }

    [[nodiscard]] std::int64_t space() const { return space_.count(); }
    [[nodiscard]] std::int64_t cells() const { return open_.count(); }

    void open_all() { open_ = space_; }

    /// Noise, with a hollow and a boulder in each square of side `spacing`, so that no part ends up
    /// all rock or all floor.
    void sow(int percent_open, int spacing, Rng& rng) {
        open_.reset(size_);
        spare_.reset(size_);
        const int columns = divide_up(interior_.width, spacing);
        const int rows = divide_up(interior_.height, spacing);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const Rect sector = Rect::spanning(
                    {1 + column * interior_.width / columns, 1 + row * interior_.height / rows},
                    {(column + 1) * interior_.width / columns,
                     (row + 1) * interior_.height / rows});
                open_.set(patch_in(sector, rng));
                spare_.set(patch_in(sector, rng));
            }
        }
        for_each_inner_strip(size_, [&](Strip strip) {
            const Word noise = random_bits(rng, (percent_open * 64 + 50) / 100);
            strip.in(open_) = (strip.of(open_) | (noise & ~strip.of(spare_))) & strip.of(space_);
        });
    }

    void smooth(int passes) {
        for (int pass = 0; pass < passes; ++pass) take_majority(0);
    }

    /// Fills each pocket of fewer than `least` cells.
    void fill_pockets(int least) {
        pockets_.compute(open_, size_);
        refill_list(cells_in_, pockets_.count(), size_);
        pockets_.for_each_run([&](int pocket, Run run) { cells_in(pocket) += run.length(); });
        pockets_.for_each_run([&](int pocket, Run run) {
            if (cells_in(pocket) >= least) return;
            for (int x = run.x; x < run.end; ++x) clear_cell(open_, {x, run.y});
        });
        joined_.reserve(static_cast<int>(cells_in_.capacity()));
        joined_.reset(pockets_.count());
        apart_ = 0;
        for (const int cells : cells_in_) apart_ += static_cast<int>(cells >= least);
    }

    /// Tunnels between the pockets that `fill_pockets` left, through the thinnest rock first.
    void join_pockets(Rng& rng) {
        spare_ = open_;
        for (const int longest : {3, 8, 20, 64}) {
            if (apart_ <= 1) break;
            // A pocket has many rows, so every other one finds nearly every thin place.
            const int skipped_rows = longest < 20 ? 1 : 0;
            Run last;
            pockets_.for_each_run([&](int /*pocket*/, Run run) {
                if ((run.y & skipped_rows) != 0 || apart_ <= 1 || !spare_[{run.x, run.y}]) return;
                if (last.y == run.y && run.x - last.end <= longest) {
                    join({last.end - 1, run.y}, {run.x, run.y}, rng);
                }
                last = run;
                join_downward({(run.x + run.end) / 2, run.y}, longest, rng);
            });
        }
        // A pass that only opens cells rounds the tunnels off, and cannot part anything.
        take_majority(~Word{0});
        mend_pinches(open_, size_, [&](Point block) {
            const int column = open_[block] ? 1 : 0;
            const Point upper = block + Point{column, 0};
            open_cell(space_[upper] ? upper : block + Point{1 - column, 1});
        });
    }

    void write(GridView<Tile> tiles) const { write_plane(open_, tiles, Tile::room_floor); }

    /// Whether the cave is known to be in one piece.
    [[nodiscard]] bool is_joined() const { return apart_ <= 1; }

private:
    Rect patch_in(Rect sector, Rng& rng) const {
        const Size size = rng.size({3, 6}, {3, 5});
        const Point middle = rng.in(sector);
        const Rect patch{middle.x - size.width / 2, middle.y - size.height / 2, size.width,
                         size.height};
        return patch.intersection(interior_);
    }

    int& cells_in(int pocket) { return cells_in_[to_size(pocket)]; }

    void take_majority(Word stay_open) {
        for_each_inner_strip(size_, [&](Strip strip) {
            strip.in(spare_) =
                (majority(open_, size_, strip) | (strip.of(open_) & stay_open)) & strip.of(space_);
        });
        std::swap(open_, spare_);
    }

    [[nodiscard]] bool is_space(Point cell) const {
        return interior_.contains(cell) && space_[cell];
    }
    void open_cell(Point cell) {
        if (is_space(cell)) open_.set(cell);
    }

    void join_downward(Point from, int longest, Rng& rng) {
        const int last = lesser(from.y + longest + 1, size_.height - 2);
        Point to{from.x, from.y + 1};
        while (to.y < last && !spare_[to]) ++to.y;
        if (to.y > from.y + 1 && spare_[to]) join(from, to, rng);
    }

    /// For two cells of one row or column, with rock between.
    void join(Point from, Point to, Rng& rng) {
        const int here = joined_.find(pockets_.of(from));
        const int there = joined_.find(pockets_.of(to));
        if (here == there) return;
        const Point step = from.y == to.y ? Point{1, 0} : Point{0, 1};
        for (Point cell = from; cell != to; cell = cell + step) {
            if (!space_[cell]) return;
        }
        dig_tunnel(from, step, manhattan(from, to), rng);
        joined_.unite(here, there);
        --apart_;
    }

    /// The tunnel drifts to the sides of its line, and swells and narrows.
    void dig_tunnel(Point from, Point step, int length, Rng& rng) {
        const Point aside{step.y, step.x};
        int sway = 0;
        int drift = 0;
        int swell = 1;
        for (int i = 0; i <= length; ++i) {
            const std::uint64_t bits = rng();
            if (i % 2 == 0) drift = scale(bits, 3) - 1;
            if (i % 3 == 0) swell = static_cast<int>(((bits >> 32) & 3) != 0);
            const Point on_line = from + step * i;
            const int most = lesser(length - i, 3);
            int next = clamped(sway + drift, -most, most);
            if (!may_sway(on_line, step, next)) next = 0;
            for (int off = lesser(sway, next); off <= greater(sway, next) + swell; ++off) {
                open_cell(on_line + aside * off);
            }
            sway = next;
        }
    }

    /// Whether a tunnel may sway this far, and still come back to its line at the next step.
    [[nodiscard]] bool may_sway(Point on_line, Point step, int sway) const {
        for (int off = lesser(sway, 0); off <= greater(sway, 0); ++off) {
            const Point cell = on_line + Point{step.y, step.x} * off;
            if (!is_space(cell) || !is_space(cell + step)) return false;
        }
        return true;
    }

    Size size_;
    Rect interior_;
    BitGrid space_;
    BitGrid open_;
    BitGrid spare_;
    RunLabels pockets_;
    Buffer<int> cells_in_;
    DisjointSets joined_;
    int apart_ = 0;  // Pockets that are neither filled nor joined.
};

}  // namespace anagura::detail
