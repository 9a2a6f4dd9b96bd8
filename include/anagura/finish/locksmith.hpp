#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "../build/edits.hpp"
#include "../core/random.hpp"
#include "../core/setting.hpp"
#include "key_hider.hpp"
#include "prizes.hpp"

namespace anagura::detail {

/// Locks chokepoints, letters them outward from the start, and hides their keys. Until `finish`,
/// `take_back` leaves the floor as it found it.
class Locksmith {
public:
    Locksmith(Dungeon& dungeon, const Chokepoints& map, const Prizes& prizes, Rng& rng)
        : dungeon_(dungeon),
          map_(map),
          prizes_(prizes),
          rng_(rng),
          taken_(dungeon.scratch<FinishPlanes>().markers),
          memory_(dungeon.scratch<Memory>()),
          open_hideouts_(start().hideouts_behind) {
        memory_.locks.clear();
        memory_.locks.reserve(most_locks);
        memory_.edits.keep();
        memory_.edits.reserve(4 * to_size(most_locks));
        restart_list(memory_.on_route, map.in_order().size(), dungeon.size());
        restart_list(memory_.aside, map.in_order().size(), dungeon.size());
        for (const int number : map.in_order()) {
            // A player may come into a chunk by any gate, so none is ever locked away.
            if (!map[number].is_choked() || map[number].gate_behind) continue;
            (map[number].exit_behind ? memory_.on_route : memory_.aside).push_back(number);
        }
    }

    [[nodiscard]] int count() const { return static_cast<int>(memory_.locks.size()); }
    [[nodiscard]] bool locks_the_exit() const {
        for (const Lock& lock : memory_.locks) {
            if (map_[lock.place].exit_behind) return true;
        }
        return false;
    }

    /// Makes doors until there are `wanted`, about half of them on the way to the exit. Makes none
    /// if the exit must be locked away and cannot be. With `only_fair`, each opens a prize and
    /// leaves the first key a hideout.
    void choose_doors(int wanted, bool must_lock_exit, bool only_fair) {
        constexpr LockSite sites[] = {LockSite::guards_and_spares, LockSite::spares_a_hideout,
                                      LockSite::guards_something, LockSite::own_strait,
                                      LockSite::any_cell};
        only_fair_ = only_fair;
        for (const LockSite site : sites) choose(memory_.on_route, site, lesser(wanted, 1));
        if (must_lock_exit && count() == 0) return;
        for (const LockSite site : sites) {
            choose(memory_.on_route, site, divide_up(wanted, 2));
            choose(memory_.aside, site, wanted);
            choose(memory_.on_route, site, wanted);
        }
    }

    /// Takes up the doors that an earlier Locksmith finished, on a floor that has changed since.
    void adopt(Span<Point> doors) {
        for (const Point door : doors) {
            for (const Buffer<int>* places : {&memory_.on_route, &memory_.aside}) {
                for (const int number : *places) {
                    if (map_.way_into(number).all_cells().contains(door)) lock_way_into(number);
                }
            }
        }
    }

    /// Whether the floor has hideouts to spare, and yet the doors leave the first key none.
    [[nodiscard]] bool shuts_every_hideout() const {
        return open_hideouts_ == 0 && start().hideouts_behind > 2;
    }

    /// For each place: it opens with the first so many keys.
    Span<std::uint8_t> letter_locks() {
        Buffer<Lock>& locks = memory_.locks;
        for (std::size_t sorted = 1; sorted < locks.size(); ++sorted) {
            for (std::size_t i = sorted; i > 0 && locks[i].comes_before(locks[i - 1]); --i)
                std::swap(locks[i], locks[i - 1]);
        }
        Buffer<std::uint8_t>& needed = memory_.keys_needed;
        refill_list(needed, map_.in_order().size(), dungeon_.size());
        std::uint8_t keys = 0;
        for (const Lock& lock : locks) needed[to_size(lock.place)] = ++keys;
        for (const int number : map_.in_order()) {
            const int parent = map_[number].parent;
            if (parent < 0) continue;
            needed[to_size(number)] = greater(needed[to_size(number)], needed[to_size(parent)]);
        }
        return needed;
    }

    /// Returns how many keys found a cell before one did not.
    int hide_keys() {
        KeyHider hider(dungeon_, map_, letter_locks(), rng_);
        for (int id = 0; id < count(); ++id) {
            Lock& lock = memory_.locks[to_size(id)];
            lock.key = hider.hiding_place(id, lock.cells, lock.place);
            if (!lock.key) return id;
            taken_.set(*lock.key);
        }
        return count();
    }

    /// Once every key is hidden: whether a lock opens too little, or a key takes no search.
    [[nodiscard]] bool is_foolish() const {
        const KeyHider hider(dungeon_, map_, memory_.keys_needed, rng_);
        for (const Lock& lock : memory_.locks) {
            if (lock.prize < prizes_.enough() || hider.is_foolish(*lock.key)) return true;
        }
        return false;
    }

    void take_back() {
        for (const Lock& lock : memory_.locks) {
            for_each_cell(lock.cells, [&](Point cell) { clear_cell(taken_, cell); });
            if (lock.key) clear_cell(taken_, *lock.key);
        }
        memory_.locks.clear();
        memory_.edits.take_back(dungeon_);
        open_hideouts_ = start().hideouts_behind;
    }

