#pragma once

#include "../core/span.hpp"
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
        : dungeon_(dungeon),
          ground_(workshop(dungeon).links.ground),
          network_(network),
          memory_(memory) {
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

    // Roads go first, over nothing but rock and road, and the rooms then cover their ends.
    void carve(bool has_ring) {
        const Plot* const plots = memory_.plots.data();
        for (const int plot : plots_with([](const Plot& some) { return (some.ways & east) != 0; }))
            pave_east(jog_east(plots[plot], plots[plot + 1].floor));
        for (const int plot : plots_with([](const Plot& some) { return (some.ways & south) != 0; }))
            pave_south(jog_south(plots[plot], plots[plot + network_.columns()].floor));
        for (const int plot :
             plots_with([](const Plot& some) { return some.holds == Holds::room; }))
            stamp(plots[plot].floor);
        workshop(dungeon_).links.outdate();
        for (const Rect room : memory_.merged) dungeon_.stamp_room(room);
        for (const Jog& stub : memory_.dead_ends)
            dungeon_.stamp_road(Road::elbow(stub.from, stub.to, stub.from.y == stub.turn.y));
        if (has_ring) carve_ring();
        if (!dungeon_.roads().empty()) ground_.holds(Content::roads);
    }

private:
    /// Listing them first takes no branch, where chance would make one hard to predict.
    template <class Test>
    Span<int> plots_with(const Test& test) {
        int* const list = memory_.pairs.data();
        int count = 0;
        int number = 0;
        for (const Plot& plot : memory_.plots) {
            list[count] = number++;
            count += static_cast<int>(test(plot));
        }
        return {list, count};
    }

    ANAGURA_DETAIL_INLINE void stamp(Rect room) {
        ground_.write(room, Tile::room_floor);
        dungeon_.record_room({room, room.centre()});
    }

    ANAGURA_DETAIL_INLINE static void pave_across(Tile* first, int length) {
        do {
            const Word chosen = ~Word{0} >> (8 * (8 - lesser(length, 8)));
            store_word(first,
                       (load_word(first) & ~chosen) | (each_byte(merged(Tile::floor)) & chosen));
            first += 8;
            length -= 8;
        } while (length > 0);
    }
    /// The cells from `first` to `last` rows below it.
    ANAGURA_DETAIL_INLINE static void pave_down(Tile* first, std::ptrdiff_t stride, int last) {
        // From both ends at once, with no branch for the usual lengths.
        constexpr int usual_half = 4;
        const std::ptrdiff_t span = last * stride;
        const auto pave_pair = [=](int row) ANAGURA_DETAIL_INLINE_LAMBDA {
            const std::ptrdiff_t offset = lesser(row * stride, span);
            first[offset] = first[span - offset] = Tile::floor;
        };
        first[0] = first[span] = Tile::floor;
        pave_pair(1);
        pave_pair(2);
        pave_pair(3);
        for (int row = usual_half; 2 * row <= last; ++row) pave_pair(row);
    }

    ANAGURA_DETAIL_INLINE void pave_east(const Jog jog) {
        const GridView<Tile> tiles = ground_.tiles;
        pave_across(tiles.row(jog.from.y) + jog.from.x, jog.turn.x - jog.from.x);
        pave_across(tiles.row(jog.to.y) + jog.turn.x + 1, jog.to.x - jog.turn.x);
        pave_down(tiles.row(lesser(jog.from.y, jog.to.y)) + jog.turn.x, tiles.stride(),
                  magnitude(jog.from.y - jog.to.y));
        record(jog, jog.from.y != jog.to.y);
    }
    ANAGURA_DETAIL_INLINE void pave_south(const Jog jog) {
        const GridView<Tile> tiles = ground_.tiles;
        pave_across(tiles.row(jog.turn.y) + lesser(jog.from.x, jog.to.x),
                    magnitude(jog.from.x - jog.to.x) + 1);
        pave_down(tiles.row(jog.from.y) + jog.from.x, tiles.stride(), jog.turn.y - jog.from.y - 1);
        pave_down(tiles.row(jog.turn.y + 1) + jog.to.x, tiles.stride(), jog.to.y - jog.turn.y - 1);
        record(jog, jog.from.x != jog.to.x);
    }

    ANAGURA_DETAIL_INLINE void record(const Jog& jog, bool jogs) {
        if (ground_.has_void()) wall_in(jog);
        const Point bend{either(jogs, jog.turn.x, jog.to.x), either(jogs, jog.turn.y, jog.to.y)};
        dungeon_.record_road({jog.from, bend, jog.to, 2 * static_cast<int>(jogs)});
    }
    ANAGURA_DETAIL_APART void wall_in(Jog jog) const {
        ground_.wall_in(Rect::spanning(jog.from, jog.turn));
        ground_.wall_in(Rect::spanning(jog.turn, jog.again));
        ground_.wall_in(Rect::spanning(jog.again, jog.to));
    }

    void carve_ring() {
        const Rect ring = dungeon_.interior();
        for (const bool across_first : {true, false}) {
            dungeon_.stamp_road(
                Road::elbow({ring.x, ring.y}, {ring.right() - 1, ring.bottom() - 1}, across_first));
        }
        network_.for_each_outer_side([&](const Plot& plot, Ways way) {
            if ((plot.spokes & way) != 0) dungeon_.stamp_road(spoke(plot, way, ring));
        });
    }

    Dungeon& dungeon_;
    Ground& ground_;
    const Network& network_;
    Memory& memory_;
};

}  // namespace anagura::detail::grid
