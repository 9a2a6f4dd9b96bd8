#pragma once

#include <array>
#include <cstddef>
#include <utility>

#include "../core/grid.hpp"
#include "../core/result.hpp"
#include "floor.hpp"

namespace anagura {

/// A game's own value for each tile.
template <class T>
class Palette {
public:
    /// One value for wall and none, another for everything walkable.
    constexpr Palette(const T& solid, const T& walkable)
        : values_{solid, solid, walkable, walkable, walkable} {}

    [[nodiscard]] constexpr Palette with(Tile tile, const T& value) const {
        Palette changed = *this;
        changed.values_[static_cast<std::size_t>(tile)] = value;
        return changed;
    }
    constexpr const T& operator[](Tile tile) const {
        return values_[static_cast<std::size_t>(tile)];
    }

private:
    std::array<T, 5> values_;
};

/// Calls `take(Point, Tile)` for each cell, row by row.
template <class Take>
void paint(const Floor& floor, Take&& take) {
    const Size size = floor.size();
    for (int y = 0; y < size.height; ++y) {
        const Tile* row = floor.tiles().row(y);
        for (int x = 0; x < size.width; ++x) take(Point{x, y}, row[x]);
    }
}

/// Writes the map into the top-left of `target`. A target that is too small is left untouched.
template <class T>
Result paint(const Floor& floor, GridView<T> target, const Palette<T>& palette) {
    const Size size = floor.size();
    if (target.width() < size.width || target.height() < size.height) {
        return Result::failure(Error::does_not_fit, "target", "{}x{} cannot hold a {}x{} map",
                               target.width(), target.height(), size.width, size.height)
            .in_step("paint");
    }
    paint(floor,
          [target, palette](Point cell, Tile tile) { target.row(cell.y)[cell.x] = palette[tile]; });
    return {};
}

/// Gives `target` the map's size and writes the map into it. The empty floor that a failed
/// `generate` leaves paints nothing, so the game keeps the map it had.
template <class T>
void paint(const Floor& floor, Grid<T>& target, const Palette<T>& palette) {
    if (floor.empty()) return;
    if (target.size() != floor.size()) target.reset(floor.size(), palette[Tile::wall]);
    static_cast<void>(paint(floor, target.view(), palette));
}

}  // namespace anagura
