#pragma once

#include <cstdint>
#include <string>

#include "../detail/flood.hpp"
#include "graph.hpp"

namespace anagura {

/// Facts and flaws of a map, for judging a policy.
class MapReport {
public:
    int regions = 0;   ///< 4-connected parts of the walkable cells. More than one is a split.
    int breaches = 0;  ///< Walkable cells on the rim, chunk gates included, or next to `none`.
    int pinches = 0;   ///< 2x2 blocks in which just two diagonal cells are walkable.
    int grazes = 0;    ///< Walkable 2x2 blocks that hold a road or door cell.
    int stubs = 0;     ///< Road cells with one walkable neighbour and no marker.

    int walkable = 0;
    int floor_percent = 0;  ///< The walkable share of all cells, rounded to nearest.
    int chambers = 0;
    int loops = 0;      ///< Islands of wall to walk round, but for those inside one chamber.
    int dead_ends = 0;  ///< Chambers with one way in.
    int walk = -1;      ///< 4-way steps from the start to the exit, or -1.

    void compute(const Dungeon& dungeon) {
        const Size size = dungeon.size();
        detail::read_walkable(dungeon, open_);
        labels_.compute(open_, size);
        graph_.compute(dungeon);
        regions = labels_.count();
        walkable = static_cast<int>(open_.count());
        floor_percent = static_cast<int>((200 * std::int64_t{walkable} + size.area()) /
                                         detail::greater<std::int64_t>(2 * size.area(), 1));
        chambers = graph_.chambers().count();
        loops = detail::greater(labels_.holes() - graph_.chambers().islands(), 0);
        dead_ends = graph_.dead_ends().size();
        count_breaches(dungeon);
        count_blocks(dungeon);
        count_stubs(dungeon);
        measure_walk(dungeon);
    }

    /// One region, and no other flaw.
    [[nodiscard]] bool is_clean() const {
        return regions == 1 && breaches == 0 && pinches == 0 && grazes == 0 && stubs == 0;
    }

    /// Calls `visit(const char* name, int value)` for each figure.
    template <class Visit>
    void for_each_figure(Visit&& visit) const {
        visit("regions", regions);
        visit("breaches", breaches);
        visit("pinches", pinches);
        visit("grazes", grazes);
        visit("stubs", stubs);
        visit("walkable", walkable);
        visit("floor_percent", floor_percent);
        visit("chambers", chambers);
        visit("loops", loops);
        visit("dead_ends", dead_ends);
        visit("walk", walk);
    }

    /// A line for each figure: "regions: 1".
    [[nodiscard]] std::string text() const {
        std::string lines;
        for_each_figure([&](const char* name, int value) {
            lines.append(name).append(": ").append(std::to_string(value)) += '\n';
        });
        return lines;
    }

private:
    using Word = detail::Word;

    /// A strip of the row below, with its neighbours. The last row has none.
    static detail::Around below(const detail::BitGrid& plane, Size size, detail::Strip strip) {
        return {plane, size, {strip.first + Point{0, 1}}};
    }

    // Counts the walkable cells that are safe instead, since cells outside the map read as clear.
    void count_breaches(const Dungeon& dungeon) {
        const Size size = dungeon.size();
        detail::read_plane(dungeon.tiles(), other_, [](const Tile* first) {
            return detail::nonzero_bytes(detail::load_word(first));
        });
        breaches = walkable;
        detail::for_each_strip(size, [&](detail::Strip strip) {
            if (strip.first.y + 2 >= size.height) return;
            const detail::Strip middle{strip.first + Point{0, 1}};
            Word safe = middle.of(open_);
            for (const detail::Around& row :
                 {detail::Around(other_, size, strip), below(other_, size, strip),
                  below(other_, size, middle)}) {
                safe &= row.west & row.here & row.east;
            }
            breaches -= detail::count_bits(safe);
        });
    }

    void count_blocks(const Dungeon& dungeon) {
        const Size size = dungeon.size();
        detail::read_tiles<Tile::room_floor>(dungeon, other_);
        pinches = 0;
        grazes = 0;
        detail::for_each_strip(size, [&](detail::Strip strip) {
            if (strip.first.y + 1 == size.height) return;
            const auto full_blocks = [&](const detail::BitGrid& plane) {
                const detail::Around upper(plane, size, strip);
                return upper.here & upper.east & upper.south & below(plane, size, strip).east;
            };
            const detail::Around upper(open_, size, strip);
            const Word across = below(open_, size, strip).east;
            pinches += detail::count_bits((upper.here ^ upper.east) & (upper.here ^ upper.south) &
                                          (upper.south ^ across));
            grazes += detail::count_bits(full_blocks(open_) & ~full_blocks(other_));
        });
    }

    void count_stubs(const Dungeon& dungeon) {
        detail::read_tiles<Tile::floor>(dungeon, other_);
        for (const Marker& marker : dungeon.markers()) detail::clear_cell(other_, marker.at);
        stubs = 0;
        detail::for_each_strip(dungeon.size(), [&](detail::Strip strip) {
            const Word ends = detail::Around(open_, dungeon.size(), strip).exactly_one();
            stubs += detail::count_bits(strip.of(other_) & ends);
        });
    }

    void measure_walk(const Dungeon& dungeon) {
        const Marker* const start = dungeon.find_marker(MarkerKind::start);
        const Marker* const goal = dungeon.find_marker(MarkerKind::exit);
        walk = -1;
        if (start == nullptr || goal == nullptr) return;
        flood_.open(dungeon.tiles());
        walk = flood_.steps_between(start->at, goal->at);
    }

    detail::BitGrid open_;
    detail::BitGrid other_;  // Whichever second plane a count needs.
    detail::RunLabels labels_;
    ChamberGraph graph_;
    detail::Flood flood_;
};

}  // namespace anagura
