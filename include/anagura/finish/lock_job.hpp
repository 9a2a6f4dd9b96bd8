#pragma once

#include <cstdint>
#include <utility>

#include "../build/anchors.hpp"
#include "enclosure.hpp"
#include "locksmith.hpp"
#include "necks.hpp"
#include "secret_guard.hpp"
#include "stair_search.hpp"
#include "walling.hpp"

namespace anagura::detail {

/// One run of `Locks`. It first takes the passages one cell wide as they are. Where that fails or
/// comes out foolish, the repair also takes wide roads and a cave's necks, and makes chokepoints.
class LockJob {
public:
    LockJob(Dungeon& dungeon, Rng& rng, Point start, Point exit_cell)
        : dungeon_(dungeon),
          rng_(rng),
          start_(start),
          exit_(exit_cell),
          planes_(dungeon.scratch<FinishPlanes>()),
          memory_(dungeon.scratch<Memory>()),
          map_(memory_.map) {}

    Result run(Range count) {
        memory_.doors.clear();
        memory_.doors.reserve(most_locks);
        read_unfit_for_needs(dungeon_, planes_.markers);
        if (!survey({})) return split_floor();
        if (dungeon_.size().area() <= reserved_for_repairs) {
            memory_.necks.reserve(dungeon_.size());
            memory_.walling.reserve(0, dungeon_.size());
            memory_.enclosure.reserve(dungeon_.size());
            if (has_special_doors(dungeon_)) memory_.secrets.reserve(dungeon_.size());
        }
        const int usual_most = lesser(1 + map_.in_order().size() / 8, 3);
        range_ = count.or_else({1, usual_most});
        wanted_ = rng_.in(range_);
        // A failed chunk is a hole in an endless world, so one whose gates leave no way to lock the
        // exit away settles, on its last tries, for side rooms or for none.
        settles_ = map_[map_.in_order()[0]].gate_behind &&
                   retries(dungeon_).has_come_to(LastResort::unlocked_exit);
        fewest_ = settles_ && !count.given() ? 0 : range_.lo;
        can_be_fair_ = planes_.open.count() >= smallest_fair_floor &&
                       (!is_made_of_rooms(dungeon_) || range_.lo <= rooms_to_lock());

        memory_.prizes.compute(dungeon_, map_, wanted_);
        Locksmith smith(dungeon_, map_, memory_.prizes, rng_);
        smith.choose_doors(wanted_, !settles_, false);
        // A cave is one chamber whatever is locked, so another layout would be no better.
        if (smith.count() >= fewest_ && range_.lo > 0 && is_made_of_rooms(dungeon_) &&
            smith.shuts_every_hideout() && retries(dungeon_).holds_out_for(Wish::open_start)) {
            return Result::failure(Error::unlucky, "count",
                                   "the first lock would shut the start in");
        }
        Result result = hide_keys(smith);
        if (result ? !has_fault(smith) || !retries(dungeon_).repairs_fault()
                   : !retries(dungeon_).repairs_error()) {
            if (result) smith.add_markers();
            return result;
        }
        smith.take_back();
        memory_.secrets.watch(dungeon_);
        result = repair();
        if (has_walled_)
            move_anchors(dungeon_, [&](Point cell) { return !dungeon_.is_walkable(cell); });
        return result;
    }

private:
    struct Memory {
        Chokepoints map;
        Prizes prizes;
        Necks necks;
        Walling walling;
        Enclosure enclosure;
        SecretGuard secrets;
        Buffer<Point> doors;
    };

    /// Fewer walkable cells than this have no space for a prize and a search.
    static constexpr int smallest_fair_floor = 32;
    static constexpr int tries_at_keys = 4;

    bool survey(Span<Rect> necks) { return map_.compute(dungeon_, planes_, start_, exit_, necks); }

    /// To the first survey, rooms that wide roads join are one.
    [[nodiscard]] int rooms_to_lock() const {
        return workshop(dungeon_).road_width > 1 ? static_cast<int>(dungeon_.rooms().size()) - 1
                                                 : map_.rooms();
    }

    bool survey_again(Necks::Reach reach) {
        read_unfit_for_needs(dungeon_, planes_.markers);
        const Span<Rect> necks = memory_.necks.find(dungeon_, planes_, reach);
        // A maze has no neck, so the first survey still holds.
        if (std::exchange(is_first_survey_, false) && necks.empty()) return true;
        if (!survey(necks)) return false;
        memory_.prizes.compute(dungeon_, map_, wanted_);
        return true;
    }

    Result hide_keys(Locksmith& smith) const {
        const int doors = smith.count();
        if (doors == 0 && fewest_ > 0) {
            return Result::failure(Error::unlucky, "count",
                                   "only 0 of {} locks fit: no passage cuts off the exit", fewest_);
        }
        if (doors < fewest_)
            return Result::failure(Error::unlucky, "count",
                                   "only {} of {} locks found a chokepoint", doors, fewest_);
        const int keys = smith.hide_keys();
        if (keys == doors) return {};
        return Result::failure(Error::unlucky, "count", "only {} of {} keys found a free cell",
                               keys, doors);
    }

    [[nodiscard]] bool has_fault(const Locksmith& smith) const {
        if (!can_be_fair_ || wanted_ == 0 || !retries(dungeon_).minds_faults()) return false;
        if (!smith.locks_the_exit() && (range_.lo > 0 || workshop(dungeon_).road_width > 1))
            return true;
        return smith.is_foolish();
    }

