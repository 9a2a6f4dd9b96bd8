#pragma once

#include "../core/buffer.hpp"
#include "../dungeon.hpp"

namespace anagura::detail {

/// Changes to carvable cells that can be taken back, for a step that judges its work afterwards.
class Edits {
public:
    void reserve(std::size_t cells) { log_.reserve(cells); }
    [[nodiscard]] int count() const { return static_cast<int>(log_.size()); }
    /// Keeps all that was done so far.
    void keep() { log_.clear(); }

    void write(Dungeon& dungeon, Rect area, Tile tile) {
        for_each_cell(area, [&](Point cell) {
            if (dungeon.tiles()[cell] == tile) return;
            log_.push_back({cell, dungeon.tiles()[cell]});
            put(dungeon, cell, tile);
        });
    }

    void take_back(Dungeon& dungeon) {
        for (; !log_.empty(); log_.pop_back()) put(dungeon, log_.back().at, log_.back().tile);
    }

private:
    struct Before {
        Point at;
        Tile tile;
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
