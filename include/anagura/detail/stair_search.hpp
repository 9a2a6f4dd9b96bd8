#pragma once

#include <optional>

#include "../query/distance.hpp"
#include "../random.hpp"
#include "finishing.hpp"
#include "run_labels.hpp"

namespace anagura::detail {

/// Two cells, and the steps between them.
struct Walk {
    Point from;
    Point to;
    int length = 0;
};

/// Finds two cells that are far apart. The cell farthest from any cell is an end of a longest walk
/// on a map with no loops, and nearly so on others, so two sweeps nearly always settle it.
class StairSearch {
public:
    explicit StairSearch(Dungeon& dungeon)
        : dungeon_(dungeon),
          planes_(dungeon.scratch<FinishPlanes>()),
          chambers_(dungeon.scratch<RunLabels>()),
          distances_(dungeon.scratch<DistanceMap>()) {
        read_walkable(dungeon, planes_.open);
        read_tiles<Tile::room_floor>(dungeon, planes_.rooms);
        read_markers(dungeon, planes_.markers);
        chambers_.compute(planes_.rooms, dungeon.size());
    }

    /// One sweep, which `walk_to` and the searches go on from. False if it misses any floor.
    bool start_at(Point cell) {
        sweep_from(cell);
        return distances_.reached() == planes_.open.count();
    }

    /// The first walkable cell from a random row on, if there is one.
    [[nodiscard]] std::optional<Point> any_floor(Rng& rng) const {
        const int height = dungeon_.size().height;
        const int first = rng.below(height);
        for (int row = 0; row < height; ++row) {
            const int y = (first + row) % height;
            for (int word = 0; word < planes_.open.words_per_row(); ++word) {
                const Word cells = planes_.open.row(y)[word];
                if (cells != 0) return Point{64 * word + lowest_bit(cells), y};
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] Walk walk_to(Point cell) const { return {source_, cell, distances_.at(cell)}; }

    /// Keeps the first cell as one end. Of length 0 if only another layout would do.
    Walk from_fixed_end(bool is_pinned) {
        const Point fixed = source_;
        const Walk to_room = farthest_fit(Spot::room);
        const Walk to_dead_end = farthest_fit(Spot::dead_end);
        const Walk to_road = farthest_fit(Spot::road);
        sweep_from(distances_.farthest());
        if (is_long(to_room)) return to_room;
        if (is_long(to_dead_end)) return to_dead_end;
        return is_pinned && chambers_.count() > 1 ? Walk{fixed, fixed, 0} : to_road;
    }

    /// The longest walk between the best kind of spot that gives half of the map's longest.
    Walk between_free_ends(int wanted) {
        sweep_from(distances_.farthest());
        Walk walk;
        for (const Spot spot : {Spot::room, Spot::dead_end, Spot::road}) {
            walk = longest_between(spot, wanted);
            if (is_long(walk)) break;
        }
        return walk;
    }

    /// How many steps `walk` can lose and still be `wanted` steps and half of the map's longest.
    [[nodiscard]] int spare(Walk walk, int wanted) const {
        return greater(walk.length - greater(wanted, divide_up(longest_, 2)), 0);
    }

    /// Moves an end up to `steps` steps from the corner that a sweep finds into its room.
    [[nodiscard]] Point eased(Point cell, int steps, Rng& rng) const {
        if (spot_at(dungeon_, cell) != Spot::room) return cell;
        const auto is_free = [&](Point at) { return fits(at, Spot::room); };
        const Point across{is_free(cell + Point{1, 0}) ? 1 : -1, 0};
        const Point down{0, is_free(cell + Point{0, 1}) ? 1 : -1};
        const bool across_first = rng.chance(50);
        for (int left = rng.in(Range{lesser(steps, 2), steps}); left > 0; --left) {
            const Point next = cell + ((left % 2 == 0) == across_first ? across : down);
            if (is_free(next)) cell = next;
        }
        return cell;
    }

private:
    void sweep_from(Point cell) {
        source_ = cell;
        distances_.compute(dungeon_, cell);
        longest_ = greater(longest_, distances_.at(distances_.farthest()));
    }

    [[nodiscard]] bool is_long(Walk walk) const {
        return walk.length > 0 && 2 * walk.length >= longest_;
    }

    [[nodiscard]] bool fits(Point cell, Spot spot) const {
        const Spot found = spot_at(dungeon_, cell);
        return (spot == Spot::road ? found <= spot : found == spot) && !planes_.markers[cell];
    }

    /// To the farthest spot of a kind; for rooms, in another chamber where there are two.
    [[nodiscard]] Walk farthest_fit(Spot spot) const {
        const int own = spot == Spot::room && chambers_.count() > 1 ? chambers_.at(source_) : -1;
        const Point far_end = distances_.farthest();
        if (fits(far_end, spot) && (own < 0 || chambers_.of(far_end) != own))
            return walk_to(far_end);
        Walk best{source_, source_, 0};
        const auto consider = [&](Point cell) {
            if (distances_.at(cell) > best.length && fits(cell, spot)) best = walk_to(cell);
        };
        if (spot == Spot::room) {
            chambers_.for_each_run([&](int chamber, Run run) {
                if (chamber == own) return;
                for (int x = run.x; x < run.end; ++x) consider({x, run.y});
            });
        } else {
            for_each_strip(dungeon_.size(),
                           [&](Strip strip) { strip.for_each(strip.of(planes_.open), consider); });
        }
        return best;
    }

    Walk longest_between(Spot spot, int wanted) {
        constexpr int most_sweeps = 4;
        Walk best;
        for (int sweeps = 1;; ++sweeps) {
            const Walk walk = farthest_fit(spot);
            if (walk.length == 0) return best;
            if (fits(source_, spot)) {
                if (walk.length <= best.length) return best;
                best = walk;
                if (best.length >= greater(longest_ - longest_ / 16, wanted)) return best;
            }
            if (sweeps == most_sweeps) return best;
            sweep_from(walk.to);
        }
    }

    const Dungeon& dungeon_;
    FinishPlanes& planes_;
    RunLabels& chambers_;
    DistanceMap& distances_;
    Point source_;
    int longest_ = 0;  // Of any sweep so far.
};

}  // namespace anagura::detail
