#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "../assert.hpp"
#include "../features.hpp"
#include "../grid.hpp"
#include "../tile.hpp"
#include "bit_grid.hpp"
#include "elbow_walk.hpp"
#include "regions.hpp"
#include "tile_scans.hpp"

namespace anagura::detail {

/// The one owner of the tiles and of what is connected to what. Dungeon documents the verbs.
class Terrain {
public:
    void reset(Size size) {
        kept_out_.clear();
        forget_floor();
        regions_.reset(size);
        tiles_.reset(size, Tile::wall);
        touched_.reserve(32);
        suspects_.reserve(256);
    }
    void clear() {
        tiles_.clear();
        kept_out_.clear();
        forget_floor();
    }
    void fill_all() {
        tiles_.fill(Tile::wall);
        forget_floor();
    }
    void reserve_regions(int count) { regions_.sets.reserve(count); }

    [[nodiscard]] const Grid<Tile>& tiles() const { return tiles_; }
    [[nodiscard]] const BitGrid& kept_out() const { return kept_out_; }
    [[nodiscard]] Rect bounds() const { return {0, 0, tiles_.width(), tiles_.height()}; }
    [[nodiscard]] Rect interior() const { return bounds().grown(-1); }
    [[nodiscard]] Tile tile_at(Point cell) const {
        return tiles_.contains(cell) ? tiles_[cell] : Tile::none;
    }
    [[nodiscard]] bool is_open(Point cell) const { return is_walkable(tile_at(cell)); }
    [[nodiscard]] bool is_plain() const {
        return content_ == Content::plain_rooms && kept_out_.empty();
    }
    [[nodiscard]] bool is_solid(Rect area) const {
        const Rect inside = area.intersection(bounds());
        return inside.empty() || detail::is_solid(tiles_, inside);
    }
    [[nodiscard]] bool can_carve(Point cell) const {
        return interior().contains(cell) && (kept_out_.empty() || !kept_out_[cell]);
    }
    [[nodiscard]] ANAGURA_DETAIL_INLINE bool can_carve(Rect area) const {
        return area.x > 0 && area.y > 0 && !area.empty() && area.width < tiles_.width() - area.x &&
               area.height < tiles_.height() - area.y && (kept_out_.empty() || is_free(area));
    }

    void keep_out(Rect area) {
        if (kept_out_.empty()) kept_out_.reset(tiles_.size());
        const Rect inside = area.intersection(bounds());
        if (!inside.empty()) kept_out_.set(inside);
    }

    ANAGURA_DETAIL_INLINE void prefetch(Point cell) const {
        detail::prefetch(&tiles_[cell]);
        regions_.prefetch(cell);
    }

    Regions& regions() {
        if (stale_) reread_regions();
        return regions_;
    }

    GridView<Tile> edit() {
        stale_ = true;
        holds(Content::roads);
        edited_beside_void_ = content_ == Content::void_too;
        return tiles_.view();
    }

    void note_void() { holds(Content::void_too); }

    void wall_in_edits() {
        if (!std::exchange(edited_beside_void_, false)) return;
        for (int y = 0; y < tiles_.height(); ++y) {
            for (int x = 0; x < tiles_.width(); ++x) {
                if (is_walkable(tiles_(x, y))) wall_in(Rect{x, y, 1, 1});
            }
        }
    }

    bool carve(Rect area, Tile tile) {
        ANAGURA_ASSERT(is_walkable(tile), "carve takes a walkable tile");
        holds(tile == Tile::room_floor ? Content::room_floor : Content::roads);
        return stamp(area, tile);
    }

    ANAGURA_DETAIL_INLINE bool stamp(Rect area, Tile tile) {
        if (!can_carve(area)) return false;
        stale_ = true;
        write(area, tile);
        return true;
    }

    ANAGURA_DETAIL_INLINE bool stamp_road(const Road& road) {
        const Rect across = road.across();
        const Rect down = road.down();
        if (!can_carve(across) || !can_carve(down)) return false;
        stale_ = true;
        pave_row(&tiles_(across.x, across.y), across.width);
        pave_column(&tiles_(down.x, down.y), tiles_.width(), down.height);
        finish_road(across, down);
        return true;
    }

