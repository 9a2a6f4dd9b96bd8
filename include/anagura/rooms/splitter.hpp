#pragma once

#include <cstdint>

#include "../core/random.hpp"
#include "../dungeon.hpp"
#include "separate_rooms.hpp"
#include "shapes.hpp"

namespace anagura::detail {

/// A RoomSplit with every setting chosen.
struct SplitPlan {
    Range width;  ///< As given: left alone, a side follows its plot.
    Range height;
    Size smallest;
    int stray = 0;  ///< How far a room may leave its plot. It hides the long cuts of a large map.
    Shapes shapes;
    int gap = 1;
};

/// Cuts a map into one plot for each room. A plot includes the gap to its right and below it.
class Splitter {
public:
    Splitter(Dungeon& dungeon, const SplitPlan& plan, Rng& rng)
        : dungeon_(dungeon), plan_(plan), rng_(rng) {}

    /// `count` of the smallest rooms must fit the plot in rows; each cut keeps that true.
    // NOLINTNEXTLINE(misc-no-recursion): each part takes a share of the rooms, so it stays shallow.
    void split(Rect plot, int count, bool fetched = false) {
        if (!fetched && plot.size().area() < 4096) {
            fetch_ahead(dungeon_, plot);
            fetched = true;
        }
        if (count == 1) {
            furnish({plot.x, plot.y, plot.width - plan_.gap + 1, plot.height - plan_.gap + 1});
            return;
        }
        const Size slot{plan_.smallest.width + plan_.gap, plan_.smallest.height + plan_.gap};
        const int columns = plot.width / slot.width;
        const int rows = plot.height / slot.height;
        const bool wide = plot.width * slot.height > plot.height * slot.width;
        if (rows == 1 || (columns > 1 && wide)) {
            const Cut cut = choose_cut(plot.width, slot.width, columns, rows, count);
            split({plot.x, plot.y, cut.at, plot.height}, cut.rooms, fetched);
            split({plot.x + cut.at, plot.y, plot.width - cut.at, plot.height}, count - cut.rooms,
                  fetched);
        } else {
            const Cut cut = choose_cut(plot.height, slot.height, rows, columns, count);
            split({plot.x, plot.y, plot.width, cut.at}, cut.rooms, fetched);
            split({plot.x, plot.y + cut.at, plot.width, plot.height - cut.at}, count - cut.rooms,
                  fetched);
        }
    }

private:
    struct Cut {
        int at;
        int rooms;  ///< Before the cut.
    };

    /// The side has space for `lanes` lanes, each `slot` thick and holding `per_lane` rooms.
    Cut choose_cut(int side, int slot, int lanes, int per_lane, int count) {
        const std::uint64_t bits = rng_();
        int before = greater((count + 1 + scale(bits, count + 1)) / 3, 1);
        int first = divide_up(before, per_lane);
        int second = divide_up(count - before, per_lane);
        if (first + second > lanes) {
            first = lesser(first, lanes - 1);
            second = lanes - first;
            before = clamped(before, count - second * per_lane, first * per_lane);
        }
        // Up to a quarter of a room's share changes hands, so that plots differ in size.
        const int sixteenths = 16 * before - 4 + scale(bits >> 32, 9);
        const auto fair = static_cast<int>(std::int64_t{side} * sixteenths / (16 * count));
        return {clamped(fair, first * slot, side - second * slot), before};
    }

    static Range sides_in(int plot_side, int used, Range given, int smallest) {
        if (given.given()) return {given.lo, lesser(given.hi, plot_side - 1)};
        const int most = clamped(used - 2, smallest, 14);
        return {greater(smallest, most * 2 / 3), most};
    }

    /// For a plot with one cell of its gap left.
    void furnish(Rect plot) {
        // A long plot still gets a room, not a gallery.
        const Size used{lesser(plot.width, 2 * plot.height - 2),
                        lesser(plot.height, 2 * plot.width - 4)};
        const Range across = sides_in(plot.width, used.width, plan_.width, plan_.smallest.width);
        const Range down = sides_in(plot.height, used.height, plan_.height, plan_.smallest.height);
        // Plots to the left and above are done, so a room may stray into what they left over.
        // Inside its own plot it fails only on what earlier steps made.
        int stray = plan_.stray;
        for (int tried = 0; tried < 6; ++tried, stray = 0) {
            const Size size = tried < 4 ? rng_.size(across, down) : plan_.smallest;
            const Rect land =
                Rect::spanning({greater(plot.x - stray, 1), greater(plot.y - stray, 1)},
                               {plot.right() - 2, plot.bottom() - 2});
            const Rect bounds = rect_at(rng_.in(corners_in(land, size)), size);
            const bool verb_suffices = plan_.shapes.only_rectangles() && plan_.gap == 1;
            if (!verb_suffices && !dungeon_.is_solid(bounds.grown(plan_.gap))) continue;
            if (add_room(dungeon_, plan_.shapes.pick(bounds, rng_), walled_off)) return;
        }
    }

    Dungeon& dungeon_;
    SplitPlan plan_;
    Rng& rng_;
};

}  // namespace anagura::detail
