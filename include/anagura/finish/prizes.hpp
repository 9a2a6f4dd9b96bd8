#pragma once

#include <cstdint>

#include "chokepoints.hpp"

namespace anagura::detail {

/// What each place is worth opening, in cells. Road counts only in a maze or cave, and any room is
/// worth a key by itself.
class Prizes {
public:
    void compute(const Floor& floor, const Chokepoints& map, int locks) {
        const Span<int> order = map.in_order();
        refill_list(own_, order.size(), floor.size());
        std::int64_t cells = 0;
        const bool counts_road = !is_made_of_rooms(floor);
        for (int number = 0; number < order.size(); ++number) {
            if (!counts_road && !map[number].is_room) continue;
            for (const Run run : map.runs(number)) own_[to_size(number)] += run.length();
        }
        // A new door stands at the far end of its strait.
        for (int way = 0; way < map.strait_count() && counts_road; ++way) {
            const Strait& strait = map.strait(way);
            own_[to_size(map[strait.from].order < map[strait.to].order ? strait.from
                                                                       : strait.to)] +=
                strait.cell_count();
        }
        for (const int own : own_) cells += own;
        const int shares = greater(shares_of_a_floor, shares_for_each_lock * locks);
        enough_ = static_cast<int>(
            greater<std::int64_t>(divide_up<std::int64_t>(cells, shares), smallest_prize));
        if (map[order[0]].gate_behind) enough_ = lesser(enough_, largest_prize_between_gates);
        for (const Room& room : floor.rooms()) {
            const int number = map.place_at(room.anchor);
            if (number < 0 || is_hidden(floor, room.anchor)) continue;
            own_[to_size(number)] = greater(own_[to_size(number)], enough_);
        }
        refill_list(behind_, order.size(), floor.size());
        for (int i = order.size() - 1; i >= 0; --i) {
            const std::int64_t behind = behind_[to_size(order[i])] += own_[to_size(order[i])];
            if (i > 0) behind_[to_size(map[order[i]].parent)] += behind;
        }
    }

    /// What a lock must open to be worth its key.
    [[nodiscard]] int enough() const { return enough_; }
    [[nodiscard]] int own(int place) const { return own_[to_size(place)]; }
    [[nodiscard]] std::int64_t behind(int place) const { return behind_[to_size(place)]; }

private:
    static constexpr int shares_of_a_floor = 20;
    static constexpr int shares_for_each_lock = 3;
    static constexpr int smallest_prize = 9;
    /// In a large chunk, the ways to its gates leave no large part to shut off.
    static constexpr int largest_prize_between_gates = 200;

    Buffer<int> own_;
    Buffer<std::int64_t> behind_;
    int enough_ = 0;
};

}  // namespace anagura::detail
