#pragma once

// Which plots of a RoomGrid have a road between them, and where it runs.

#include <utility>

#include "../core/disjoint_sets.hpp"
#include "grid_plots.hpp"

namespace anagura::detail::grid {

/// A road from a plot to the next one east or south.
///
///     from , , , turn
///                ,
///          again , , , to
struct Jog {
    Point from;
    Point turn;
    Point again;
    Point to;
};

/// A place along a room's side, and not at its corner if it has any other.
inline int port_on(int first, int length, Dice& dice) {
    const int corner = static_cast<int>(length > 2);
    return first + corner + dice.below(length - 2 * corner);
}

/// A jog of one cell would look like a slip, so the road arrives straight where it can.
ANAGURA_DETAIL_INLINE int arrival(int leaves, int first, int length, Dice& dice) {
    const int port = port_on(first, length, dice);
    return either(magnitude(port - leaves) == 1, clamped(leaves, first, first + length - 1), port);
}

ANAGURA_DETAIL_INLINE Jog jog_east(const Plot& plot, Rect next) {
    Dice dice(plot.ports);
    const int leaves = port_on(plot.floor.y, plot.floor.height, dice);
    const int arrives = arrival(leaves, next.y, next.height, dice);
    return {{plot.floor.right() - 1, leaves},
            {plot.lanes.x, leaves},
            {plot.lanes.x, arrives},
            {next.x, arrives}};
}

ANAGURA_DETAIL_INLINE Jog jog_south(const Plot& plot, Rect next) {
    Dice dice(plot.ports >> 32);
    const int leaves = port_on(plot.floor.x, plot.floor.width, dice);
    const int arrives = arrival(leaves, next.x, next.width, dice);
    return {{leaves, plot.floor.bottom() - 1},
            {leaves, plot.lanes.y},
            {arrives, plot.lanes.y},
            {arrives, next.y}};
}

/// The straight road from a plot on the grid's edge to the ring.
inline Road spoke(const Plot& plot, Ways way, Rect ring) {
    Dice dice(plot.ports >> 16);
    Point to{way == west ? ring.x : ring.right() - 1, way == north ? ring.y : ring.bottom() - 1};
    if (way == east || way == west) {
        to.y = port_on(plot.floor.y, plot.floor.height, dice);
    } else {
        to.x = port_on(plot.floor.x, plot.floor.width, dice);
    }
    return {plot.floor.nearest_to(to), to, to, 0};
}

constexpr Ways opposite(Ways way) { return static_cast<Ways>(way < south ? way << 2 : way >> 2); }

/// The plots in their rows. It decides on all roads before any is carved.
class Network {
public:
    Network(const Dungeon& dungeon, const Plan& plan, Buffer<Plot>& plots)
        : dungeon_(dungeon), plan_(plan), plots_(plots.data()) {}

    /// Calls `visit(Plot&, Plot& next, Ways)` for each plot and its neighbour to the east or south.
    template <class Visit>
    void for_each_pair(const Visit& visit) const {
        const Size shape = plan_.shape;
        Plot* plot = plots_;
        for (int row = 1; row <= shape.height; ++row) {
            for (int column = 1; column <= shape.width; ++column, ++plot) {
                if (column < shape.width) visit(*plot, plot[1], east);
                if (row < shape.height) visit(*plot, plot[shape.width], south);
            }
        }
    }

    /// Calls `visit(Plot&, Ways)` for each side of a plot that faces outward.
    template <class Visit>
    void for_each_outer_side(const Visit& visit) const {
        const Size shape = plan_.shape;
        for (int column = 0; column < shape.width; ++column) {
            visit(at({column, 0}), north);
            visit(at({column, shape.height - 1}), south);
        }
        for (int row = 0; row < shape.height; ++row) {
            visit(at({0, row}), west);
            visit(at({shape.width - 1, row}), east);
        }
    }

    [[nodiscard]] int columns() const { return plan_.shape.width; }

    static Jog jog(const Plot& plot, const Plot& next, Ways way) {
        return way == east ? jog_east(plot, next.floor) : jog_south(plot, next.floor);
    }

