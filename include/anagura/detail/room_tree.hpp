#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "../dungeon.hpp"
#include "../random.hpp"
#include "disjoint_sets.hpp"

namespace anagura::detail {

/// Chooses which rooms to join: a shortest spanning tree over the pairs that stand in the same or
/// in touching sectors. Groups of rooms with empty sectors between them stay apart.
class RoomTree {
public:
    /// Calls `join(a, b)` for each pair of the tree, from the top of the map down.
    template <class Join>
    void for_each_pair(Dungeon& dungeon, Rng& rng, Join&& join) {
        if (!read_rooms(dungeon)) return;
        sort_into_sectors(dungeon);
        pair_neighbours(rng);
        choose_shortest();
        for (const int index : chosen()) {
            const Pair pair = pairs_[to_size(index)];
            join(dungeon.rooms()[to_size(sites_[to_size(pair.a)].room)],
                 dungeon.rooms()[to_size(sites_[to_size(pair.b)].room)]);
        }
    }

private:
    struct Site {
        Rect bounds;
        int room;
        int region;
    };
    struct Pair {
        int a;
        int b;
        int rank;  // By length, or `taken`.
    };

    static constexpr int ranks = 32;
    static constexpr int taken = -1;
    // Bounds on the work where rooms are heaped on one another.
    static constexpr int pairs_a_room = 7;
    static constexpr int longest_run = 12;

    /// False if there is nothing to join.
    bool read_rooms(Dungeon& dungeon) {
        const std::size_t most = dungeon.rooms().capacity();
        sites_.reserve(most);
        sector_of_.reserve(most);
        starts_.reserve(4 * most + 16);
        pairs_.reserve(most * pairs_a_room + 2 * std::size_t{longest_run});
        order_.reserve(pairs_.capacity());
        regions_.reserve(static_cast<int>(most));
        return dungeon.rooms().size() > 1 && dungeon.region_count() > 1;
    }

    void sort_into_sectors(Dungeon& dungeon) {
        const std::vector<Room>& rooms = dungeon.rooms();
        Point low = rooms.front().anchor;
        Point high = low;
        for (const Room& room : rooms) {
            low = {lesser(low.x, room.anchor.x), lesser(low.y, room.anchor.y)};
            high = {greater(high.x, room.anchor.x), greater(high.y, room.anchor.y)};
        }
        const Size spread{high.x - low.x + 1, high.y - low.y + 1};
        const int groups = lesser(dungeon.region_count(), static_cast<int>(rooms.size()));
        const int side = greater(rounded_root(spread.area() / groups) * 9 / 8,
                                 greater(spread.width, spread.height) * 2 / groups) +
                         1;
        const int per_cell = (1 << 15) / side;
        rank_shift_ = 0;
        while ((ranks << rank_shift_) < side) ++rank_shift_;
        // A spare column and row let a sector's neighbours be read without a test.
        columns_ = ((spread.width - 1) * per_cell >> 15) + 2;
        const int rows = ((spread.height - 1) * per_cell >> 15) + 2;
        starts_.assign(to_size(columns_ * rows + 3), 0);
        sector_of_.resize(rooms.size());
        for (std::size_t i = 0; i < rooms.size(); ++i) {
            const Point at = rooms[i].anchor - low;
            sector_of_[i] = (at.y * per_cell >> 15) * columns_ + (at.x * per_cell >> 15);
            ++starts_[to_size(sector_of_[i])];
        }
        for (std::size_t i = 1; i < starts_.size(); ++i) starts_[i] += starts_[i - 1];
        sites_.resize(rooms.size());
        int last_region = 0;
        for (std::size_t i = 0; i < rooms.size(); ++i) {
            const int region = dungeon.region_at(rooms[i].anchor);
            last_region = greater(last_region, region);
            sites_[to_size(--starts_[to_size(sector_of_[i])])] = {rooms[i].bounds,
                                                                  static_cast<int>(i), region};
        }
        regions_.reset(last_region + 1);
    }

    /// The cells of rock between two rooms along one axis, or less than 0 where they overlap.
    static int gap(int a_first, int a_length, int b_first, int b_length) {
        return greater(b_first - a_first - a_length, a_first - b_first - b_length);
    }

    void pair_neighbours(Rng& rng) {
        const int count = static_cast<int>(sites_.size());
        pairs_.clear();
        for (int a = 0; a < count && pairs_.size() < sites_.size() * pairs_a_room; ++a) {
            const Site site = sites_[to_size(a)];
            if (site.region < 0) continue;
            const int* const sector = &starts_[to_size(sector_of_[to_size(site.room)])];
            std::uint64_t noise = rng();
            for (const Range run :
                 {Range{a + 1, sector[2]}, Range{sector[columns_ - 1], sector[columns_ + 2]}}) {
                for (int b = run.lo; b < lesser(run.hi, run.lo + longest_run); ++b, noise >>= 2) {
                    const Site& other = sites_[to_size(b)];
                    if (other.region == site.region || other.region < 0) continue;
                    const Rect here = site.bounds;
                    const Rect there = other.bounds;
                    // A bend costs extra, and a little noise varies the tree over regular rooms.
                    const int length =
                        greater(gap(here.x, here.width, there.x, there.width) + 2, 0) +
                        greater(gap(here.y, here.height, there.y, there.height) + 2, 0) +
                        static_cast<int>(noise & 3);
                    pairs_.push_back({a, b, lesser(length >> rank_shift_, ranks - 1)});
                }
            }
        }
    }

    void choose_shortest() {
        std::array<int, ranks> places{};
        for (const Pair& pair : pairs_) ++places[to_size(pair.rank)];
        int total = 0;
        for (int& place : places) total += std::exchange(place, total);
        order_.resize(pairs_.size());
        for (std::size_t i = 0; i < pairs_.size(); ++i) {
            order_[to_size(places[to_size(pairs_[i].rank)]++)] = static_cast<int>(i);
        }
        for (const int index : order_) {
            Pair& pair = pairs_[to_size(index)];
            const int a = regions_.find(sites_[to_size(pair.a)].region);
            const int b = regions_.find(sites_[to_size(pair.b)].region);
            regions_.unite(a, b);
            pair.rank = a != b ? taken : 0;
        }
    }

    const std::vector<int>& chosen() {
        std::size_t count = 0;
        for (std::size_t i = 0; i < pairs_.size(); ++i) {
            order_[count] = static_cast<int>(i);
            count += static_cast<std::size_t>(pairs_[i].rank == taken);
        }
        order_.resize(count);
        return order_;
    }

    std::vector<Site> sites_;  // Sector by sector.
    std::vector<int> sector_of_;
    std::vector<int> starts_;  // Each sector's first site.
    std::vector<Pair> pairs_;
    std::vector<int> order_;
    DisjointSets regions_;
    int columns_ = 0;
    int rank_shift_ = 0;
};

}  // namespace anagura::detail
