#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "../geometry.hpp"
#include "words.hpp"

namespace anagura::detail {

/// One bit a cell, in rows of whole words. Bit i of word w is column 64 * w + i.
class BitGrid {
public:
    /// All bits clear.
    void reset(Size size) {
        words_per_row_ = divide_up(size.width, 64);
        words_.assign(to_size(words_per_row_) * to_size(size.height), 0);
    }
    void clear() { words_.clear(); }

    [[nodiscard]] bool empty() const { return words_.empty(); }
    [[nodiscard]] int words_per_row() const { return words_per_row_; }
    [[nodiscard]] Word* row(int y) { return words_.data() + std::ptrdiff_t{y} * words_per_row_; }
    [[nodiscard]] const Word* row(int y) const {
        return words_.data() + std::ptrdiff_t{y} * words_per_row_;
    }

    bool operator[](Point cell) const {
        return (row(cell.y)[cell.x >> 6] >> (cell.x & 63) & 1) != 0;
    }
    void set(Point cell) { row(cell.y)[cell.x >> 6] |= Word{1} << (cell.x & 63); }

    /// Sets every bit of `area`, and returns whether any was set before.
    ANAGURA_DETAIL_INLINE bool set(Rect area) {
        Word seen = 0;
        for_each_word(*this, area, [&](Word& word, Word mask) {
            seen |= word & mask;
            word |= mask;
        });
        return seen != 0;
    }

    [[nodiscard]] bool any(Rect area) const {
        Word seen = 0;
        for_each_word(*this, area, [&](Word word, Word mask) { seen |= word & mask; });
        return seen != 0;
    }

    [[nodiscard]] std::int64_t count() const {
        std::int64_t bits = 0;
        for (const Word word : words_) bits += count_bits(word);
        return bits;
    }

private:
    template <class Self, class Visit>
    ANAGURA_DETAIL_INLINE static void for_each_word(Self& self, Rect area, Visit&& visit) {
        const std::ptrdiff_t stride = self.words_per_row_;
        for (int x = area.x; x < area.right(); x = (x | 63) + 1) {
            const Word mask = (~Word{0} >> (64 - lesser(area.right() - x, 64))) << (x & 63);
            auto* words = self.row(area.y) + (x >> 6);
            for (int y = 0; y < area.height; ++y) visit(words[y * stride], mask);
        }
    }

    std::vector<Word> words_;
    int words_per_row_ = 0;
};

}  // namespace anagura::detail
