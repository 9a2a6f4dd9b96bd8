#pragma once

#include <cstdint>

#include "../build/connect.hpp"
#include "../core/linkage.hpp"
#include "cave_plane.hpp"

namespace anagura {
namespace detail::caves {

/// Hollows come closer together until the cave takes a fair share of its space.
inline void grow(const Caves& rules, CavePlane& cave, Rng& rng) {
    const std::int64_t enough = cave.space() * (rules.openness - 15) / 100;
    for (const int spacing : {11, 9, 8, 7, 6, 5, 4, 3}) {
        cave.sow(rules.openness, spacing, rng);
        cave.smooth(rules.smoothing);
        cave.fill_pockets(rules.min_pocket);
        if (cave.cells() > enough) return;
    }
}

inline void turn_roads_to_cave(Dungeon& dungeon) {
    dungeon.forget_roads([](const Road& /*road*/) { return true; });
    const GridView<Tile> tiles = dungeon.edit_tiles();
    for (int y = 1; y < tiles.height() - 1; ++y) {
        for (int x = 1; x < tiles.width() - 1; ++x) {
            if (tiles(x, y) == Tile::floor) tiles(x, y) = Tile::room_floor;
        }
    }
}

}  // namespace detail::caves

ANAGURA_DETAIL_BODY Result Caves::validate(Size size) { return detail::validate_interior(size); }

ANAGURA_DETAIL_BODY Result Caves::operator()(Dungeon& dungeon, Rng& rng) const {
    using namespace detail::caves;
    const bool has_floor = dungeon.region_count() > 0;
    auto& cave = dungeon.scratch<detail::CavePlane>();
    cave.find_space(dungeon, has_floor);
    grow(*this, cave, rng);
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

}  // namespace anagura