    Result repair() {
        if (can_be_fair_) {
            const bool is_fair = static_cast<bool>(lock_up(true));
            if (has_walled_ && memory_.secrets.finds_harm(dungeon_)) return secrets_in_the_way();
            if (is_fair && (!has_walled_ || stairs_stay_apart() ||
                            !retries(dungeon_).holds_out_for(Wish::fair_locks)))
                return {};
            // A count from 0 takes what the floor offers.
            if (range_.lo == 0) return {};
            if (is_fair || retries(dungeon_).holds_out_for(Wish::fair_locks)) {
                return Result::failure(Error::unlucky, "count",
                                       "no layout has {} locks that are worth their keys",
                                       range_.lo);
            }
            // In a chunk whose every room has a gate, no lock is better than a foolish one.
            if (fewest_ == 0) return {};
        }
        return lock_up(false);
    }

    static Result secrets_in_the_way() {
        return Result::failure(
            Error::unlucky, "count",
            "the walls that the locks need would spoil the secrets; put secrets after this step");
    }

    /// New walls make other walks longer. Stairs that are pinned or drawn cannot mind that.
    bool stairs_stay_apart() {
        if (!workshop(dungeon_).has_distant_stairs) return true;
        StairSearch search(dungeon_);
        search.start_at(exit_);
        search.learn_longest(rng_);
        return search.between(start_, exit_).length >= search.share_of_longest(promised_walk);
    }

    Result lock_up(bool fair) {
        // A plan's layout is the designer's own, and a role may count on the ways that there are.
        const bool may_build =
            dungeon_.plan().empty() && range_.lo > 0 && (!fair || !has_roles(dungeon_));
        auto reach = Necks::Reach::tunnels;
        for (int tries_left = 2 * range_.lo + 4;; --tries_left) {
            if (!survey_again(reach)) return split_floor();
            Locksmith smith(dungeon_, map_, memory_.prizes, rng_);
            choose_doors(smith, fair);
            const bool is_done = smith.count() >= range_.lo && smith.locks_the_exit();
            if (is_done || tries_left == 0 || !may_build) return settle_keys(smith, fair);
            smith.finish_doors(memory_.doors);
            const bool is_last_resort = reach == Necks::Reach::halls && !smith.locks_the_exit();
            if (make_chokepoint(smith, fair) ||
                (is_last_resort &&
                 memory_.enclosure.build(dungeon_, exit_, least_prize(fair), rng_))) {
                has_walled_ = true;
                if (memory_.secrets.finds_harm(dungeon_)) return secrets_in_the_way();
            } else if (reach == Necks::Reach::tunnels) {
                reach = Necks::Reach::caverns;
            } else if (reach == Necks::Reach::caverns && (!fair || may_wall_rooms())) {
                reach = Necks::Reach::halls;
            } else {
                tries_left = 1;
            }
        }
    }

    /// Where there are rooms to lock, another layout is better for a while.
    [[nodiscard]] bool may_wall_rooms() const {
        const bool is_one_hall =
            lesser(map_.rooms(), static_cast<int>(dungeon_.rooms().size())) < 2;
        return is_one_hall || retries(dungeon_).has_come_to(LastResort::walls_in_rooms);
    }

    [[nodiscard]] int least_prize(bool fair) const { return fair ? memory_.prizes.enough() : 1; }

    void choose_doors(Locksmith& smith, bool fair) const {
        smith.adopt(memory_.doors);
        smith.choose_doors(wanted_, true, true);
        if (!fair) smith.choose_doors(greater(range_.lo, smith.count()), true, false);
    }

    bool make_chokepoint(Locksmith& smith, bool fair) {
        const Span<std::uint8_t> keys_needed = smith.letter_locks();
        int goal = map_.exit_place();
        if (smith.locks_the_exit()) {
            int seen = 0;
            for (const int place : map_.in_order()) {
                if (keys_needed[place] == 0 && map_[place].is_hideout && rng_.below(++seen) == 0)
                    goal = place;
            }
        }
        const std::int64_t enough = least_prize(fair);
        const Walling::Terms terms{goal, enough, enough * (range_.lo - smith.count()),
                                   fair && map_[map_.in_order()[0]].hideouts_behind > 0};
        return memory_.walling.make_chokepoint(dungeon_, map_, memory_.prizes, keys_needed, terms);
    }

    Result settle_keys(Locksmith& smith, bool fair) {
        for (int tries = 1;; ++tries) {
            if (!fair && settles_ && smith.count() == 0) smith.choose_doors(wanted_, false, false);
            Result result = hide_keys(smith);
            if (result && fair && (smith.count() < range_.lo || smith.is_foolish())) {
                result = Result::failure(Error::unlucky, "count", "the keys would take no search");
            }
            if (result) {
                smith.finish_doors(memory_.doors);
                smith.add_markers();
                return result;
            }
            smith.take_back();
            if (tries == tries_at_keys) return result;
            choose_doors(smith, fair);
        }
    }

    Dungeon& dungeon_;
    Rng& rng_;
    Point start_;
    Point exit_;
    FinishPlanes& planes_;
    Memory& memory_;
    Chokepoints& map_;
    Range range_;
    int wanted_ = 0;
    int fewest_ = 0;
    bool settles_ = false;
    bool has_walled_ = false;
    bool is_first_survey_ = true;
    bool can_be_fair_ = false;
};

}  // namespace anagura::detail
