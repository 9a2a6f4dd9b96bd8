#pragma once

#include <cstdint>
#include <utility>

#include "../build/dead_ends.hpp"
#include "../core/disjoint_sets.hpp"
#include "prizes.hpp"

namespace anagura::detail {

/// Makes a chokepoint where there is none, by shutting all ways into some places but one.
///
///     < - o - o          < - o - o
///     |       |    ->            |
///     o - - - >          o - - - >
///
/// It grows a set of places from a goal, and takes the set that costs least to shut off.
class Walling {
public:
    struct Terms {
        int goal = 0;
        std::int64_t worth_behind = 0;    ///< The least that the new chokepoint must guard.
        std::int64_t worth_in_front = 0;  ///< The least that must stay open.
        bool spares_a_hideout = false;
    };

    void reserve(int places, Size map) {
        restart_list(grown_, places, map);
        restart_list(parents_, places, map);
        restart_list(sides_, places, map);
        restart_list(is_open_, places, map);
        restart_list(is_listed_, places, map);
        restart_list(is_shut_, 2 * places, map);
        joined_.reserve(static_cast<int>(sides_.capacity()));
    }

    /// `keys_needed` tells the places that are locked away already. False, with nothing changed, if
    /// no set of places meets the terms.
    bool make_chokepoint(Dungeon& dungeon, const Chokepoints& map, const Prizes& prizes,
                         Span<std::uint8_t> keys_needed, const Terms& terms) {
        dungeon_ = &dungeon;
        map_ = &map;
        keys_needed_ = keys_needed;
        start_ = map.in_order()[0];
        if (terms.goal == start_) return false;
        reserve(map.in_order().size(), dungeon.size());
        is_listed_.assign(to_size(map.in_order().size()), false);
        int kept_shut = cheapest_set(prizes, terms);
        if (kept_shut == 0 && map[start_].gate_behind) {
            list_ways_to_gates(terms.goal);
            kept_shut = cheapest_set(prizes, terms);
        }
        if (kept_shut == 0) return false;
        open_all_but(kept_shut, prizes);
        shut_all_ways_but_one();
        dungeon.forget_roads([&](const Road& road) { return !is_still_open(dungeon, road); });
        return true;
    }

private:
    /// Places that are open and joined to one another.
    struct Side {
        std::int64_t cost = 0;  // Of shutting its ways to the places that are not open.
        std::int64_t worth = 0;
        int hideouts = 0;
        int gates = 0;

        void operator+=(const Side& other) {
            *this = {cost + other.cost, worth + other.worth, hideouts + other.hideouts,
                     gates + other.gates};
        }
    };

    static constexpr std::int64_t cannot_be_shut = std::int64_t{1} << 32;
    static constexpr int cost_of_a_road = 2;
    /// A large body may have no other way.
    static constexpr int cost_of_a_wide_road = 50;

    [[nodiscard]] std::int64_t cost_of(const Strait& way) const {
        if (keys_needed_[way.from] != keys_needed_[way.to] || !dungeon_->can_carve(way.all_cells()))
            return cannot_be_shut;
        if (has_special_door(*dungeon_, way.all_cells())) return cannot_be_shut;
        if (dungeon_->tiles()[way.first] == Tile::room_floor) return way.width;
        return way.width == 1 ? cost_of_a_road : cost_of_a_wide_road;
    }

    [[nodiscard]] Side side_of(int place, const Prizes& prizes) const {
        if (keys_needed_[place] > 0) return {};
        return {0, prizes.own(place), static_cast<int>((*map_)[place].is_hideout),
                static_cast<int>((*map_)[place].has_gate)};
    }

