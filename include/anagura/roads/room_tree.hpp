#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../build/read_ahead.hpp"
#include "../core/buffer.hpp"
#include "../core/disjoint_sets.hpp"
#include "../core/random.hpp"
#include "../core/setting.hpp"
#include "../dungeon.hpp"
#include "room_sectors.hpp"

namespace anagura::detail {

/// Chooses which rooms to join: a shortest spanning tree over the pairs that stand near each
/// other. Groups of rooms that are very far apart, or have kept-out cells between them, stay so.
class RoomTree {
public:
    /// Calls `join(a, b)` for each pair of the tree.
    template <class Join>
    void for_each_pair(Dungeon& dungeon, Rng& rng, Join&& join) {
        reserve(most_rooms(dungeon));
        apart_ = dungeon.region_count();
        if (dungeon.rooms().size() < 2 || apart_ < 2) return;
        sectors_.sort(dungeon);
        groups_.reset(dungeon.region_limit());
        rank_shift_ = 0;
        while ((ranks << rank_shift_) < sectors_.side()) ++rank_shift_;
        for (int radius = 1; apart_ > 1 && radius <= 8; radius *= 2) {
            int pairs = radius == 1 ? pair_neighbours(rng) : pair_outliers(radius);
            if (dungeon.has_keep_out()) pairs = keep_unblocked(dungeon, pairs);
            const int chosen = keep_shortest(pairs);
            ReadAhead read_ahead(dungeon, greater(chosen, 1));
            for (int i = 0; i < chosen; ++i) {
                read_ahead.step();
                const Pair pair = pairs_[to_size(i)];
                join(dungeon.rooms()[to_size(site(pair.a).room)],
                     dungeon.rooms()[to_size(site(pair.b).room)]);
            }
        }
    }

private:
    using SortedRoom = RoomSectors::SortedRoom;
    struct Pair {
        int a;
        int b;
        int rank;  // By length, or `taken`.
    };

    static constexpr int ranks = 32;
    static constexpr int taken = -1;
    // Bounds on the work where rooms are heaped on one another.
    static constexpr int pairs_a_room = 4;
    static constexpr int longest_run = 12;

    void reserve(std::size_t rooms) {
        sectors_.reserve(rooms);
        groups_.reserve(static_cast<int>(rooms));
        const std::size_t pairs = (rooms + 4) * pairs_a_room + 2 * std::size_t{longest_run};
        if (pairs_.size() < pairs) pairs_.resize(pairs);
        if (order_.size() < pairs) order_.resize(pairs);
    }

    [[nodiscard]] int site_count() const { return static_cast<int>(sectors_.sites().size()); }
    [[nodiscard]] const SortedRoom& site(int index) const {
        return sectors_.sites()[to_size(index)];
    }
    int group_of(int index) { return groups_.find(site(index).region); }

    /// About the cells that a road between two rooms digs, with a little extra for a bend.
    static int road_length(Rect a, Rect b) {
        return greater(greater(b.x - a.right(), a.x - b.right()) + 2, 0) +
               greater(greater(b.y - a.bottom(), a.y - b.bottom()) + 2, 0);
    }

    /// Lists the short pairs. Few of the long ones would be taken.
    int pair_neighbours(Rng& rng) {
        Pair* pair = pairs_.data();
        const int longest = sectors_.side() + 4;
        const int shift = rank_shift_;
        for (int a = 0; a < site_count(); ++a) {
            if (pair - pairs_.data() > (a + 4) * pairs_a_room) continue;
            const SortedRoom here = site(a);
            // A little noise varies the tree over regular rooms.
            std::uint64_t noise = rng();
            sectors_.for_each_later_run(a, [&](int first, int end) {
                for (int b = first; b < lesser(end, first + longest_run); ++b, noise >>= 2) {
                    const int length =
                        road_length(here.bounds, site(b).bounds) + static_cast<int>(noise & 3);
                    *pair = {a, b, lesser(length >> shift, ranks - 1)};
                    pair += static_cast<int>(site(b).region != here.region) &
                            static_cast<int>(length <= longest);
                }
            });
        }
        return static_cast<int>(pair - pairs_.data());
    }

    /// The group that holds most of the rooms, if one does.
    int main_group() {
        int group = 0;
        for (int a = 0, lead = 0; a < site_count(); ++a) {
            if (lead == 0) group = group_of(a);
            lead += group_of(a) == group ? 1 : -1;
        }
        return group;
    }

    /// Pairs each room outside the main group with the nearest room of another.
    int pair_outliers(int radius) {
        const int joined = main_group();
        int count = 0;
        for (int a = 0; a < site_count(); ++a) {
            const int group = group_of(a);
            if (group == joined) continue;
            Pair best{a, -1, 2 * max_side};
            sectors_.for_each_run_around(a, radius, [&](int first, int end) {
                for (int b = first; b < lesser(end, first + longest_run * radius); ++b) {
                    const int length = road_length(site(a).bounds, site(b).bounds);
                    if (length < best.rank && group_of(b) != group) best = {a, b, length};
                }
            });
            best.rank = lesser((best.rank >> rank_shift_) / radius, ranks - 1);
            if (best.b >= 0) pairs_[to_size(count++)] = best;
        }
        return count;
    }

    /// Drops the pairs with kept-out cells on both elbows between them. Each would cost a long
    /// search, where the tree can mostly go round.
    int keep_unblocked(const Dungeon& dungeon, int count) {
        const auto is_clear = [&](Point from, Point bend, Point to) {
            return dungeon.can_carve(Rect::spanning(from, bend)) &&
                   dungeon.can_carve(Rect::spanning(bend, to));
        };
        int kept = 0;
        for (int i = 0; i < count; ++i) {
            const Pair pair = pairs_[to_size(i)];
            const Point a = site(pair.a).bounds.centre();
            const Point b = site(pair.b).bounds.centre();
            if (is_clear(a, {a.x, b.y}, b) || is_clear(a, {b.x, a.y}, b))
                pairs_[to_size(kept++)] = pair;
        }
        return kept;
    }

    /// Moves the pairs that join two groups to the front, and returns how many do. They keep their
    /// order, top to bottom, so that digging stays in the cache.
    int keep_shortest(int count) {
        Pair* const pairs = pairs_.data();
        int* const order = order_.data();
        std::array<int, ranks> places{};
        for (int i = 0; i < count; ++i) ++places[to_size(pairs[i].rank)];
        int total = 0;
        for (int& place : places) total += std::exchange(place, total);
        for (int i = 0; i < count; ++i) order[places[to_size(pairs[i].rank)]++] = i;
        for (int i = 0; i < count && apart_ > 1; ++i) {
            Pair& pair = pairs[order[i]];
            const int a = group_of(pair.a);
            const int b = group_of(pair.b);
            groups_.unite(a, b);
            apart_ -= static_cast<int>(a != b);
            pair.rank = a != b ? taken : 0;
        }
        int kept = 0;
        for (int i = 0; i < count; ++i) {
            pairs[kept] = pairs[i];
            kept += static_cast<int>(pairs[i].rank == taken);
        }
        return kept;
    }

    RoomSectors sectors_;
    Buffer<Pair> pairs_;
    Buffer<int> order_;
    DisjointSets groups_;  // Of regions.
    int apart_ = 0;
    int rank_shift_ = 0;
};

}  // namespace anagura::detail