    void open_gate(Point cell) {
        ANAGURA_ASSERT(bounds().contains(cell) && !interior().contains(cell), "not on the rim");
        holds(Content::roads);
        int region = 0;
        if (!stale_) {
            const Point inner = interior().nearest_to(cell);
            stale_ = !is_open(inner);
            if (!stale_) region = regions_.at(inner);
        }
        open_cell(cell, Tile::floor, region);
    }

    void fill(Point cell) {
        if (!can_carve(cell)) return;
        holds(Content::room_floor);
        stale_ = true;
        tiles_[cell] = Tile::wall;
    }

    void unlist_floor() { holds(Content::room_floor); }

    void make_door(Point cell) {
        ANAGURA_ASSERT(is_open(cell), "a door needs a walkable cell");
        holds(Content::roads);
        tiles_[cell] = Tile::door;
    }

    ANAGURA_DETAIL_INLINE bool open_room(Rect area, bool overlap, int min_regions) {
        if (!can_carve(area)) return false;
        regions();
        const bool alone = detail::is_solid(tiles_, area.grown(1));
        if (alone ? regions_.sets.count() + 1 < min_regions
                  : !overlap || !may_overlap(area, min_regions)) {
            return false;
        }
        regions_.assign(area, alone ? regions_.sets.add() : merge_touched());
        write(area, Tile::room_floor);
        return true;
    }

    template <class Covers>
    bool open_shape(Rect area, Covers& covers, bool overlap, int min_regions) {
        if (!can_carve(area)) return false;
        regions();
        const auto covered = [&](Point cell) { return area.contains(cell) && covers(cell); };
        touched_.clear();
        if (!is_solid(area.grown(1)) && !touch_around_shape(area, covered)) return false;
        if (!may_merge(area, overlap, min_regions)) return false;
        holds(Content::room_floor);
        const int region = merge_touched();
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                const int first = x;
                while (x < area.right() && covers(Point{x, y})) ++x;
                if (x == first) continue;
                regions_.assign(Rect{first, y, x - first, 1}, region);
                write({first, y, x - first, 1}, Tile::room_floor);
            }
        }
        return true;
    }

    [[nodiscard]] bool is_clean(const Road& road) const {
        const bool elbow = (road.bend == Point{road.from.x, road.to.y}) ||
                           (road.bend == Point{road.to.x, road.from.y}) ||
                           ((road.from.x == road.to.x || road.from.y == road.to.y) &&
                            Rect::spanning(road.from, road.to).contains(road.bend));
        if (!elbow || !is_open(road.from) || !is_open(road.to) ||
            manhattan(road.from, road.to) < 2 || !can_carve_between(road)) {
            return false;
        }
        const bool across_first = road.bend.y == road.from.y && road.bend.x != road.from.x;
        ElbowWalk walk(tiles_, Road::elbow(road.from, road.to, across_first));
        bool clean = false;
        return walk.skip_floor() && walk.cell() == road.from && walk.skip_rock(clean) && clean &&
               walk.cell() == road.to;
    }

    /// Digs the rock between the ends of a clean road.
    void open_road(const Road& road) {
        open_between(
            road, stale_ ? 0 : regions_.sets.unite(regions_.at(road.from), regions_.at(road.to)));
    }

    ANAGURA_DETAIL_INLINE bool open_crossing(const Road& path, int own, Road& stretch) {
        ANAGURA_ASSERT(interior().contains(path.from) && interior().contains(path.to),
                       "the path leaves the interior");
        regions();
        ElbowWalk walk(tiles_, path);
        if (!is_walkable(walk.tile()) || regions_.at(path.from) != own) return false;
        while (walk.skip_floor()) {
            const Point from = walk.cell();
            bool clean = false;
            if (!walk.skip_rock(clean)) return false;
            const Point to = walk.cell();
            const int other = regions_.at(to);
            if (other == own) continue;
            if (!clean) return false;
            stretch = Road::elbow(from, to, path.from.y == path.bend.y);
            if (!kept_out_.empty() && !can_carve_between(stretch)) return false;
            open_between(stretch, regions_.sets.unite(own, other));
            return true;
        }
        return false;
    }

    void open_path(const Point* cells, std::size_t count) {
        regions();
        holds(Content::roads);
        for (std::size_t i = 0; i < count; ++i) {
            if (!is_open(cells[i]) && can_carve(cells[i])) open_and_join(cells[i], Tile::floor);
        }
        for (std::size_t i = 0; i < count; ++i) {
            suspect_blocks_at(cells[i]);
            mend_suspects(false);
        }
    }

