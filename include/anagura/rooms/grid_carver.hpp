#pragma once

#include "grid_links.hpp"

namespace anagura::detail::grid {

/// Carves a Network. Its shape keeps it clean, so the raw verbs will do.
class Carver {
public:
    struct Memory {
        Buffer<Plot> plots;
        Buffer<int> pairs;
        DisjointSets sets;
        Buffer<Rect> merged;
        Buffer<Jog> dead_ends;
    };

    Carver(Dungeon& dungeon, const Network& network, Memory& memory)
        : dungeon_(dungeon), ground_(workshop(dungeon).links.ground), network_(network), memory_(memory) {
        memory.merged.clear();
        memory.dead_ends.clear();
    }

    /// Each goes toward a neighbour, and stops in the gap.
    void plan_dead_ends(int percent, Rng& rng) {
        network_.for_each_pair([&](const Plot& plot, const Plot& next, Ways way) {
            if ((plot.ways & way) != 0 || !rng.chance(percent)) return;
            const Jog jog = Network::jog(plot, next, way);
            const bool from_next =
                plot.holds == Holds::nothing || (next.holds != Holds::nothing && rng.chance(50));
            const Jog stub = from_next ? Jog{jog.to, jog.again, jog.turn, jog.turn}
                                       : Jog{jog.from, jog.turn, jog.again, jog.again};
            if ((from_next ? next : plot).holds != Holds::nothing && network_.is_clear(stub))
                memory_.dead_ends.push_back(stub);
        });
    }

    /// Two rooms become the one rectangle round both. No room merges twice.
    void plan_merges(int percent, int gap, Rng& rng) {
        network_.for_each_pair([&](Plot& plot, Plot& next, Ways way) {
            if ((plot.ways & way) == 0 || plot.holds != Holds::room || next.holds != Holds::room)
                return;
            const Rect a = plot.floor;
            const Rect b = next.floor;
            const Rect both = Rect::spanning(
                {lesser(a.x, b.x), lesser(a.y, b.y)},
                {greater(a.right(), b.right()) - 1, greater(a.bottom(), b.bottom()) - 1});
            if (!rng.chance(percent) || !is_free(dungeon_, both, gap)) return;
            plot.holds = next.holds = Holds::merged_room;
            plot.ways ^= way;
            memory_.merged.push_back(both);
        });
    }

    void carve(bool has_ring) {
        for (const Plot& plot : memory_.plots) {
            if (plot.holds == Holds::room) dungeon_.stamp_room(plot.floor);
        }
        for (const Rect room : memory_.merged) dungeon_.stamp_room(room);
        network_.for_each_pair([&](const Plot& plot, const Plot& next, Ways way) {
            if ((plot.ways & way) != 0) pave(Network::jog(plot, next, way), way);
        });
        for (const Jog& stub : memory_.dead_ends)
            dungeon_.stamp_road(Road::elbow(stub.from, stub.to, stub.from.y == stub.turn.y));
        if (has_ring) carve_ring();
        if (!dungeon_.roads().empty()) ground_.holds(Content::roads);
    }

private:
    void pave_across(Point a, Point b) {
        pave_row(ground_.tiles.row(a.y) + lesser(a.x, b.x), magnitude(a.x - b.x) + 1);
    }
    void pave_down(Point a, Point b) {
        pave_column(ground_.tiles.row(lesser(a.y, b.y)) + a.x, ground_.tiles.stride(),
                    magnitude(a.y - b.y) + 1);
    }

    void pave(const Jog& jog, Ways way) {
        if (way == east) {
            pave_across(jog.from, jog.turn);
            pave_down(jog.turn, jog.again);
            pave_across(jog.again, jog.to);
        } else {
            pave_down(jog.from, jog.turn);
            pave_across(jog.turn, jog.again);
            pave_down(jog.again, jog.to);
        }
        if (ground_.has_void()) {
            ground_.wall_in(Rect::spanning(jog.from, jog.turn));
            ground_.wall_in(Rect::spanning(jog.turn, jog.again));
            ground_.wall_in(Rect::spanning(jog.again, jog.to));
        }
        const bool jogs = jog.turn != jog.again;
        dungeon_.record_road({jog.from, jogs ? jog.turn : jog.to, jog.to, jogs ? 2 : 0});
    }

    void carve_ring() {
        const Rect ring = dungeon_.interior();
        for (const bool across_first : {true, false}) {
            dungeon_.stamp_road(
                Road::elbow({ring.x, ring.y}, {ring.right() - 1, ring.bottom() - 1}, across_first));
        }
        network_.for_each_outer_side([&](const Plot& plot, Ways way) {
            if ((plot.ways & way) != 0) dungeon_.stamp_road(spoke(plot, way, ring));
        });
    }

    Dungeon& dungeon_;
    Ground& ground_;
    const Network& network_;
    Memory& memory_;
};

}  // namespace anagura::detail::grid
