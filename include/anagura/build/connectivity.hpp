#pragma once

#include <cstddef>
#include <vector>

#include "../bits/tile_scans.hpp"
#include "../core/assert.hpp"
#include "ground.hpp"
#include "regions.hpp"

namespace anagura::detail {

/// The one owner of what is connected to what. It keeps the regions true to the ground, and mends
/// the pinches that they cannot describe.
class Terrain {
public:
    void reset(Size size) {
        regions_.reset(size);
        ground.reset(size);
        forget_floor();
        touched_.reserve(32);
        suspects_.reserve(256);
    }
    void fill_all() {
        ground.fill_all(ground.tiles.size());
        forget_floor();
    }
    void clear() {
        ground.clear();
        forget_floor();
    }

    /// Says that tiles changed behind the regions' back.
    void outdate() {
        outdated_ = true;
        ++raw_changes_;
    }
    [[nodiscard]] std::size_t raw_changes() const { return raw_changes_; }
    Regions& regions() {
        if (outdated_) reread_regions();
        return regions_;
    }
    /// The same without reading the tiles again, so its answers count only if not `outdated`.
    Regions& last_regions() { return regions_; }
    [[nodiscard]] bool outdated() const { return outdated_; }

    ANAGURA_DETAIL_INLINE void prefetch(Point cell) const {
        detail::prefetch(&ground.tiles[cell]);
        regions_.prefetch(cell);
    }

    // New floor first collects the regions that it touches, and then merges them or is refused.

    void touch_nothing() { touched_.clear(); }
    void touch(Point cell) {
        const int region = regions_.at(cell);
        for (const int known : touched_) {
            if (known == region) return;
        }
        touched_.push_back(region);
    }
    ANAGURA_DETAIL_INLINE void touch_all_in(Rect area) {
        touch_nothing();
        for_each_patch(ground.tiles, area, [&](Point cell) { touch(cell); });
    }
    [[nodiscard]] int touched() const { return static_cast<int>(touched_.size()); }
    int merge_touched() {
        if (touched_.empty()) return regions_.sets.add();
        int region = touched_.front();
        for (std::size_t i = 1; i < touched_.size(); ++i) {
            region = regions_.sets.unite(region, touched_[i]);
        }
        return region;
    }

    void open_path(const Point* cells, std::size_t count) {
        regions();
        ++raw_changes_;
        for (std::size_t i = 0; i < count; ++i) {
            if (!ground.is_open(cells[i]) && ground.can_carve(cells[i]))
                open(cells[i], Tile::floor);
        }
        for (std::size_t i = 0; i < count; ++i) {
            suspect_blocks_at(cells[i]);
            mend_suspects(false);
        }
    }

    void open_gate(Point cell) {
        ANAGURA_ASSERT(ground.bounds().contains(cell) && !ground.interior().contains(cell),
                       "a gate must be on the rim");
        if (!ground.is_open(ground.interior().nearest_to(cell))) outdate();
        open(cell, Tile::floor);
    }

    Ground ground;

private:
    void forget_floor() {
        regions_.sets.reset();
        suspects_.clear();
        outdated_ = false;
    }

    // Joins diagonal neighbours too, since mending the pinch is about to connect them.
    void open(Point cell, Tile tile) {
        const Rect area{cell.x, cell.y, 1, 1};
        if (!outdated_) {
            touch_all_in(area.grown(1).intersection(ground.bounds()));
            regions_.assign(cell, merge_touched());
        }
        ground.holds(tile == Tile::room_floor ? Content::room_floor : Content::roads);
        ground.tiles[cell] = tile;
        ground.wall_in(area);
    }

    void suspect_blocks_at(Point cell) {
        for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
            const Point block = cell - corner;
            if (ground.bounds().encloses({block.x, block.y, 2, 2})) suspects_.push_back(block);
        }
    }

    /// Mends by opening a cell or, when `by_filling`, by closing one. Never both in one call, so
    /// that no cell changes twice and the loop ends.
    void mend_suspects(bool by_filling) {
        Grid<Tile>& tiles = ground.tiles;
        while (!suspects_.empty()) {
            const Point at = suspects_.back();
            suspects_.pop_back();
            const auto is_open = [&](int x, int y) {
                return is_walkable(tiles(at.x + x, at.y + y));
            };
            if (!is_pinch(is_open(0, 0), is_open(1, 0), is_open(0, 1), is_open(1, 1))) continue;
            const int column = is_open(0, 0) == by_filling ? 0 : 1;
            const Point upper{at.x + column, at.y};
            const Point lower{at.x + 1 - column, at.y + 1};
            const Point chosen = ground.can_carve(upper) ? upper : lower;
            if (!ground.can_carve(chosen)) {
                outdate();
                continue;
            }
            if (by_filling) {
                tiles[chosen] = Tile::wall;
            } else {
                const bool in_room = tiles(lower.x, upper.y) == Tile::room_floor &&
                                     tiles(upper.x, lower.y) == Tile::room_floor;
                open(chosen, in_room ? Tile::room_floor : Tile::floor);
            }
            suspect_blocks_at(chosen);
        }
    }

    void reread_regions() {
        for (const bool by_filling : {false, true}) {
            // Only kept-out cells can stop a pinch from being opened.
            if (by_filling && ground.kept_out().empty()) break;
            for_each_pinch(ground.tiles, [&](Point block) {
                suspects_.push_back(block);
                mend_suspects(by_filling);
            });
        }
        regions_.rebuild(ground.tiles);
        outdated_ = false;
    }

    Regions regions_;
    std::vector<int> touched_;
    std::vector<Point> suspects_;
    std::size_t raw_changes_ = 0;
    bool outdated_ = false;
};

}  // namespace anagura::detail
