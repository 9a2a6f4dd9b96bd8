#pragma once

#include <utility>
#include <vector>

#include "../bits/bit_grid.hpp"
#include "../bits/tile_scans.hpp"
#include "../core/grid.hpp"
#include "../core/tile.hpp"

namespace anagura::detail {

/// The most that the tiles may hold. Each level below the last spares the verbs some checks.
enum class Content { plain_rooms, room_floor, roads, void_too };

/// The tiles, and which of them may be carved.
class Ground {
public:
    void reset(Size size) {
        kept_out_.clear();
        fill_all(size);
    }
    void fill_all(Size size) {
        content_ = Content::plain_rooms;
        edited_beside_void_ = false;
        tiles.reset(size, Tile::wall);
    }
    void clear() {
        tiles.clear();
        kept_out_.clear();
    }

    [[nodiscard]] Rect bounds() const { return {0, 0, tiles.width(), tiles.height()}; }
    [[nodiscard]] Rect interior() const { return bounds().grown(-1); }
    [[nodiscard]] Tile tile_at(Point cell) const {
        return tiles.contains(cell) ? tiles[cell] : Tile::none;
    }
    [[nodiscard]] bool is_open(Point cell) const { return is_walkable(tile_at(cell)); }
    [[nodiscard]] bool is_solid(Rect area) const {
        const Rect inside = area.intersection(bounds());
        return inside.empty() || detail::is_solid(tiles, inside);
    }

    [[nodiscard]] const BitGrid& kept_out() const { return kept_out_; }
    void keep_out(Rect area) {
        if (kept_out_.empty()) kept_out_.reset(tiles.size());
        const Rect inside = area.intersection(bounds());
        if (!inside.empty()) kept_out_.set(inside);
    }
    [[nodiscard]] bool can_carve(Point cell) const {
        return interior().contains(cell) && (kept_out_.empty() || !kept_out_[cell]);
    }
    [[nodiscard]] ANAGURA_DETAIL_INLINE bool can_carve(Rect area) const {
        return area.x > 0 && area.y > 0 && !area.empty() && area.width < tiles.width() - area.x &&
               area.height < tiles.height() - area.y && (kept_out_.empty() || !kept_out_.any(area));
    }

    [[nodiscard]] Content content() const { return content_; }
    void holds(Content content) { content_ = greater(content_, content); }

    ANAGURA_DETAIL_INLINE void write(Rect area, Tile tile) {
        fill_rows<4, 5>(&tiles(area.x, area.y), tiles.width(), area.width, area.height, tile);
        wall_in(area);
    }

    /// New floor must not touch `none`.
    ANAGURA_DETAIL_INLINE void wall_in(Rect floor) {
        if (content_ == Content::void_too) replace_void(floor.grown(1).intersection(bounds()));
    }

    void trim_walls() {
        holds(Content::void_too);
        trim_flags_.assign(to_size(tiles.width()) + 16, 0);
        detail::trim_walls(tiles, trim_flags_.data());
    }

    GridView<Tile> edit() {
        holds(Content::roads);
        edited_beside_void_ = content_ == Content::void_too;
        return tiles.view();
    }

    void wall_in_edits() {
        if (!std::exchange(edited_beside_void_, false)) return;
        for (int y = 0; y < tiles.height(); ++y) {
            for (int x = 0; x < tiles.width(); ++x) {
                if (is_walkable(tiles(x, y))) wall_in({x, y, 1, 1});
            }
        }
    }

    Grid<Tile> tiles;

private:
    void replace_void(Rect area) {
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x)
                tiles(x, y) = greater(tiles(x, y), Tile::wall);
        }
    }

    BitGrid kept_out_;  // Empty until a cell is kept out.
    std::vector<unsigned char> trim_flags_;
    Content content_ = Content::plain_rooms;
    bool edited_beside_void_ = false;
};

}  // namespace anagura::detail
