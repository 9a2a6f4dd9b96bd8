#pragma once

#include "../core/buffer.hpp"
#include "../dungeon.hpp"
#include "../floor/access.hpp"

namespace anagura::detail {

/// Changes to carvable cells that can be taken back, for a step that judges its work afterwards.
class Edits {
public:
    void reserve(std::size_t cells) { log_.reserve(cells); }
    [[nodiscard]] int count() const { return static_cast<int>(log_.size()); }
    /// Keeps all that was done so far.
    void keep() { log_.clear(); }

    /// For a cell that something else is about to change.
    void note(const Floor& floor, Point cell) {
        const Terrain* const terrain = floor.terrain_at(cell);
        log_.push_back(
            {cell, floor.tiles()[cell],
             terrain != nullptr ? static_cast<int>(terrain - floor.terrains().data()) : -1});
    }

    void write(Dungeon& dungeon, Rect area, Tile tile) {
        for_each_cell(area, [&](Point cell) {
            if (dungeon.tiles()[cell] == tile) return;
            note(dungeon, cell);
            put(dungeon, cell, tile);
        });
    }

    void take_back(Dungeon& dungeon) {
        for (; !log_.empty(); log_.pop_back()) {
            const Before before = log_.back();
            if (dungeon.tiles()[before.at] != before.tile) put(dungeon, before.at, before.tile);
            if (before.terrain >= 0)
                FloorAccess::annex(dungeon).terrain.set(dungeon.size(), before.at, before.terrain);
        }
    }

private:
    struct Before {
        Point at;
        Tile tile;
        int terrain;
    };

    static void put(Dungeon& dungeon, Point cell, Tile tile) {
        if (!is_walkable(tile)) {
            dungeon.fill(cell);
        } else if (tile == Tile::door && dungeon.is_walkable(cell)) {
            dungeon.add_door(cell);
        } else {
            dungeon.carve(cell, tile);
        }
    }

    Buffer<Before> log_;
};

}  // namespace anagura::detail
