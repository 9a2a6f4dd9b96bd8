#pragma once

#include <cstdint>

#include "../build/connect.hpp"
#include "../build/step.hpp"
#include "cave_plane.hpp"

namespace anagura {

/// A cellular automaton. Small pockets are filled and the others joined by winding tunnels, so the
/// cave is one chamber of room floor and needs no road policy. It keeps a wall away from earlier
/// floor, and joins that by roads.
struct Caves {
    int openness = 48;    ///< Percent of the noise that is open. More gives wider caverns.
    int smoothing = 4;    ///< Passes of the automaton. Fewer leave the walls ragged.
    int min_pocket = 12;  ///< A pocket of fewer cells is filled rather than joined.

    static constexpr const char* name = "caves";
    static constexpr Order order{Stage::rooms, Stage::rooms};

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"openness",
                      {35, 70},
                      "Percent of the starting noise that is open. More gives wider caverns."},
              self.openness);
        visit(Setting{"smoothing", {1, 16}, "Passes of the automaton. Fewer leave ragged walls."},
              self.smoothing);
        visit(Setting{"min_pocket",
                      {1, 100},
                      "A pocket of fewer cells is filled; the others are joined by tunnels."},
              self.min_pocket);
    }

    [[nodiscard]] static Result validate(Size size) { return detail::validate_interior(size); }

    Result operator()(Dungeon& dungeon, Rng& rng) const {
        const bool has_floor = dungeon.region_count() > 0;
        auto& cave = dungeon.scratch<detail::CavePlane>();
        cave.find_space(dungeon, has_floor);
        grow(cave, rng);
        if (!has_floor && cave.cells() * 5 <= cave.space()) {
            // The space is too thin for the automaton, which wears it all away.
            cave.open_all();
            cave.fill_pockets(1);
        }
        if (cave.cells() == 0 && !has_floor) {
            return Result::failure(Error::does_not_fit, "openness", "every cell is kept out");
        }
        cave.join_pockets(rng);
        cave.write(dungeon.edit_tiles());

        dungeon.reserve_roads(static_cast<int>(dungeon.size().area() / 64) + 8);
        detail::reserve_for_searches(dungeon);
        if (!has_floor && cave.is_joined()) return {};
        Result result = connect_all(dungeon);
        if (!has_floor) turn_roads_to_cave(dungeon);
        return result;
    }

private:
    /// Hollows come closer together until the cave takes a fair share of its space.
    void grow(detail::CavePlane& cave, Rng& rng) const {
        const std::int64_t enough = cave.space() * (openness - 15) / 100;
        for (const int spacing : {11, 9, 8, 7, 6, 5, 4, 3}) {
            cave.sow(openness, spacing, rng);
            cave.smooth(smoothing);
            cave.fill_pockets(min_pocket);
            if (cave.cells() > enough) return;
        }
    }

    static void turn_roads_to_cave(Dungeon& dungeon) {
        dungeon.forget_roads([](const Road& /*road*/) { return true; });
        const GridView<Tile> tiles = dungeon.edit_tiles();
        for (int y = 1; y < tiles.height() - 1; ++y) {
            for (int x = 1; x < tiles.width() - 1; ++x) {
                if (tiles(x, y) == Tile::floor) tiles(x, y) = Tile::room_floor;
            }
        }
    }
};

}  // namespace anagura