    /// Nearest first, and never through a place that `is_listed_` or through `shunned`.
    void grow_from(int first, int shunned) {
        parents_.assign(is_listed_.size(), -1);
        grown_.assign(1, first);
        is_listed_[to_size(first)] = is_listed_[to_size(shunned)] = true;
        for (std::size_t head = 0; head < grown_.size(); ++head) {
            for (const int way : map_->ways(grown_[head])) {
                const int next = map_->strait(way).beyond(grown_[head]);
                if (std::exchange(is_listed_[to_size(next)], true)) continue;
                parents_[to_size(next)] = grown_[head];
                grown_.push_back(next);
            }
        }
    }

    /// Lists the places on a way from the start to each gate, for the set to grow round.
    void list_ways_to_gates(int goal) {
        is_listed_.assign(is_listed_.size(), false);
        grow_from(start_, goal);
        is_listed_.assign(is_listed_.size(), false);
        for (int place : grown_) {
            if (!(*map_)[place].has_gate) continue;
            while (place >= 0 && !std::exchange(is_listed_[to_size(place)], true))
                place = parents_[to_size(place)];
        }
    }

    void open(int place, const Prizes& prizes) {
        Side side = side_of(place, prizes);
        int root = place;
        for (const int way : map_->ways(place)) {
            const Strait& strait = map_->strait(way);
            const int next = strait.beyond(place);
            if (next == place) continue;
            side.cost += is_open_[to_size(next)] ? -cost_of(strait) : cost_of(strait);
            if (!is_open_[to_size(next)] || joined_.find(next) == root) continue;
            side += sides_[to_size(joined_.find(next))];
            root = joined_.unite(root, joined_.find(next));
        }
        is_open_[to_size(place)] = true;
        sides_[to_size(root)] = side;
    }

    /// Opens every place but the first `count` that were grown.
    void open_all_but(int count, const Prizes& prizes) {
        const int places = map_->in_order().size();
        joined_.reset(places);
        sides_.assign(to_size(places), {});
        is_open_.assign(to_size(places), false);
        is_listed_.assign(to_size(places), false);
        for (int i = 0; i < count; ++i) is_listed_[to_size(grown_[to_size(i)])] = true;
        for (int place = 0; place < places; ++place) {
            if (!is_listed_[to_size(place)]) open(place, prizes);
        }
    }

    /// How many of the grown places to keep shut, or 0. It opens them from the last to the first.
    int cheapest_set(const Prizes& prizes, const Terms& terms) {
        grow_from(terms.goal, start_);
        Side all;
        for (const int place : map_->in_order()) all += side_of(place, prizes);
        open_all_but(static_cast<int>(grown_.size()), prizes);
        std::int64_t least = cannot_be_shut;
        int best = 0;
        for (auto count = static_cast<int>(grown_.size()); count > 0; --count) {
            const Side& front = sides_[to_size(joined_.find(start_))];
            // Most of a floor should need no key.
            const std::int64_t cost = 2 * front.worth < all.worth ? 3 * front.cost : front.cost;
            if (cost <= least && front.cost > 0 && front.cost < cannot_be_shut &&
                front.gates == all.gates && front.worth >= terms.worth_in_front &&
                all.worth - front.worth >= terms.worth_behind &&
                (front.hideouts > 0 || !terms.spares_a_hideout)) {
                least = cost;
                best = count;
            }
            open(grown_[to_size(count - 1)], prizes);
        }
        return best;
    }

    bool is_in_front(int place) {
        return is_open_[to_size(place)] && joined_.find(place) == joined_.find(start_);
    }

    bool is_crossing(int way) {
        return is_in_front(map_->strait(way).from) != is_in_front(map_->strait(way).to);
    }

    /// The one that would cost most to shut. Of those it is the farthest from the start, so that
    /// the walk to what it guards stays among the floor's longest.
    int way_to_keep() {
        for (int place = 0; place < map_->in_order().size(); ++place)
            is_listed_[to_size(place)] = !is_in_front(place);
        grow_from(start_, start_);
        int kept = -1;
        for (const int place : grown_) {
            for (const int way : map_->ways(place)) {
                if (is_crossing(way) &&
                    (kept < 0 || cost_of(map_->strait(way)) >= cost_of(map_->strait(kept))))
                    kept = way;
            }
        }
        return kept;
    }

