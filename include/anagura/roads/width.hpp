#pragma once

// Wide roads. Wherever an NxN body fits is one cell of a narrower map; ordinary roads connect that
// map; and each of its road cells is then carved as a whole body.

#include <cstddef>
#include <vector>

#include "../connect.hpp"
#include "../dungeon.hpp"
#include "../setting.hpp"

namespace anagura {

inline constexpr Setting road_width_setting{
    "width",
    {1, max_side},
    "A road's width. A square body this wide can reach each chamber that it fits in."};

inline Result validate_road_width(int width, Size size) {
    if (width == 1 || width <= detail::lesser(size.width, size.height) - 2) return {};
    return Result::failure(Error::does_not_fit, "width", "{} does not fit a {}x{} map", width,
                           size.width, size.height);
}

namespace detail {

class BodyMap {
public:
    /// A cell stands for the body whose top-left corner it is.
    Dungeon& narrow_from(const Dungeon& dungeon, int width) {
        width_ = width;
        const Size size = dungeon.size();
        bodies_.reset({size.width - width + 1, size.height - width + 1});
        const GridView<Tile> cells = bodies_.edit_tiles();
        const Rect inside = bodies_.interior();
        for_each_square(
            size, [&](Point cell) { return is_walkable(dungeon.tiles()[cell]); },
            [&](Point corner, bool all) {
                if (all && inside.contains(corner)) cells[corner] = Tile::room_floor;
            });
        if (dungeon.has_keep_out()) {
            for_each_square(
                size, [&](Point cell) { return !dungeon.is_kept_out(cell); },
                [&](Point corner, bool all) {
                    if (all) return;
                    cells[corner] = Tile::wall;
                    bodies_.keep_out({corner.x, corner.y, 1, 1});
                });
        }
        bodies_.reserve_rooms(static_cast<int>(dungeon.rooms().capacity()));
        for (const Room& room : dungeon.rooms()) narrow_room(room);
        return bodies_;
    }

    void widen_into(Dungeon& dungeon) {
        const Size size = dungeon.size();
        const GridView<Tile> tiles = dungeon.edit_tiles();
        for_each_square(
            size, [&](Point cell) { return !bodies_.is_walkable(cell); },
            [&](Point corner, bool none) {
                Tile& tile = tiles[corner + Point{width_ - 1, width_ - 1}];
                if (!none && !is_walkable(tile)) tile = Tile::floor;
            },
            width_ - 1);
        const Point middle{width_ / 2, width_ / 2};
        dungeon.reserve_meet_points(static_cast<int>(bodies_.meet_points().capacity()));
        for (const Point point : bodies_.meet_points()) dungeon.add_meet_point(point + middle);
        for (const Road& road : bodies_.roads()) {
            dungeon.record_road(
                {road.from + middle, road.bend + middle, road.to + middle, road.bends});
        }
    }

private:
    /// Calls `visit(corner, all)` for each square, saying whether all its cells pass `test`.
    /// Squares may reach `overhang` cells past the top and left, where every cell passes.
    template <class Test, class Visit>
    void for_each_square(Size size, const Test& test, const Visit& visit, int overhang = 0) {
        heights_.assign(to_size(size.width), overhang);
        for (int y = 0; y < size.height; ++y) {
            int run = overhang;
            for (int x = 0; x < size.width; ++x) {
                int& height = heights_[to_size(x)];
                height = test(Point{x, y}) ? height + 1 : 0;
                run = height >= width_ ? run + 1 : 0;
                const Point corner{x - width_ + 1, y - width_ + 1};
                if (lesser(corner.x, corner.y) >= -overhang) visit(corner, run >= width_);
            }
        }
    }

    /// A room too narrow for the body still gets a road, which then ends around its anchor.
    void narrow_room(const Room& room) {
        const Rect inside = bodies_.interior();
        const Rect fits{room.bounds.x, room.bounds.y, greater(room.bounds.width - width_ + 1, 1),
                        greater(room.bounds.height - width_ + 1, 1)};
        const Point anchor =
            inside.nearest_to(fits.nearest_to(room.anchor - Point{width_ / 2, width_ / 2}));
        if (!bodies_.is_walkable(anchor) && !bodies_.carve(anchor)) return;
        const Rect bounds = fits.intersection(inside);
        bodies_.record_room({bounds.empty() ? Rect{anchor.x, anchor.y, 1, 1} : bounds, anchor});
    }

    Dungeon bodies_;
    std::vector<int> heights_;
    int width_ = 1;
};

}  // namespace detail

/// Runs `dig(Dungeon&)`, which digs roads one cell wide, so that its roads come out `width` wide.
/// Then connects whatever is left.
template <class Dig>
Result dig_at_width(Dungeon& dungeon, int width, Dig&& dig) {
    if (width == 1) {
        dig(dungeon);
        return connect_all(dungeon);
    }
    auto& bodies = dungeon.scratch<detail::BodyMap>();
    Dungeon& narrow = bodies.narrow_from(dungeon, width);
    dig(narrow);
    if (!connect_all(narrow)) {
        return Result::failure(Error::unlucky, "width",
                               "kept-out cells leave no way for a road {} wide", width);
    }
    bodies.widen_into(dungeon);
    return connect_all(dungeon);
}

}  // namespace anagura
