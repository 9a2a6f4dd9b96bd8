#pragma once

// What the tests of the finishing steps share.

#include <algorithm>
#include <anagura/anagura.hpp>
#include <map>

#include "query/drawn.hpp"
#include "support/allocations.hpp"
#include "support/fairness.hpp"
#include "support/maps.hpp"
#include "support/solver.hpp"

namespace playing {

using namespace anagura;

template <class... Steps>
Dungeon scattered(Size size, int seed, const Steps&... steps) {
    return make(size, seed, RoomScatter{}, RoadCarver{}, steps...);
}

inline solver::Floor floor_of(const Dungeon& dungeon) { return solver::Floor(to_ascii(dungeon)); }

inline int count_tiles(const Dungeon& dungeon, Tile tile) {
    return static_cast<int>(std::count(dungeon.tiles().begin(), dungeon.tiles().end(), tile));
}

inline std::vector<Point> cells_marked(const Dungeon& dungeon, MarkerKind kind) {
    std::vector<Point> cells;
    for (const Marker& marker : dungeon.markers()) {
        if (marker.kind == kind) cells.push_back(marker.at);
    }
    return cells;
}

/// Two markers on one cell would show as one glyph.
inline bool markers_stand_apart(const Dungeon& dungeon) {
    const std::string text = to_ascii(dungeon);
    const auto shown = std::count_if(text.begin(), text.end(), [](char glyph) {
        return std::string_view(" #,.+\n").find(glyph) == std::string_view::npos;
    });
    return static_cast<std::size_t>(shown) == dungeon.markers().size();
}

inline Drawn two_rooms() {
    return {{"###################", "#.....#######.....#", "#<....,,,,,,,....>#",
             "#.....#######.....#", "###################"}};
}

inline Drawn one_small_room() { return {{"#####", "#...#", "#...#", "#...#", "#####"}}; }

template <class Policy, class = void>
constexpr bool takes_two_numbers = false;
template <class Policy>
constexpr bool takes_two_numbers<Policy, std::void_t<decltype(Policy{6, 9})>> = true;
static_assert(takes_two_numbers<Loops> && !takes_two_numbers<Spawns>);

inline auto keeping_out(Rect area) {
    return [area](Dungeon& dungeon, Rng& /*rng*/) { dungeon.keep_out(area); };
}

/// Returns on how many floors the walk is under 80% of the longest.
template <class... Steps>
int short_walks(Size size, int floors, const Steps&... steps) {
    int found = 0;
    Chambers chambers;
    for (int seed = 0; seed < floors; ++seed) {
        const Dungeon dungeon = make(size, seed, steps..., Stairs{});
        INFO(to_ascii(dungeon));
        const solver::Floor floor = floor_of(dungeon);
        const int longest = floor.longest_walk();
        REQUIRE(2 * floor.walk() >= longest);
        found += static_cast<int>(5 * floor.walk() < 4 * longest);
        chambers.compute(dungeon);
        if (chambers.count() > 1) REQUIRE_FALSE(floor.stairs_share_a_chamber());
    }
    return found;
}

}  // namespace playing
