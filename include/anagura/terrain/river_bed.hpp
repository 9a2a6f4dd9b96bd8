#pragma once

#include <cstdint>
#include <optional>

#include "../core/buffer.hpp"
#include "../core/random.hpp"
#include "blob.hpp"
#include "flooder.hpp"

namespace anagura::detail::terrain {

/// The strip of the map that one river keeps to. Its x runs along the river and its y across,
/// whichever way the river flows on the map.
struct Valley {
    Rect strip;
    bool flows_down = false;

    [[nodiscard]] Rect on_map(Rect cells) const {
        return flows_down ? Rect{cells.y, cells.x, cells.height, cells.width} : cells;
    }
};

/// A river's middle and width at one place, in `fine` parts of a cell.
struct Section {
    int middle = 0;
    int width = 0;

    /// Its cells, at `x` along the valley.
    [[nodiscard]] Rect cells(int x) const {
        const int first = (middle - width / 2 + fine / 2) / fine;
        return {x, first, 1, (middle + width / 2 + fine / 2) / fine - first};
    }
};

/// Plots a river as reaches that swing left and right by turns. Each is the best of a few, so the
/// river slips between entrances and crosses roads where they are straight.
///
///       .--.        .-.
///     -'    \      /   `--
///            `----'
class RiverBed {
public:
    RiverBed(const Flooder& flooder, Valley valley, Range width, Rng& rng)
        : flooder_(flooder), valley_(valley), width_{width.lo * fine, width.hi * fine}, rng_(rng) {}

    /// Fills `slices` with the river's cells at each x. A `mouth` is where it must end.
    void plot(Section source, std::optional<Section> mouth, Buffer<Rect>& slices) {
        const int last = valley_.strip.width - 1;
        slices.clear();
        slices.push_back(source.cells(0));
        int turn = rng_.chance(50) ? 1 : -1;
        Section here = source;
        for (int x = 0; x < last;) {
            const bool is_last = mouth && last - x < reach_length.hi + reach_length.lo;
            const Reach reach =
                is_last ? Reach{here, *mouth, last - x} : best_reach(x, here, turn, mouth);
            for (int step = 1; step <= reach.length && x < last; ++step) {
                // Each slice reaches back to the one before, so that a steep stretch is no thinner.
                const Rect before = here.cells(++x);
                here = reach.at(step);
                const Rect now = here.cells(x);
                slices.push_back(Rect::spanning({x, lesser(before.y, now.y)},
                                                {x, greater(before.bottom(), now.bottom()) - 1}));
            }
            turn = reach.to.middle > reach.from.middle ? -1 : 1;
        }
        if (mouth) slices.back() = mouth->cells(last);
    }

private:
    static constexpr Range reach_length{6, 15};
    static constexpr Range swing_percent{30, 85};  // Of a reach's length.
    static constexpr int reaches_compared = 8;
    static constexpr int little_trouble = 9;
    static constexpr int cells_between_looks = 4;

    struct Reach {
        Section from;
        Section to;
        int length = 0;

        /// It eases out of one bend and into the next.
        [[nodiscard]] Section at(int step) const {
            constexpr int whole = 256;
            const int gone = step * whole / length;
            const int eased = gone * gone * (3 * whole - 2 * gone) / (whole * whole);
            return {from.middle + (to.middle - from.middle) * eased / whole,
                    from.width + (to.width - from.width) * eased / whole};
        }
    };

    Reach roll_reach(int x, Section from, int turn, const std::optional<Section>& mouth) {
        const int length = rng_.in(reach_length);
        const int width = rng_.in(width_);
        const int swing = length * fine * rng_.in(swing_percent) / 100;
        int middle = from.middle + turn * swing;
        if (mouth) {
            // Never so far aside that the way back would be steep.
            const int leeway = (valley_.strip.width - x - length) * fine / 2;
            middle = clamped(middle, mouth->middle - leeway, mouth->middle + leeway);
        }
        const int bank = width_.hi / 2;
        middle =
            clamped(middle, valley_.strip.y * fine + bank, valley_.strip.bottom() * fine - bank);
        return {from, {middle, width}, length};
    }

    [[nodiscard]] int trouble_on(int x, const Reach& reach) const {
        const Rect inside{1, valley_.strip.y, valley_.strip.width - 2, valley_.strip.height};
        int trouble = 0;
        int looks = 0;
        for (int step = reach.length; step > 0; step -= cells_between_looks) {
            const Rect slice = reach.at(step).cells(x + step);
            const Rect area = Rect{slice.x - cells_between_looks / 2, slice.y - 1,
                                   cells_between_looks + 1, slice.height + 2}
                                  .intersection(inside);
            if (area.empty()) continue;
            trouble += flooder_.trouble_in(valley_.on_map(area), area.width * area.height / 4);
            ++looks;
        }
        // A reach that the valley's side has flattened would be straight.
        constexpr int least_swing = 2 * fine;
        constexpr int of_a_straight_reach = 16;
        const bool is_straight = magnitude(reach.to.middle - reach.from.middle) < least_swing;
        return trouble / greater(looks, 1) + (is_straight ? of_a_straight_reach : 0);
    }

    Reach best_reach(int x, Section from, int turn, const std::optional<Section>& mouth) {
        Reach best;
        int least = 0;
        for (int compared = 0;
             compared < reaches_compared && (compared == 0 || least > little_trouble); ++compared) {
            // Some go on the same way, which lets the river wander off a straight line.
            const bool goes_on = rng_.chance(compared == 0 ? 20 : 40);
            const Reach reach = roll_reach(x, from, goes_on ? -turn : turn, mouth);
            const int trouble = trouble_on(x, reach);
            if (compared > 0 && trouble >= least) continue;
            best = reach;
            least = trouble;
        }
        return best;
    }

    const Flooder& flooder_;
    Valley valley_;
    Range width_;
    Rng& rng_;
};

}  // namespace anagura::detail::terrain
