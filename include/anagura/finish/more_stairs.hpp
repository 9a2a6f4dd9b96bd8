#pragma once

#include <cstdint>
#include <optional>

#include "../query/chambers.hpp"
#include "stair_search.hpp"

namespace anagura::detail {

/// Places stairs at random, and exits after the first. Each goes in a chamber that has no stairs
/// yet while there is one, and clear of its entrances.
class MoreStairs {
public:
    MoreStairs(Dungeon& dungeon, int min_distance, Rng& rng)
        : dungeon_(dungeon),
          min_distance_(min_distance),
          rng_(rng),
          taken_(dungeon.scratch<FinishPlanes>().markers),
          flood_(dungeon.scratch<Flood>()),
          memory_(dungeon.scratch<Memory>()) {
        memory_.chambers.compute(dungeon);
        refill_list(memory_.has_stairs, memory_.chambers.count(), dungeon.size());
        memory_.stairs.clear();
        memory_.stairs.reserve(1 + to_size(most_exits));
        memory_.too_near.reset(dungeon.size());
        read_unfit_for_needs(dungeon, taken_);
    }

    /// From `given`, or from any cell. It is the longest found if none is long enough.
    Walk random_walk(std::optional<Point> given) {
        Walk best;
        for (int tries = 0; tries < (given ? 1 : starts_tried); ++tries) {
            const std::optional<Point> from = given ? given : random_start();
            if (!from) break;
            const bool was_taken = taken_[*from];
            memory_.stairs.clear();
            note_stairs(*from);
            const Walk walk = choose(*from, true, min_distance_);
            if (walk.length > 0) return walk;
            if (flood_.most_steps() > best.length)
                best = {*from, *from, lesser(flood_.most_steps(), min_distance_ - 1)};
            if (!was_taken) clear_cell(taken_, *from);
            memory_.has_stairs.assign(memory_.has_stairs.size(), false);
        }
        return best;
    }

    /// Until the floor has `total`. Returns how many it has.
    int add_exits(int total, bool at_random) {
        const Point start = dungeon_.find_marker(MarkerKind::start)->at;
        note_stairs(start);
        for (const Marker& marker : dungeon_.markers()) {
            if (marker.kind == MarkerKind::exit) note_stairs(marker.at);
        }
        flood_.open(dungeon_.tiles());
        flood_.spread(
            {&start, 1},
            [&](int index, int /*steps*/) { memory_.too_near.set(flood_.cell_of(index)); },
            min_distance_ - 1);
        auto exits = static_cast<int>(memory_.stairs.size()) - 1;
        for (; exits < total; ++exits) {
            const Walk walk = choose(start, at_random, 1);
            if (walk.length == 0) break;
            note_stairs(walk.to);
            dungeon_.add_marker({MarkerKind::exit, walk.to, exits});
        }
        return lesser(exits, total);
    }

private:
    struct Memory {
        Chambers chambers;
        Buffer<bool> has_stairs;
        Buffer<Point> stairs;
        BitGrid too_near;
    };

    static constexpr int starts_tried = 8;

    void note_stairs(Point cell) {
        const int chamber = memory_.chambers.at(cell);
        if (chamber >= 0) memory_.has_stairs[to_size(chamber)] = true;
        memory_.stairs.push_back(cell);
        taken_.set(cell);
    }

    /// Higher is better, and 0 will not do.
    [[nodiscard]] int merit(Point cell) const {
        const Spot spot = spot_at(dungeon_, cell);
        if (spot == Spot::unfit || taken_[cell] || memory_.too_near[cell]) return 0;
        if (spot != Spot::room) return spot == Spot::dead_end ? 3 : 1;
        if (is_inside_entrance(dungeon_, cell)) return 2;
        return memory_.has_stairs[to_size(memory_.chambers.at(cell))] ? 4 : 5;
    }

    /// Keeps a cell of the greatest merit: any of them, or the last that it is offered.
    struct Choice {
        Walk walk;
        int merit = 1;
        int seen = 0;
    };
    void offer(Choice& choice, Point cell, int steps, bool at_random) {
        const int found = merit(cell);
        if (found < choice.merit) return;
        choice.seen = found > choice.merit ? 1 : choice.seen + 1;
        choice.merit = found;
        if (!at_random || rng_.below(choice.seen) == 0)
            choice.walk = {choice.walk.from, cell, steps};
    }

    std::optional<Point> random_start() {
        Choice choice;
        for_each_cell(dungeon_.interior(), [&](Point cell) { offer(choice, cell, 1, true); });
        return choice.seen > 0 ? std::optional<Point>(choice.walk.to) : std::nullopt;
    }

    /// A cell at least `least` steps from all stairs: any, or the farthest. Its length is 0 if
    /// there is none.
    Walk choose(Point start, bool at_random, int least) {
        Choice choice{{start, start, 0}};
        flood_.open(dungeon_.tiles());
        flood_.spread(memory_.stairs, [&](int index, int steps) {
            if (steps >= greater(least, 1)) offer(choice, flood_.cell_of(index), steps, at_random);
        });
        return choice.walk;
    }

    Dungeon& dungeon_;
    int min_distance_;
    Rng& rng_;
    BitGrid& taken_;
    Flood& flood_;
    Memory& memory_;
};

}  // namespace anagura::detail
