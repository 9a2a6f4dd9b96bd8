#pragma once

#include <array>
#include <cstdint>
#include <utility>

#include "../bits/words.hpp"
#include "../core/buffer.hpp"

namespace anagura::detail {

/// Items numbered from 0, each queued once, that come out by rising keys. No key may be below the
/// last to come out. The 64 keys that share the upper bits of that one have a list each; the rest
/// wait in a radix heap, by the highest bit in which they differ from it.
class CostQueue {
public:
    static constexpr int end_of_list = -1;

    void reset(std::size_t items) {
        next_.resize(greater(next_.size(), items));
        lists_.fill(end_of_list);
        filled_ = 0;
        now_ = 0;
    }

    ANAGURA_DETAIL_INLINE void push(int item, std::uint32_t key) {
        const std::uint32_t change = key ^ now_;
        std::size_t list = key % close_keys;
        if (change < close_keys) {
            filled_ |= Word{1} << list;
        } else {
            list = close_keys + to_size(bit_length(change));
        }
        next_.data()[item] = std::exchange(lists_[list], item);
    }

    /// Takes out the list of items with the least key. `key_of(int)` must repeat each item's.
    template <class KeyOf>
    ANAGURA_DETAIL_INLINE int take_least(const KeyOf& key_of) {
        if (filled_ == 0 && !refill(key_of)) return end_of_list;
        const auto list = static_cast<std::uint32_t>(lowest_bit(filled_));
        filled_ &= filled_ - 1;
        now_ = now_ - now_ % close_keys + list;
        return std::exchange(lists_[list], end_of_list);
    }
    [[nodiscard]] int after(int item) const { return next_.data()[item]; }
    /// The key of the last list that was taken.
    [[nodiscard]] std::uint32_t now() const { return now_; }

private:
    static constexpr std::uint32_t close_keys = 64;

    template <class KeyOf>
    bool refill(const KeyOf& key_of) {
        for (std::size_t list = close_keys; list < lists_.size(); ++list) {
            const int first = std::exchange(lists_[list], end_of_list);
            if (first == end_of_list) continue;
            now_ = key_of(first);
            for (int item = first; item != end_of_list; item = after(item))
                now_ = lesser(now_, key_of(item));
            for (int item = first; item != end_of_list;) {
                const int moved = std::exchange(item, after(item));
                push(moved, key_of(moved));
            }
            return true;
        }
        return false;
    }

    Buffer<int> next_;
    std::array<int, close_keys + 33> lists_{};
    Word filled_ = 0;  // A bit for each of the close lists.
    std::uint32_t now_ = 0;
};

}  // namespace anagura::detail
