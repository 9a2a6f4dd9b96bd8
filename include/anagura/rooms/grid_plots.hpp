#pragma once

// Where the rooms and junctions of a RoomGrid stand.

#include <cstdint>

#include "../core/buffer.hpp"
#include "../core/random.hpp"
#include "../dungeon.hpp"
#include "grid_axis.hpp"

namespace anagura::detail::grid {

/// Several small rolls from one large one.
class Dice {
public:
    explicit Dice(std::uint64_t bits) : bits_(bits) {}

    /// 0..count-1. Four are independent.
    int below(int count) {
        const std::uint64_t sixteen = bits_ & 0xFFFF;
        bits_ >>= 16;
        return scale(sixteen << 16, count);
    }
    int in(Range range) { return range.lo + below(range.hi - range.lo + 1); }
    bool chance(int percent) { return below(100) < percent; }

private:
    std::uint64_t bits_;
};

enum class Holds : std::uint8_t { nothing, junction, room, merged_room };

/// A bit for each of `cardinals`.
enum Ways : std::uint8_t { north = 1, east = 2, south = 4, west = 8 };

struct Plot {
    Rect floor;           ///< Of its room or junction.
    Point lanes;          ///< The column and the row where roads to the east and south jog.
    std::uint64_t ports;  ///< Rolls for where those roads leave and arrive.
    Holds holds;
    std::uint8_t ways;    ///< Its roads to neighbours.
    std::uint8_t spokes;  ///< Those to the ring.
};

/// A RoomGrid with its shape and count chosen.
struct Plan {
    Axis across;
    Axis down;
    Size shape;
    int rooms;
    Range width;  ///< Of a room, which fits any plot.
    Range height;
    Size smallest;       ///< For a plot with an obstacle.
    bool has_obstacles;  ///< Kept-out cells, or the floor of earlier steps.
};

inline bool is_free(const Dungeon& dungeon, Rect area, int rock_round = 1) {
    return dungeon.can_carve(area) && dungeon.is_solid(area.grown(rock_round));
}

inline constexpr int least_usual = 3;

/// The sides of a room in a plot with this much space.
inline Range sides_in(int space, Range given) {
    constexpr int most_usual = 16;
    if (given.given()) return {given.lo, lesser(given.hi, space)};
    const int most = lesser(space, most_usual);
    return {lesser(greater((most + 1) / 2, least_usual), most), most};
}

ANAGURA_DETAIL_INLINE Rect roll_room(Rect space, Range width, Range height, Dice dice) {
    Rect room;
    room.width = dice.in(width);
    room.height = dice.in(height);
    room.x = space.x + dice.below(space.width - room.width + 1);
    room.y = space.y + dice.below(space.height - room.height + 1);
    return room;
}

/// Calls `visit(Plot&, Rect space)` row by row.
template <class Visit>
ANAGURA_DETAIL_INLINE void for_each_space(const Plan& plan, Plot* plot, const Visit& visit) {
    const int gap = plan.across.gap();
    for (int row = 0, top = plan.down.start(0, 1); row < plan.shape.height; ++row) {
        const int below = plan.down.start(row + 1, plan.shape.height);
        for (int column = 0, left = plan.across.start(0, 1); column < plan.shape.width; ++column) {
            const int beyond = plan.across.start(column + 1, plan.shape.width);
            plot->lanes = {beyond - gap + gap / 2, below - gap + gap / 2};
            visit(*plot++, Rect{left, top, beyond - gap - left, below - gap - top});
            left = beyond;
        }
        top = below;
    }
}

/// Gives each plot a room that is clear of the obstacles, or else a junction, or else nothing.
/// Returns how many have a room.
inline int dodge_obstacles(const Dungeon& dungeon, const Plan plan, Buffer<Plot>& plots, Rng rng) {
    constexpr int tries_a_size = 8;
    int rooms = 0;
    for_each_space(plan, plots.data(), [&](Plot& plot, Rect space) {
        const auto find = [&](Range across, Range down, int rock_round) {
            for (int tried = 0; tried < tries_a_size; ++tried) {
                plot.floor = roll_room(space, across, down, Dice(rng()));
                if (is_free(dungeon, plot.floor, rock_round)) return true;
            }
            return false;
        };
        const int gap = plan.across.gap();
        const bool has_room = find(plan.width, plan.height, gap) ||
                              find(plan.width.lo, plan.height.lo, gap) ||
                              find(plan.smallest.width, plan.smallest.height, gap);
        plot.holds = has_room ? Holds::room : find(1, 1, 1) ? Holds::junction : Holds::nothing;
        rooms += static_cast<int>(has_room);
    });
    return rooms;
}

/// Fills the plots, and returns how many have a room.
/// It takes copies, which the compiler can keep in registers while plots are written.
inline int furnish(const Dungeon& dungeon, const Plan plan, Buffer<Plot>& plots, Rng rng) {
    plots.resize(to_size(plan.shape.area()));
    int fit = plan.has_obstacles ? dodge_obstacles(dungeon, plan, plots, Rng(rng()))
                                 : static_cast<int>(plots.size());
    const int rooms = lesser(plan.rooms, fit);
    int owed = rooms;
    for_each_space(plan, plots.data(), [&](Plot& plot, Rect space) {
        plot.ways = plot.spokes = 0;
        plot.ports = rng();
        if (!plan.has_obstacles) {
            plot.floor = roll_room(space, plan.width, plan.height, Dice(rng()));
        } else if (plot.holds != Holds::room) {
            return;
        }
        const bool keeps_room = scale((plot.ports * golden_step) >> 32, fit--) < owed;
        owed -= static_cast<int>(keeps_room);
        plot.holds = keeps_room ? Holds::room : Holds::junction;
        const int rock_across = either(keeps_room, 0, plot.floor.width - 1);
        const int rock_down = either(keeps_room, 0, plot.floor.height - 1);
        plot.floor = {plot.floor.x + rock_across / 2, plot.floor.y + rock_down / 2,
                      plot.floor.width - rock_across, plot.floor.height - rock_down};
    });
    return rooms;
}

}  // namespace anagura::detail::grid
