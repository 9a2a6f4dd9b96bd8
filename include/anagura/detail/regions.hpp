#pragma once

#include <cstddef>
#include <vector>

#include "../grid.hpp"
#include "../tile.hpp"
#include "disjoint_sets.hpp"
#include "tile_scans.hpp"

namespace anagura::detail {

/// Which walkable cells are connected. With no pinch on the map, the walkable cells of a 2x2 block
/// are always connected, so one label serves four cells. Labels are read at walkable cells only,
/// so they are never cleared.
class Regions {
public:
    void reset(Size size) {
        stride_ = (size.width + 1) / 2;
        // Rows a large power of two apart would all compete for the same few cache lines.
        if (stride_ % 128 == 0) stride_ += 16;
        rows_ = (size.height + 1) / 2;
        const std::size_t blocks = to_size(stride_) * to_size(rows_);
        if (labels_.size() < blocks) {
            labels_ = std::vector<int>();
            labels_.resize(blocks);
        }
        sets.reset();
        // Only some seeds need a rebuild. On a small map that must not be the one to allocate.
        sets.reserve(lesser(most_ids(size), 1 << 16));
    }

    int at(Point cell) { return sets.find(label(cell)); }
    void assign(Point cell, int region) { label(cell) = region; }
    ANAGURA_DETAIL_INLINE void assign(Rect area, int region) {
        const int columns = ((area.right() + 1) >> 1) - (area.x >> 1);
        const int rows = ((area.bottom() + 1) >> 1) - (area.y >> 1);
        fill_rows<2, 3>(&label({area.x, area.y}), stride_, columns, rows, region);
    }

    ANAGURA_DETAIL_INLINE void prefetch(Point cell) const {
        detail::prefetch(labels_.data() + index(cell));
    }

    [[nodiscard]] GridView<int> labels() {
        return {labels_.data(), {static_cast<int>(stride_), rows_}};
    }

    /// Labels a map that has no pinch.
    void rebuild(const Grid<Tile>& tiles) {
        sets.reset();
        sets.reserve(most_ids(tiles.size()));
        for (int y = 0; y < tiles.height(); ++y) {
            const Tile* row = tiles.row(y);
            for (int x = 0; x < tiles.width(); ++x) {
                if (!is_walkable(row[x])) continue;
                const int first = x;
                while (x < tiles.width() && is_walkable(row[x])) ++x;
                add_run(tiles, {first, y, x - first, 1});
            }
        }
    }

    DisjointSets sets;

private:
    /// Enough for a maze.
    static int most_ids(Size size) { return static_cast<int>(size.area() / 8) + 16; }

    [[nodiscard]] std::ptrdiff_t index(Point cell) const {
        return (cell.y >> 1) * stride_ + (cell.x >> 1);
    }
    int& label(Point cell) { return labels_.data()[index(cell)]; }

    void add_run(const Grid<Tile>& tiles, Rect run) {
        int region = -1;
        if (run.y > 0) {
            for_each_patch(tiles, {run.x, run.y - 1, run.width, 1}, [&](Point above) {
                region = region < 0 ? at(above) : sets.unite(region, at(above));
            });
        }
        assign(run, region < 0 ? sets.add() : region);
    }

    std::vector<int> labels_;
    std::ptrdiff_t stride_ = 0;
    int rows_ = 0;
};

}  // namespace anagura::detail
