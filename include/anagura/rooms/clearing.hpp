#pragma once

#include "../bits/bit_grid.hpp"
#include "../build/dead_ends.hpp"
#include "../dungeon.hpp"

namespace anagura::detail {

/// Makes space on a floor that has none left.
class Clearing {
public:
    void start(Size size) {
        cleared_.reset(size);
        staying_.reset(size);
        any_ = false;
    }

    /// Turns `area` back into rock.
    void clear(Dungeon& dungeon, Rect area) {
        any_ = true;
        cleared_.set(area);
        fill_with_roads(dungeon, area);
    }

    /// Removes the rest of each room that was cut, so that none is smaller than its settings say.
    /// Whatever took the cleared space is recorded after this.
    void finish(Dungeon& dungeon) {
        if (!any_) return;
        const auto was_cut = [&](const Room& room) {
            const bool is_protected = dungeon.is_kept_out(room.anchor) && !cleared_[room.anchor];
            return !is_protected && cleared_.any(room.bounds);
        };
        for (const Room& room : dungeon.rooms()) {
            if (!was_cut(room)) staying_.set(room.bounds);
        }
        for (const Room& room : dungeon.rooms()) {
            if (was_cut(room)) fill_with_roads(dungeon, room.bounds);
        }
        dungeon.forget_rooms(was_cut);
        dungeon.forget_roads([&](const Road& road) {
            return !dungeon.is_walkable(road.from) || !dungeon.is_walkable(road.to) ||
                   cleared_.any(Rect::spanning(road.from, road.bend)) ||
                   cleared_.any(Rect::spanning(road.bend, road.to));
        });
        // Asking mends any pinch that the filling left in a cave.
        static_cast<void>(dungeon.region_count());
    }

private:
    /// Fills `area`, and the roads that led only there.
    void fill_with_roads(Dungeon& dungeon, Rect area) const {
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                if (!staying_[{x, y}]) dungeon.fill({x, y});
            }
        }
        const Rect around = area.grown(1);
        for (int y = around.y; y < around.bottom(); ++y) {
            for (int x = around.x; x < around.right(); ++x) {
                if (dungeon.tile_at({x, y}) == Tile::floor) fill_dead_end(dungeon, {x, y});
            }
        }
    }

    static void fill_dead_end(Dungeon& dungeon, Point cell) {
        const Point last = fill_back(dungeon, cell, [](Point /*cell*/) { return false; });
        if (dungeon.tiles()[last] == Tile::floor && stands_alone(dungeon, last)) dungeon.fill(last);
    }

    BitGrid cleared_;
    BitGrid staying_;
    bool any_ = false;
};

}  // namespace anagura::detail
