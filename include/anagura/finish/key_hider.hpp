#pragma once

#include <cstdint>
#include <optional>

#include "../bits/flood.hpp"
#include "../core/random.hpp"
#include "chokepoints.hpp"

namespace anagura::detail {

/// Finds a cell for a key, among those where only earlier letters are in the way.
class KeyHider {
public:
    /// `keys_needed` says for each place that it opens with the first so many.
    KeyHider(Dungeon& dungeon, const Chokepoints& map, Span<std::uint8_t> keys_needed, Rng& rng)
        : dungeon_(dungeon),
          map_(map),
          keys_needed_(keys_needed),
          rng_(rng),
          taken_(dungeon.scratch<FinishPlanes>().markers) {}

    /// For key `id`, whose `door` leads into the place `behind`.
    std::optional<Point> hiding_place(int id, Rect door, int behind) {
        constexpr int most_rounds = 24;
        std::optional<Point> chosen;
        int best = -1;
        int good = 0;  // The most that any place promises, leaving out the lesser merits.
        for (int round = 0; round < most_rounds && best < good; ++round) {
            for (int number = 0; number < map_.in_order().size(); ++number) {
                if (keys_needed_[number] > id) continue;
                const int promised =
                    promise(number, id, map_[behind].parent) | rng_.below(off_route);
                good = greater(good, promised - promised % out_of_start_room);
                if (promised <= best) continue;
                const Span<Run> runs = map_.runs(number);
                const Rect run = runs[rng_.below(runs.size())].rect();
                const Point cell = rng_.in(run);
                const int scored = score(cell, door, promised);
                if (scored <= best) continue;
                best = scored;
                chosen = cell;
            }
        }
        return chosen;
    }

    /// Whether a key here is no search at all, or lies in the way.
    [[nodiscard]] bool is_foolish(Point key) const {
        const Place& start = map_[map_.in_order()[0]];
        const Spot spot = spot_at(dungeon_, key);
        if (spot == Spot::room ? is_inside_entrance(dungeon_, key)
                               : spot == Spot::road && start.hideouts_behind > 0)
            return true;
        const bool has_rooms_to_spare =
            lesser(map_.rooms(), static_cast<int>(dungeon_.rooms().size())) >= rooms_to_spare;
        if (has_rooms_to_spare && map_.place_at(key) == map_.in_order()[0]) return true;
        return manhattan(key, map_.start()) < well_away_from_start && is_a_short_walk(key);
    }

private:
    /// The start's, the exit's, the key's and one more.
    static constexpr int rooms_to_spare = 4;

    // What makes a good cell for a key, from most to least. Random bits below these break ties.
    static constexpr int in_room_or_dead_end = 1 << 29;
    static constexpr int clear_of_entrances = 1 << 28;
    static constexpr int off_start = 1 << 27;
    static constexpr int away_from_start = 1 << 26;
    static constexpr int away_from_door = 1 << 25;
    static constexpr int out_of_exit_room = 1 << 24;
    static constexpr int out_of_start_room = 1 << 23;
    static constexpr int out_of_doors_room = 1 << 22;
    static constexpr int behind_last_lock = 1 << 21;
    static constexpr int off_route = 1 << 20;

    /// The most that a cell of the place can score.
    [[nodiscard]] int promise(int number, int id, int before_door) const {
        const Place& place = map_[number];
        return (place.is_spot ? in_room_or_dead_end : 0) | clear_of_entrances | off_start |
               away_from_start | away_from_door | (number != before_door ? out_of_doors_room : 0) |
               (number != map_.exit_place() ? out_of_exit_room : 0) |
               (keys_needed_[number] == id ? behind_last_lock : 0) |
               (place.exit_behind ? 0 : off_route) | (place.parent < 0 ? 0 : out_of_start_room);
    }

    /// Negative for a cell that will not do.
    [[nodiscard]] int score(Point cell, Rect door, int promised) const {
        const Spot spot = spot_at(dungeon_, cell);
        const int distance = manhattan(cell, door.nearest_to(cell));
        if (spot == Spot::unfit || taken_[cell] || distance < 3) return -1;
        const int from_start = manhattan(cell, map_.start());
        const bool in_the_way = spot == Spot::room && is_inside_entrance(dungeon_, cell);
        const int lacks = (spot == Spot::road ? in_room_or_dead_end : 0) |
                          (in_the_way ? clear_of_entrances : 0) |
                          (from_start < well_away_from_start / 2 ? off_start : 0) |
                          (from_start < well_away_from_start ? away_from_start : 0) |
                          (distance < 6 ? away_from_door : 0);
        return promised & ~lacks;
    }

    [[nodiscard]] bool is_a_short_walk(Point key) const {
        auto& flood = dungeon_.scratch<Flood>();
        flood.open(dungeon_.tiles());
        return flood.steps_between(map_.start(), key, well_away_from_start - 1) >= 0;
    }

    Dungeon& dungeon_;
    const Chokepoints& map_;
    Span<std::uint8_t> keys_needed_;
    Rng& rng_;
    const BitGrid& taken_;
};

}  // namespace anagura::detail
