#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "../core/buffer.hpp"
#include "../core/random.hpp"
#include "../core/setting.hpp"
#include "chokepoints.hpp"

namespace anagura::detail {

/// Locks chokepoints, letters them outward from the start, and puts each key where only earlier
/// letters are in the way.
class Locksmith {
public:
    Locksmith(Dungeon& dungeon, const Chokepoints& map, Rng& rng)
        : dungeon_(dungeon),
          map_(map),
          rng_(rng),
          markers_(dungeon.scratch<FinishPlanes>().markers),
          memory_(dungeon.scratch<Memory>()),
          open_hideouts_(map[map.in_order()[0]].hideouts_behind) {
        memory_.locks.clear();
        memory_.locks.reserve(most_locks);
        restart_list(memory_.on_route, map.in_order().size(), dungeon.size());
        restart_list(memory_.aside, map.in_order().size(), dungeon.size());
        for (const int number : map.in_order()) {
            // A player may come into a chunk by any gate, so none is ever locked away.
            if (!map[number].is_choked() || map[number].gate_behind) continue;
            (map[number].exit_behind ? memory_.on_route : memory_.aside).push_back(number);
        }
    }

    /// Makes up to `wanted` doors, about half of them on the way to the exit, and returns how many.
    /// Makes none if the exit must be locked away and cannot be.
    int choose_doors(int wanted, bool must_lock_exit) {
        constexpr LockSite sites[] = {LockSite::guards_and_spares, LockSite::spares_a_hideout,
                                      LockSite::guards_something, LockSite::own_strait,
                                      LockSite::any_cell};
        for (const LockSite site : sites) choose(memory_.on_route, site, lesser(wanted, 1));
        if (must_lock_exit && count() == 0) return 0;
        for (const LockSite site : sites) {
            choose(memory_.on_route, site, divide_up(wanted, 2));
            choose(memory_.aside, site, wanted);
            choose(memory_.on_route, site, wanted);
        }
        return count();
    }

    /// Whether the floor has hideouts to spare, and yet the doors leave the first key none.
    [[nodiscard]] bool shuts_every_hideout() const {
        return open_hideouts_ == 0 && map_[map_.in_order()[0]].hideouts_behind > 2;
    }

    /// Adds the markers, and returns how many keys found a cell before one did not.
    int hand_out_keys() {
        letter_locks();
        for (int id = 0; id < count(); ++id) {
            const std::optional<Point> cell = hiding_place(id);
            if (!cell) return id;
            markers_.set(*cell);
            dungeon_.add_marker({MarkerKind::lock, memory_.locks[to_size(id)].at, id});
            dungeon_.add_marker({MarkerKind::key, *cell, id});
        }
        return count();
    }

private:
    /// From best to worst. A site that spares a hideout leaves the first key somewhere to lie.
    enum class LockSite : std::uint8_t {
        guards_and_spares,
        spares_a_hideout,
        guards_something,
        own_strait,
        any_cell
    };

    struct Lock {
        Point at;
        int place = 0;  // The one behind it.
        int depth = 0;
        int hideouts = 0;  // Those that were open until it was made.
    };

    struct Memory {
        Buffer<Lock> locks;
        Buffer<int> on_route;
        Buffer<int> aside;
        Buffer<std::uint8_t> keys_needed;  // For each place: it opens with the first so many.
    };

    [[nodiscard]] int count() const { return static_cast<int>(memory_.locks.size()); }

    /// Tries the ways into `places` in a random order, until there are `total` locks.
    void choose(Buffer<int>& places, LockSite site, int total) {
        for (int left = static_cast<int>(places.size()); left > 0 && count() < total; --left) {
            std::swap(places[to_size(left - 1)], places[to_size(rng_.below(left))]);
            const int number = places[to_size(left - 1)];
            if (site == LockSite::any_cell) {
                while (count() < total && lock_way_into(number)) {
                }
            } else if (!is_locked(number) && is_site(number, site)) {
                lock_way_into(number);
            }
        }
    }

    [[nodiscard]] bool is_locked(int number) const {
        return std::any_of(memory_.locks.begin(), memory_.locks.end(),
                           [&](const Lock& lock) { return lock.place == number; });
    }

    [[nodiscard]] bool is_site(int number, LockSite site) const {
        const bool must_guard =
            site == LockSite::guards_and_spares || site == LockSite::guards_something;
        const bool must_spare =
            site == LockSite::guards_and_spares || site == LockSite::spares_a_hideout;
        return (!must_guard || is_worth_locking(number)) &&
               (!must_spare || hideouts_shut_by(number) < open_hideouts_);
    }

