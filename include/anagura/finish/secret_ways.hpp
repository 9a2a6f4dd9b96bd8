#pragma once

#include <optional>

#include "../bits/flood.hpp"
#include "../build/tunnels.hpp"
#include "../core/shuffled_cells.hpp"
#include "../query/chambers.hpp"
#include "taken_cells.hpp"

namespace anagura::detail {

/// Digs straight shortcuts that are secret or one-way. Both ends of each need the same keys, so
/// none leads round a lock, and the floor is whole without them, so none strands the player.
class SecretWays {
public:
    /// Returns how many of `wanted` it dug. Only for the first `least` will a small saving do.
    int dig(Dungeon& dungeon, int wanted, int least, Rng& rng) {
        survey(dungeon);
        const int worthwhile = clamped(rounded_root(dungeon.size().area()) / 3, 10, 30);
        int dug = 0;
        for (const int saving : {worthwhile, worthwhile / 2, 2}) {
            const int goal = saving == worthwhile ? wanted : greater(least, lesser(wanted, 1));
            if (dug >= goal) break;
            for_each_shuffled(dungeon.interior(), rng, [&](Point cell) {
                if (!is_walkable(dungeon.tiles()[cell]) || off_limits_[cell]) return true;
                for (const Point step : {Point{1, 0}, Point{0, 1}}) {
                    if (dug < goal && !is_walkable(dungeon.tiles()[cell + step]))
                        dug += static_cast<int>(try_from(dungeon, cell, step, saving, rng));
                }
                return dug < goal;
            });
        }
        return dug;
    }

private:
    static constexpr int longest = 14;
    /// The distances are not measured again, so a second shortcut keeps this far from the first.
    static constexpr int spacing = 4;

    void survey(Dungeon& dungeon) {
        const Point start = dungeon.find_marker(MarkerKind::start)->at;
        flood_.open(dungeon.tiles());
        steps_.assign(Flood::indices(dungeon.size()), 0);
        flood_.spread({&start, 1},
                      [all = steps_.data()](int index, int steps) { all[index] = steps; });

        read_unfit_for_needs(dungeon, off_limits_);
        for_each_zoned_cell(dungeon,
                            [&](Point cell, const Zone& /*zone*/) { off_limits_.set(cell); });
        read_walkable(dungeon, open_);
        has_locks_ = false;
        for (const Marker& marker : dungeon.markers()) {
            if (marker.kind != MarkerKind::lock) continue;
            has_locks_ = true;
            clear_cell(open_, marker.at);
        }
        if (has_locks_) wards_.compute(open_, dungeon.size());
    }

    bool try_from(Dungeon& dungeon, Point from, Point step, int saving, Rng& rng) {
        const int width = greater(workshop(dungeon).road_width, 1);
        const Rect side = rect_at(from, step.x != 0 ? Size{1, width} : Size{width, 1});
        const std::optional<Rect> road =
            is_open_floor(dungeon, side) ? rock_ahead(dungeon, side, step, longest) : std::nullopt;
        if (!road) return false;
        const int length = step.x != 0 ? road->width : road->height;
        const Point to = from + step * (length + 1);
        const int further =
            steps_[to_size(flood_.index_of(to))] - steps_[to_size(flood_.index_of(from))];
        const Rect first = moved(side, step);
        const Rect last = moved(side, step * length);
        if (magnitude(further) < length + 1 + saving || off_limits_.any(side) ||
            off_limits_.any(moved(last, step)) || off_limits_.any(*road) ||
            (has_locks_ && wards_.at(from) != wards_.at(to)) || !may_be_a_door(dungeon, first) ||
            !may_be_a_door(dungeon, last)) {
            return false;
        }
        dungeon.carve(*road, Tile::floor);
        dungeon.record_road(road_through(*road, step));
        const Rect nearer = further > 0 ? first : last;
        if (rng.chance(50)) {
            // It leads home, so the way out is as long as ever.
            dungeon.add_doorway({DoorKind::one_way, nearer, 0, step * -sign(further)});
        } else {
            dungeon.add_doorway({DoorKind::secret, nearer});
            if (length > 2) dungeon.add_doorway({DoorKind::secret, further > 0 ? last : first});
        }
        off_limits_.set(road->grown(spacing).intersection(dungeon.interior()));
        return true;
    }

    Flood flood_;
    Buffer<int> steps_;
    BitGrid off_limits_;
    BitGrid open_;
    RunLabels wards_;  // The parts that the locks cut the floor into.
    bool has_locks_ = false;
};

}  // namespace anagura::detail
