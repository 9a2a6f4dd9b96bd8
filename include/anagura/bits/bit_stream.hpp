#pragma once

// Numbers in as few bits as their size needs, from each byte's lowest bit up. A number n is written
// as n + 1: a 0 for each bit after its highest, a 1, and then those bits. So 0 takes one bit.

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "words.hpp"

namespace anagura::detail {

/// Enough for the difference of any two ints, with its sign.
inline constexpr int longest_number = 34;

class BitWriter {
public:
    explicit BitWriter(std::vector<std::uint8_t>& bytes) : bytes_(bytes) {}

    void number(Word value) {
        const int low = bit_length(value + 1) - 1;
        bits(Word{1} << low, low + 1);
        bits((value + 1) & low_bits(low), low);
    }

    /// Fills the last byte up with 0.
    void align() { bits(0, (8 - waiting_count_) % 8); }

    /// Space for whole bytes, from the next one on.
    std::uint8_t* bytes(std::size_t count) {
        align();
        bytes_.resize(bytes_.size() + count);
        return bytes_.data() + bytes_.size() - count;
    }

private:
    void bits(Word value, int count) {
        waiting_ |= value << waiting_count_;
        for (waiting_count_ += count; waiting_count_ >= 8; waiting_count_ -= 8, waiting_ >>= 8) {
            bytes_.push_back(static_cast<std::uint8_t>(waiting_));
        }
    }

    std::vector<std::uint8_t>& bytes_;
    Word waiting_ = 0;
    int waiting_count_ = 0;
};

/// After its first fault it has no bits left, and every number is 0.
class BitReader {
public:
    BitReader(const std::uint8_t* bytes, std::size_t count)
        : bytes_(bytes), end_(Word{count} * 8) {}

    [[nodiscard]] bool is_sound() const { return is_sound_; }
    [[nodiscard]] Word bits_left() const { return end_ - at_; }

    bool require(bool condition) {
        if (!condition) {
            is_sound_ = false;
            at_ = end_;
        }
        return is_sound_;
    }

    Word number() {
        const int low = lowest_bit(peek() | (Word{1} << (longest_number + 1)));
        if (!require(low <= longest_number && 2 * static_cast<Word>(low) < bits_left())) return 0;
        at_ += static_cast<Word>(low) + 1;
        const Word value = (Word{1} << low) | (peek() & low_bits(low));
        at_ += static_cast<Word>(low);
        return value - 1;
    }

    /// Whole bytes from the next one on, or null if there are too few.
    const std::uint8_t* bytes(Word count) {
        const Word first = divide_up<Word>(at_, 8);
        if (!require(count <= end_ / 8 - first)) return nullptr;
        at_ = 8 * (first + count);
        return bytes_ + first;
    }

private:
    /// At least the next 57 bits, with 0 past the end.
    [[nodiscard]] Word peek() const {
        const std::uint8_t* const first = bytes_ + at_ / 8;
        const std::size_t left = to_size(end_ / 8 - at_ / 8);
        if (left >= 8) return load_word(first) >> (at_ % 8);
        std::uint8_t last[8] = {};
        std::memcpy(last, first, left);
        return load_word(last) >> (at_ % 8);
    }

    const std::uint8_t* bytes_;
    Word end_;
    Word at_ = 0;
    bool is_sound_ = true;
};

}  // namespace anagura::detail
