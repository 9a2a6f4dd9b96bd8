#pragma once

#include <cstdint>
#include <string>

#include "../bits/flood.hpp"
#include "flaw_counts.hpp"
#include "graph.hpp"

namespace anagura {

/// Facts and flaws of a map, for judging a policy.
class MapReport {
public:
    int regions = 0;   ///< 4-connected parts of the walkable cells. More than one is a split.
    int breaches = 0;  ///< Walkable cells on the rim, but for gates, or next to `none`.
    int pinches = 0;   ///< 2x2 blocks in which just two diagonal cells are walkable.
    int grazes = 0;    ///< Walkable 2x2 blocks that hold a road or door cell.
    int stubs = 0;     ///< Road cells inside the rim with one walkable neighbour and no marker.

    int gates = 0;  ///< Road cells on the rim, as a chunk has.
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
        count_flaws(dungeon);
        measure_walk(dungeon);
    }

    /// One region, and no other flaw. A maze's dead ends are stubs, so judge one by its figures.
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
        visit("gates", gates);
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
    void count_flaws(const Dungeon& dungeon) {
        const Size size = dungeon.size();
        pinches = detail::count_pinches(open_, size);
        detail::read_tiles<Tile::room_floor>(dungeon, other_);
        grazes = detail::count_grazes(open_, other_, size);
        detail::read_tiles<Tile::floor>(dungeon, roads_);
        gates = detail::count_gates(roads_, size);
        detail::read_tiles<Tile::none>(dungeon, other_);
        breaches = detail::count_breaches(open_, roads_, other_, size);
        for (const Marker& marker : dungeon.markers()) detail::clear_cell(roads_, marker.at);
        stubs = detail::count_stubs(open_, roads_, size);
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
    detail::BitGrid roads_;
    detail::BitGrid other_;  // Whichever third plane a count needs.
    detail::RunLabels labels_;
    ChamberGraph graph_;
    detail::Flood flood_;
};

}  // namespace anagura