    [[nodiscard]] bool is_clear(const Jog& road) const {
        return is_free(dungeon_, Rect::spanning(road.from, road.turn)) &&
               is_free(dungeon_, Rect::spanning(road.turn, road.again)) &&
               is_free(dungeon_, Rect::spanning(road.again, road.to));
    }

    /// A random tree of roads over all the plots, and `loops` percent of the other roads.
    void join(int loops, Buffer<int>& pairs, DisjointSets& sets, Rng& rng) const {
        // A pair goes by the number of its first plot, with these bits below it.
        enum : std::uint8_t { lies_south = 1, may_loop = 2, flag_bits = 2 };
        pairs.resize(to_size(2 * plan_.shape.area()));
        int* const order = pairs.data();
        int count = 0;
        Rng own = rng;  // A copy, which the compiler can keep in a register.
        const auto list = [&](int plot, Ways way, std::uint64_t roll) ANAGURA_DETAIL_INLINE_LAMBDA {
            const int place = scale(roll, count + 1);
            order[count++] = order[place];
            order[place] = (plot << flag_bits) + (way == south ? lies_south : 0) +
                           may_loop * static_cast<int>(scale(roll >> 32, 100) < loops);
        };
        for_each_pair([&](const Plot& plot, const Plot& next, Ways way)
                          ANAGURA_DETAIL_INLINE_LAMBDA {
                              if (!plan_.has_obstacles || is_clear(plot, next, way))
                                  list(static_cast<int>(&plot - plots_), way, own());
                          });
        rng = own;
        sets.reset(static_cast<int>(plan_.shape.area()));
        Plot* const plots = plots_;
        const int to_south = columns() - 1;
        for (const int* pair = order; pair != order + count; ++pair) {
            const int down = *pair & lies_south;
            const int first = *pair >> flag_bits;
            const int second = first + 1 + down * to_south;
            const int here = sets.find(first);
            const int there = sets.find(second);
            const int taken = static_cast<int>(here != there) | ((*pair / may_loop) & 1);
            sets.unite(here, there);
            plots[first].ways |= static_cast<std::uint8_t>((taken * east) << down);
            plots[second].ways |= static_cast<std::uint8_t>((taken * west) >> (3 * down));
        }
    }

    /// Roads to the ring: one on the west, one on the east, and more from rooms by chance.
    void add_spokes(Rng& rng) const {
        constexpr int percent = 30;
        const Plot* const first = &at({0, rng.below(plan_.shape.height)});
        const Plot* const second = &at({plan_.shape.width - 1, rng.below(plan_.shape.height)});
        for_each_outer_side([&](Plot& plot, Ways way) {
            const bool is_sure =
                (way == west && &plot == first) || (way == east && &plot == second);
            if (!is_sure && !(plot.holds == Holds::room && rng.chance(percent))) return;
            const Road road = spoke(plot, way, dungeon_.interior());
            if (is_free(dungeon_, Rect::spanning(road.from, road.to))) plot.spokes |= way;
        });
    }

    /// Takes away each junction that leads nowhere, with its road.
    void prune() const {
        const int steps[] = {-columns(), 1, columns(), -1};
        const auto is_loose = [](const Plot& plot) {
            const int roads = plot.ways | (plot.spokes << 4);
            return (static_cast<int>(plot.holds != Holds::junction) | (roads & (roads - 1))) == 0;
        };
        for (Plot* first = plots_; first != plots_ + plan_.shape.area(); ++first) {
            for (Plot* plot = first; is_loose(*plot);) {
                const auto way = static_cast<Ways>(std::exchange(plot->ways, std::uint8_t{0}));
                plot->holds = Holds::nothing;
                plot->spokes = 0;
                if (way == 0) break;
                plot += steps[lowest_bit(way)];
                plot->ways ^= opposite(way);
            }
        }
    }

private:
    [[nodiscard]] ANAGURA_DETAIL_APART bool is_clear(const Plot& plot, const Plot& next,
                                                     Ways way) const {
        return is_clear(jog(plot, next, way));
    }
    [[nodiscard]] Plot& at(Point place) const {
        return plots_[place.y * plan_.shape.width + place.x];
    }

    const Dungeon& dungeon_;
    const Plan& plan_;
    Plot* plots_;
};

}  // namespace anagura::detail::grid