private:
    /// The most that the tiles may hold. Each level spares the verbs some checks.
    enum class Content { plain_rooms, room_floor, roads, void_too };

    void forget_floor() {
        regions_.sets.reset();
        suspects_.clear();
        stale_ = edited_beside_void_ = false;
        content_ = Content::plain_rooms;
    }

    void holds(Content content) { content_ = greater(content_, content); }

    ANAGURA_DETAIL_INLINE void write(Rect area, Tile tile) {
        fill_rows<4, 5>(&tiles_(area.x, area.y), tiles_.width(), area.width, area.height, tile);
        if (content_ == Content::void_too) wall_in(area);
    }

    void open_cell(Point cell, Tile tile, int region) {
        tiles_[cell] = tile;
        regions_.assign(cell, region);
        if (content_ == Content::void_too) wall_in(Rect{cell.x, cell.y, 1, 1});
    }

    void wall_in(Rect area) {
        const Rect around = area.grown(1).intersection(bounds());
        for (int y = around.y; y < around.bottom(); ++y) {
            for (int x = around.x; x < around.right(); ++x) {
                if (tiles_(x, y) == Tile::none) tiles_(x, y) = Tile::wall;
            }
        }
    }

    /// Digs a clean road. Quicker than sparing its two ends is to put them back.
    ANAGURA_DETAIL_INLINE void open_between(const Road& road, int region) {
        Tile& from = tiles_[road.from];
        Tile& to = tiles_[road.to];
        const Tile ends[] = {from, to};
        const Rect across = road.across();
        const Rect down = road.down();
        open_line({across.x, across.y}, {1, 0}, across.width, region);
        open_line({down.x, down.y}, {0, 1}, down.height, region);
        from = ends[0];
        to = ends[1];
        finish_road(across, down);
    }

    /// Two tiles and their one label at a time.
    ANAGURA_DETAIL_INLINE void open_line(Point first, Point way, int length, int region) {
        const GridView<int> labels = regions_.labels();
        const std::ptrdiff_t step = way.x + std::ptrdiff_t{way.y} * tiles_.width();
        const std::ptrdiff_t label_step = way.x + way.y * labels.stride();
        Tile* tile = &tiles_[first];
        int* label = &labels(first.x >> 1, first.y >> 1);
        for (int pairs = length >> 1; pairs > 0; --pairs, tile += 2 * step, label += label_step) {
            tile[0] = tile[step] = Tile::floor;
            *label = region;
        }
        const Point last = first + way * (length - 1);
        tiles_[last] = Tile::floor;
        regions_.assign(last, region);
    }

    ANAGURA_DETAIL_INLINE void finish_road(Rect across, Rect down) {
        holds(Content::roads);
        if (content_ < Content::void_too) return;
        wall_in(across);
        wall_in(down);
    }

    [[nodiscard]] bool is_free(Rect area) const { return !kept_out_.any(area); }

    [[nodiscard]] bool can_carve_between(const Road& road) const {
        for (const Rect leg : {road.across(), road.down()}) {
            for (int i = 0; i < greater(leg.width, leg.height); ++i) {
                const Point cell = leg.nearest_to({leg.x + i, leg.y + i});
                if (cell != road.from && cell != road.to && !can_carve(cell)) return false;
            }
        }
        return true;
    }

    bool may_overlap(Rect area, int min_regions) {
        if (would_pinch(tiles_, area)) return false;
        touched_.clear();
        for_each_patch(tiles_, area.grown(1), [&](Point cell) { touch(cell); });
        return may_merge(area, true, min_regions);
    }

    void touch(Point cell) {
        const int region = regions_.at(cell);
        for (const int known : touched_) {
            if (known == region) return;
        }
        touched_.push_back(region);
    }

    /// False if the shape would pinch.
    template <class Covered>
    bool touch_around_shape(Rect area, const Covered& covered) {
        const auto open = [&](Point cell) { return is_walkable(tiles_[cell]) || covered(cell); };
        for (int y = area.y - 1; y < area.bottom(); ++y) {
            for (int x = area.x - 1; x < area.right(); ++x) {
                if (!any_walkable(tiles_(x, y), tiles_(x + 1, y), tiles_(x, y + 1),
                                  tiles_(x + 1, y + 1)))
                    continue;
                const Point block[] = {{x, y}, {x + 1, y}, {x, y + 1}, {x + 1, y + 1}};
                if (is_pinch(open(block[0]), open(block[1]), open(block[2]), open(block[3]))) {
                    return false;
                }
                if (!covered(block[0]) && !covered(block[1]) && !covered(block[2]) &&
                    !covered(block[3])) {
                    continue;
                }
                for (const Point cell : block) {
                    if (is_walkable(tiles_[cell])) touch(cell);
                }
            }
        }
        return true;
    }

    [[nodiscard]] bool may_merge(Rect area, bool overlap, int min_regions) const {
        const auto touched = static_cast<int>(touched_.size());
        if (regions_.sets.count() + 1 - touched < min_regions) return false;
        if (overlap && content_ < Content::roads) return true;
        return touched == 0 || (overlap && !holds_road(area.grown(1)));
    }

    [[nodiscard]] bool holds_road(Rect area) const {
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                if (tiles_(x, y) == Tile::floor || tiles_(x, y) == Tile::door) return true;
            }
        }
        return false;
    }

    int merge_touched() {
        if (touched_.empty()) return regions_.sets.add();
        int region = touched_.front();
        for (std::size_t i = 1; i < touched_.size(); ++i) {
            region = regions_.sets.unite(region, touched_[i]);
        }
        return region;
    }

    // Joins diagonal neighbours too, since mending the pinch is about to connect them.
    void open_and_join(Point cell, Tile tile) {
        int region = 0;
        if (!stale_) {
            touched_.clear();
            for_each_patch(tiles_, Rect{cell.x, cell.y, 1, 1}.grown(1),
                           [&](Point at) { touch(at); });
            region = merge_touched();
        }
        open_cell(cell, tile, region);
    }

    void suspect_blocks_at(Point cell) {
        for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
            const Point block = cell - corner;
            if (bounds().encloses({block.x, block.y, 2, 2})) suspects_.push_back(block);
        }
    }

    /// Mends by opening a cell or, when `by_filling`, by closing one. Never both in one call, so
    /// that no cell changes twice and the loop ends.
    void mend_suspects(bool by_filling) {
        while (!suspects_.empty()) {
            const Point at = suspects_.back();
            suspects_.pop_back();
            if (!is_pinch(is_open(at), is_open(at + Point{1, 0}), is_open(at + Point{0, 1}),
                          is_open(at + Point{1, 1}))) {
                continue;
            }
            const int column = is_open(at) == by_filling ? 0 : 1;
            const Point upper{at.x + column, at.y};
            const Point lower{at.x + 1 - column, at.y + 1};
            const Point chosen = can_carve(upper) ? upper : lower;
            if (!can_carve(chosen)) {
                stale_ = true;
                continue;
            }
            if (by_filling) {
                tiles_[chosen] = Tile::wall;
            } else {
                const bool in_room = tiles_(lower.x, upper.y) == Tile::room_floor &&
                                     tiles_(upper.x, lower.y) == Tile::room_floor;
                holds(in_room ? Content::room_floor : Content::roads);
                open_and_join(chosen, in_room ? Tile::room_floor : Tile::floor);
            }
            suspect_blocks_at(chosen);
        }
    }

    void reread_regions() {
        for (const bool by_filling : {false, true}) {
            if (by_filling && kept_out_.empty()) break;
            for_each_pinch(tiles_, [&](Point block) {
                suspects_.push_back(block);
                mend_suspects(by_filling);
            });
        }
        regions_.rebuild(tiles_);
        stale_ = false;
    }

    Grid<Tile> tiles_;
    BitGrid kept_out_;  // Empty until a cell is kept out.
    Regions regions_;
    std::vector<int> touched_;
    std::vector<Point> suspects_;
    Content content_ = Content::plain_rooms;
    bool edited_beside_void_ = false;
    bool stale_ = false;  // The regions no longer describe the tiles.
};

}  // namespace anagura::detail