    void shut_all_ways_but_one() {
        const int ways = map_->strait_count();

        spared_ = way_to_keep();
        is_shut_.assign(to_size(ways), false);
        for (int way = 0; way < ways; ++way) {
            if (!is_crossing(way) || way == spared_ || is_shut_[to_size(way)]) continue;
            shut(way);
            for (const int place : {map_->strait(way).from, map_->strait(way).to})
                fill_dead_road(place);
        }
        for (int way = 0; way < ways; ++way) {
            if (!is_shut_[to_size(way)]) continue;
            const Strait& strait = map_->strait(way);
            if (strait.width > 1) {
                for (const int sign : {-1, 1})
                    fill_wide_stub(strait.cells(sign), strait.step * sign);
                continue;
            }
            // A bend right beside a fork is part of the same place.
            for (const Point end : {strait.cell(-1), strait.cell(strait.length)}) {
                fill_back(*dungeon_, end,
                          [&](Point cell) { return dungeon_->marker_at(cell) != nullptr; });
            }
        }
    }

    void fill(Rect area) const {
        for_each_cell(area, [&](Point cell) { dungeon_->fill(cell); });
    }
    void shut(int way) {
        is_shut_[to_size(way)] = true;
        fill(map_->strait(way).all_cells());
    }

    /// Fills what is left of a wide road beside its new wall, up to a room, a bend or a fork.
    void fill_wide_stub(Rect slice, Point step) const {
        const Point aside{step.y, step.x};
        const auto walkable = [&](Rect area) { return count_tiles(*dungeon_, area, is_walkable); };
        for (; dungeon_->can_carve(slice); slice = moved(slice, step)) {
            const int cells = walkable(slice);
            if (cells < slice.size().area() || holds(*dungeon_, slice, Tile::room_floor) ||
                walkable(moved(slice, aside)) + walkable(moved(slice, aside * -1)) >
                    2 * (cells - 1) ||
                is_spoken_for(*dungeon_, slice) || has_special_door(*dungeon_, slice) ||
                !slice.intersection(map_->strait(spared_).all_cells()).empty())
                return;
            fill(slice);
        }
    }

    /// Fills a road that now leads nowhere, back to its last fork.
    void fill_dead_road(int place) {
        for (int way = only_way_out(place); way >= 0 && is_bare_road(place);
             way = only_way_out(place)) {
            for (const Run run : map_->runs(place)) fill(run.rect());
            shut(way);
            place = map_->strait(way).beyond(place);
        }
    }

    /// -1 unless it has just one, which may be shut.
    [[nodiscard]] int only_way_out(int place) const {
        int found = -1;
        for (const int way : map_->ways(place)) {
            if (is_shut_[to_size(way)]) continue;
            if (found >= 0 || way == spared_ || cost_of(map_->strait(way)) == cannot_be_shut)
                return -1;
            found = way;
        }
        return found;
    }

    [[nodiscard]] bool is_bare_road(int place) const {
        const BitGrid& taken = dungeon_->scratch<FinishPlanes>().markers;
        for (const Run run : map_->runs(place)) {
            if (holds(*dungeon_, run.rect(), Tile::room_floor) || taken.any(run.rect()) ||
                !dungeon_->can_carve(run.rect()))
                return false;
        }
        return true;
    }

    Dungeon* dungeon_ = nullptr;
    const Chokepoints* map_ = nullptr;
    Span<std::uint8_t> keys_needed_;
    int start_ = 0;
    int spared_ = -1;
    Buffer<int> grown_;
    Buffer<int> parents_;
    Buffer<Side> sides_;
    Buffer<bool> is_open_;
    Buffer<bool> is_shut_;    // For each way.
    Buffer<bool> is_listed_;  // For each place.
    DisjointSets joined_;
};

}  // namespace anagura::detail