    /// Of those that still need no key.
    [[nodiscard]] int hideouts_shut_by(int number) const {
        const Place& place = map_[number];
        int hideouts = place.hideouts_behind;
        for (const Lock& lock : memory_.locks) {
            if (place.is_behind(map_[lock.place])) return 0;
            if (map_[lock.place].is_behind(place)) hideouts -= lock.hideouts;
        }
        return hideouts;
    }

    /// A room's own door or, in a maze, a passage with dead ends on both sides.
    [[nodiscard]] bool is_worth_locking(int number) const {
        const Place& place = map_[number];
        const int spots_before = map_[map_.in_order()[0]].spots_behind - place.spots_behind;
        return place.spots_behind > 1 && spots_before > 2 && (place.is_room || map_.rooms() < 2);
    }

    /// Takes a door that is there already if it can, and else makes one at the far end.
    bool lock_way_into(int number) {
        const Strait way = map_.way_into(number);
        for (const bool new_door : {false, true}) {
            for (int offset = way.length - 1; offset >= 0; --offset) {
                const Point cell = way.cell(offset);
                if (new_door ? !dungeon_.can_carve(cell) : dungeon_.tiles()[cell] != Tile::door)
                    continue;
                if (markers_[cell] || is_beside_door(dungeon_, cell)) continue;
                dungeon_.add_door(cell);
                markers_.set(cell);
                const int hideouts = hideouts_shut_by(number);
                open_hideouts_ -= hideouts;
                memory_.locks.push_back(
                    {cell, number, map_[number].depth - way.length + offset, hideouts});
                return true;
            }
        }
        return false;
    }

    void letter_locks() {
        std::sort(memory_.locks.begin(), memory_.locks.end(), [](const Lock& a, const Lock& b) {
            return a.depth != b.depth ? a.depth < b.depth : a.place < b.place;
        });
        Buffer<std::uint8_t>& needed = memory_.keys_needed;
        refill_list(needed, map_.in_order().size(), dungeon_.size());
        std::uint8_t keys = 0;
        for (const Lock& lock : memory_.locks) needed[to_size(lock.place)] = ++keys;
        for (const int number : map_.in_order()) {
            const int parent = map_[number].parent;
            if (parent < 0) continue;
            needed[to_size(number)] = greater(needed[to_size(number)], needed[to_size(parent)]);
        }
    }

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
    [[nodiscard]] int promise(int number, int id) const {
        const Place& place = map_[number];
        const int before_door = map_[memory_.locks[to_size(id)].place].parent;
        return (place.is_spot ? in_room_or_dead_end : 0) | clear_of_entrances | off_start |
               away_from_start | away_from_door | (number != before_door ? out_of_doors_room : 0) |
               (number != map_.exit_place() ? out_of_exit_room : 0) |
               (memory_.keys_needed[to_size(number)] == id ? behind_last_lock : 0) |
               (place.exit_behind ? 0 : off_route) | (place.parent < 0 ? 0 : out_of_start_room);
    }

    /// Negative for a cell that will not do.
    [[nodiscard]] int score(Point cell, Point door, int promised) const {
        const Spot spot = spot_at(dungeon_, cell);
        const int distance = manhattan(cell, door);
        if (spot == Spot::unfit || markers_[cell] || distance < 3) return -1;
        const int from_start = manhattan(cell, map_.start());
        const bool in_the_way = spot == Spot::room && is_inside_entrance(dungeon_, cell);
        const int lacks = (spot == Spot::road ? in_room_or_dead_end : 0) |
                          (in_the_way ? clear_of_entrances : 0) |
                          (from_start < well_away_from_start / 2 ? off_start : 0) |
                          (from_start < well_away_from_start ? away_from_start : 0) |
                          (distance < 6 ? away_from_door : 0);
        return promised & ~lacks;
    }

    std::optional<Point> hiding_place(int id) {
        const Point door = memory_.locks[to_size(id)].at;
        std::optional<Point> chosen;
        int best = -1;
        int good = 0;  // The most that any place promises, leaving out the lesser merits.
        for (int round = 0; round < 24 && best < good; ++round) {
            for (int number = 0; number < map_.in_order().size(); ++number) {
                if (memory_.keys_needed[to_size(number)] > id) continue;
                const int promised = promise(number, id) | rng_.below(off_route);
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

    Dungeon& dungeon_;
    const Chokepoints& map_;
    Rng& rng_;
    BitGrid& markers_;
    Memory& memory_;
    int open_hideouts_;
};

}  // namespace anagura::detail
