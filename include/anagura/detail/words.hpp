#pragma once

// Every word-wide trick lives here. ANAGURA_PORTABLE turns the compiler extensions off.

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "math.hpp"

#if defined(__GNUC__) && !defined(ANAGURA_PORTABLE)
#define ANAGURA_DETAIL_GNU 1
#else
#define ANAGURA_DETAIL_GNU 0
#endif

#if !defined(ANAGURA_PORTABLE) && \
    (defined(_WIN32) || (defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__))
#define ANAGURA_DETAIL_LITTLE_ENDIAN 1
#else
#define ANAGURA_DETAIL_LITTLE_ENDIAN 0
#endif

namespace anagura::detail {

using Word = std::uint64_t;

constexpr Word each_byte(unsigned value) { return Word{0x0101010101010101} * value; }

/// The low `count` bits set, for 0..64.
constexpr Word low_bits(int count) { return count >= 64 ? ~Word{0} : (Word{1} << count) - 1; }

constexpr int count_bits(Word word) {
    word -= (word >> 1) & each_byte(0x55);
    word = (word & each_byte(0x33)) + ((word >> 2) & each_byte(0x33));
    word = (word + (word >> 4)) & each_byte(0x0F);
    return static_cast<int>((word * each_byte(1)) >> 56);
}

/// The index of the lowest set bit of a word that has one.
inline int lowest_bit(Word word) {
#if ANAGURA_DETAIL_GNU
    return __builtin_ctzll(word);
#else
    return count_bits(~word & (word - 1));
#endif
}

/// Eight bytes, the first in the low bits on every machine.
inline Word load_word(const void* bytes) {
    Word word = 0;
#if ANAGURA_DETAIL_LITTLE_ENDIAN
    std::memcpy(&word, bytes, sizeof word);
#else
    for (int i = 0; i < 8; ++i) word |= Word{static_cast<const unsigned char*>(bytes)[i]} << 8 * i;
#endif
    return word;
}

inline void store_word(void* bytes, Word word) {
#if ANAGURA_DETAIL_LITTLE_ENDIAN
    std::memcpy(bytes, &word, sizeof word);
#else
    for (int i = 0; i < 8; ++i) {
        static_cast<unsigned char*>(bytes)[i] = static_cast<unsigned char>(word >> 8 * i);
    }
#endif
}

/// 1 in each byte that is not zero. Bytes must be below 128.
constexpr Word nonzero_bytes(Word word) { return ((word + each_byte(0x7F)) >> 7) & each_byte(1); }

/// Eight bytes of 0 or 1 as eight bits.
constexpr Word bytes_to_bits(Word flags) { return (flags * Word{0x0102040810204080}) >> 56; }

/// The low eight bits as eight bytes of 0 or 1.
constexpr Word bits_to_bytes(Word bits) {
    const Word spread = ((bits & 0xFF) * each_byte(1)) & Word{0x8040201008040201};
    return ((spread + each_byte(0x7F)) >> 7) & each_byte(1);
}

/// Covers rows of Chunk..3*Chunk cells with three overlapping stores, so width costs no branch.
template <int Chunk, class T>
void fill_narrow_rows(T* row, std::ptrdiff_t stride, int width, int height, T value) {
    T chunk[to_size(Chunk)];
    for (T& cell : chunk) cell = value;
    const int last = width - Chunk;
    for (int y = 0; y < height; ++y, row += stride) {
        std::memcpy(row, chunk, sizeof chunk);
        std::memcpy(row + last / 2, chunk, sizeof chunk);
        std::memcpy(row + last, chunk, sizeof chunk);
    }
}

/// Fills a block of at least one cell.
template <class T>
void fill_rows(T* row, std::ptrdiff_t stride, int width, int height, T value) {
    constexpr int chunk = sizeof(T) == 1 ? 4 : 2;
    if (width < chunk) {
        fill_narrow_rows<1>(row, stride, width, height, value);
    } else if (width <= 3 * chunk) {
        fill_narrow_rows<chunk>(row, stride, width, height, value);
    } else {
        for (int y = 0; y < height; ++y, row += stride) {
            for (int x = 0; x < width; ++x) row[x] = value;
        }
    }
}

}  // namespace anagura::detail
