#pragma once

// The cellular automaton of caves, 64 cells at a time. No plane has a bit set on the map's rim.

#include "../bits/planes.hpp"
#include "../core/random.hpp"

namespace anagura::detail {

/// A count from 0 to 3 for each bit position.
struct Tally {
    Word ones = 0;
    Word twos = 0;
};

constexpr Tally tally(Word a, Word b, Word c) { return {a ^ b ^ c, (a & b) | (c & (a ^ b))}; }

/// Each bit is set with a chance of `in_64` in 64, for 0..63.
inline Word random_bits(Rng& rng, int in_64) {
    Word bits = 0;
    for (int place = 0; place < 6; ++place) {
        const Word coins = rng();
        bits = ((in_64 >> place) & 1) != 0 ? bits | coins : bits & coins;
    }
    return bits;
}

/// Calls `visit(Strip)` for the rows inside the rim.
template <class Visit>
void for_each_inner_strip(Size size, const Visit& visit) {
    for_each_strip({size.width, size.height - 2},
                   [&](Strip strip) { visit(Strip{strip.first + Point{0, 1}}); });
}

/// The cells of a strip that have at least five of their 3x3 set.
inline Word majority(const BitGrid& plane, Size size, Strip strip) {
    const auto count_row = [&](int down) {
        const Around row(plane, size, Strip{strip.first + Point{0, down}});
        return tally(row.west, row.here, row.east);
    };
    const Tally above = count_row(-1);
    const Tally level = count_row(0);
    const Tally below = count_row(1);
    const Tally low = tally(above.ones, level.ones, below.ones);
    const Tally high = tally(above.twos, level.twos, below.twos);
    // The sum is low.ones + 2 * (low.twos + high.ones) + 4 * high.twos.
    return (high.twos & (low.ones | low.twos | high.ones)) | (low.ones & low.twos & high.ones);
}

/// Calls `mend(Point)` with the top-left cell of each pinch until none is left. It must only ever
/// set cells, or only ever clear them, so that this ends.
template <class Mend>
void mend_pinches(const BitGrid& plane, Size size, const Mend& mend) {
    for (int y = 1; y < size.height - 2;) {
        bool mended = false;
        for (int x = 0; x < size.width; x += 64) {
            const Strip strip{{x, y}};
            const Around upper(plane, size, strip);
            const Around lower(plane, size, Strip{{x, y + 1}});
            const Word found = pinches(upper.here, upper.east, lower.here, lower.east);
            strip.for_each(found, mend);
            mended = mended || found != 0;
        }
        // A changed cell may make a pinch with the row above.
        y = mended ? greater(y - 1, 1) : y + 1;
    }
}

}  // namespace anagura::detail