    /// Keeps the doors, and lists a cell of each. A door in a cave gets the wall on its two sides.
    void finish_doors(Buffer<Point>& doors) {
        doors.clear();
        for (const Lock& lock : memory_.locks) {
            doors.push_back({lock.cells.x, lock.cells.y});
            for_each_cell(lock.frame, [&](Point cell) {
                if (!lock.cells.contains(cell)) dungeon_.fill(cell);
            });
        }
        memory_.edits.keep();
    }

    void add_markers() {
        int id = 0;
        for (const Lock& lock : memory_.locks) {
            for_each_cell(lock.cells,
                          [&](Point cell) { dungeon_.add_marker({MarkerKind::lock, cell, id}); });
            dungeon_.add_marker({MarkerKind::key, *lock.key, id++});
        }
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
        Rect cells;
        Rect frame;     // The whole width of its strait.
        int place = 0;  // The one behind it.
        int depth = 0;
        int hideouts = 0;        // Those that were open until it was made.
        std::int64_t prize = 0;  // What it opens, short of the locks behind it.
        std::optional<Point> key;

        [[nodiscard]] bool comes_before(const Lock& other) const {
            return depth != other.depth ? depth < other.depth : place < other.place;
        }
    };

    struct Memory {
        Buffer<Lock> locks;
        Buffer<int> on_route;
        Buffer<int> aside;
        Buffer<std::uint8_t> keys_needed;
        Edits edits;
    };

    [[nodiscard]] const Place& start() const { return map_[map_.in_order()[0]]; }

    /// Tries the ways into `places` in a random order, until there are `total` locks.
    void choose(Buffer<int>& places, LockSite site, int total) {
        if (only_fair_ && site != LockSite::guards_something && site != LockSite::own_strait)
            return;
        for (int left = static_cast<int>(places.size()); left > 0 && count() < total; --left) {
            std::swap(places[to_size(left - 1)], places[to_size(rng_.below(left))]);
            const int number = places[to_size(left - 1)];
            if (site == LockSite::any_cell) {
                while (count() < total && lock_way_into(number)) {
                }
            } else if (!is_locked(number) && is_site(number, site) &&
                       (!only_fair_ || is_fair(number))) {
                lock_way_into(number);
            }
        }
    }

    [[nodiscard]] bool is_locked(int number) const {
        for (const Lock& lock : memory_.locks) {
            if (lock.place == number) return true;
        }
        return false;
    }

    [[nodiscard]] bool is_site(int number, LockSite site) const {
        const bool must_guard =
            site == LockSite::guards_and_spares || site == LockSite::guards_something;
        const bool must_spare =
            site == LockSite::guards_and_spares || site == LockSite::spares_a_hideout;
        return (!must_guard || is_worth_locking(number)) &&
               (!must_spare || hideouts_shut_by(number) < open_hideouts_);
    }

    [[nodiscard]] bool is_fair(int number) {
        const std::int64_t prize = prize_behind(number);
        const Lock* const outer = lock_in_front_of(number);
        if (prize < prizes_.enough()) return false;
        if (outer != nullptr) return outer->prize - prize >= prizes_.enough();
        return start().hideouts_behind == 0 || hideouts_shut_by(number) < open_hideouts_;
    }

    [[nodiscard]] std::int64_t prize_behind(int number) const {
        std::int64_t prize = prizes_.behind(number);
        for (const Lock& lock : memory_.locks)
            prize -= map_[lock.place].is_behind(map_[number]) ? lock.prize : 0;
        return prize;
    }

    /// The nearest one, or null.
    Lock* lock_in_front_of(int number) {
        Lock* nearest = nullptr;
        for (Lock& lock : memory_.locks) {
            if (!map_[number].is_behind(map_[lock.place])) continue;
            if (nearest == nullptr || map_[lock.place].order > map_[nearest->place].order)
                nearest = &lock;
        }
        return nearest;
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
        const int spots_before = start().spots_behind - place.spots_behind;
        return place.spots_behind > 1 && spots_before > 2 && (place.is_room || map_.rooms() < 2);
    }

    /// Takes a door that is there already if it can, and else makes one at the far end.
    bool lock_way_into(int number) {
        const Strait way = map_.way_into(number);
        for (const bool new_door : {false, true}) {
            for (int offset = way.length - 1; offset >= 0; --offset) {
                const Rect frame = way.cells(offset);
                const Tile tile = dungeon_.tiles()(frame.x, frame.y);
                if (new_door ? !dungeon_.can_carve(frame) : tile != Tile::door) continue;
                if (taken_.any(frame) || !may_be_a_door(dungeon_, frame)) continue;
                add_lock(number, tile == Tile::room_floor ? rect_at(frame.centre()) : frame, frame,
                         map_[number].depth - way.length + offset);
                return true;
            }
        }
        return false;
    }

    void add_lock(int number, Rect cells, Rect frame, int depth) {
        memory_.edits.write(dungeon_, cells, Tile::door);
        taken_.set(cells);
        const int hideouts = hideouts_shut_by(number);
        const std::int64_t prize = prize_behind(number);
        open_hideouts_ -= hideouts;
        if (Lock* const outer = lock_in_front_of(number)) outer->prize -= prize;
        memory_.locks.push_back({cells, frame, number, depth, hideouts, prize, std::nullopt});
    }

    Dungeon& dungeon_;
    const Chokepoints& map_;
    const Prizes& prizes_;
    Rng& rng_;
    BitGrid& taken_;
    Memory& memory_;
    int open_hideouts_;
    bool only_fair_ = false;
};

}  // namespace anagura::detail
