#pragma once

// Whole-plane operations for caves, 64 cells at a time. No plane has a bit set on the map's rim.

#include <cstdint>

#include "../random.hpp"
#include "bit_grid.hpp"
#include "words.hpp"

namespace anagura::detail {

/// A word of a row, and the same cells' neighbours to the west and the east.
struct Neighbours {
    Word west;
    Word here;
    Word east;
};

inline Neighbours neighbours_at(const Word* row, int word, int words) {
    const Word before = word > 0 ? row[word - 1] : 0;
    const Word after = word + 1 < words ? row[word + 1] : 0;
    return {row[word] << 1 | before >> 63, row[word], row[word] >> 1 | after << 63};
}

/// A count from 0 to 3 for each bit position.
struct Tally {
    Word ones;
    Word twos;
};

constexpr Tally tally(Word a, Word b, Word c) { return {a ^ b ^ c, (a & b) | (c & (a ^ b))}; }

/// Each bit is set with a chance of `in_64` in 64, for 0..63.
inline Word random_bits(Rng& rng, int in_64) {
    Word bits = 0;
    for (int place = 0; place < 6; ++place) {
        const Word coins = rng();
        bits = (in_64 >> place & 1) != 0 ? bits | coins : bits & coins;
    }
    return bits;
}

/// Sets in `next` the cells of `allowed` where at least five of the 3x3 around are set in `plane`.
inline void take_majority(const BitGrid& plane, const BitGrid& allowed, int height, BitGrid& next) {
    const int words = plane.words_per_row();
    for (int y = 1; y < height - 1; ++y) {
        for (int word = 0; word < words; ++word) {
            const auto count_row = [&](int row) {
                const Neighbours cells = neighbours_at(plane.row(row), word, words);
                return tally(cells.west, cells.here, cells.east);
            };
            const Tally above = count_row(y - 1);
            const Tally level = count_row(y);
            const Tally below = count_row(y + 1);
            const Tally low = tally(above.ones, level.ones, below.ones);
            const Tally high = tally(above.twos, level.twos, below.twos);
            // The sum is low.ones + 2 * (low.twos + high.ones) + 4 * high.twos.
            const Word five_or_more =
                (high.twos & (low.ones | low.twos | high.ones)) | (low.ones & low.twos & high.ones);
            next.row(y)[word] = five_or_more & allowed.row(y)[word];
        }
    }
}

/// Calls `visit(block)` with the top-left cell of each 2x2 block that has just one diagonal set.
/// `visit` may change the plane. Returns whether there was any.
template <class Visit>
bool for_each_bit_pinch(const BitGrid& plane, int height, const Visit& visit) {
    const int words = plane.words_per_row();
    bool any = false;
    for (int y = 1; y < height - 2; ++y) {
        for (int word = 0; word < words; ++word) {
            const Neighbours upper = neighbours_at(plane.row(y), word, words);
            const Neighbours lower = neighbours_at(plane.row(y + 1), word, words);
            Word pinches =
                (upper.here ^ upper.east) & (upper.here ^ lower.here) & (upper.east ^ lower.east);
            for (; pinches != 0; pinches &= pinches - 1) {
                visit(Point{64 * word + lowest_bit(pinches), y});
                any = true;
            }
        }
    }
    return any;
}

inline void clear_bit(BitGrid& plane, Point cell) {
    plane.row(cell.y)[cell.x >> 6] &= ~(Word{1} << (cell.x & 63));
}

/// Calls `visit(first, end)` for each run of set bits in row `y`, from the left. `visit` may clear
/// the run that it is given.
template <class Visit>
void for_each_run(const BitGrid& plane, int y, const Visit& visit) {
    int first = -1;
    for (int word = 0; word < plane.words_per_row(); ++word) {
        const Word bits = plane.row(y)[word];
        Word edges = bits ^ (bits << 1 | static_cast<Word>(first >= 0));
        for (; edges != 0; edges &= edges - 1) {
            const int x = 64 * word + lowest_bit(edges);
            if (first >= 0) visit(first, x);
            first = first >= 0 ? -1 : x;
        }
    }
}

}  // namespace anagura::detail
