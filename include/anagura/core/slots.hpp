#pragma once

#include <cstddef>
#include <cstdint>

#include "buffer.hpp"
#include "geometry.hpp"

namespace anagura::detail {

/// A hash table of places in somebody else's list. Nothing walks it, so no result depends on its
/// order.
class Slots {
public:
    static constexpr int vacant = -1;

    [[nodiscard]] bool has_space_for(std::size_t items) const { return 2 * items <= slots_.size(); }

    /// Forgets every place. `items` is the most that it must then hold.
    void reset(std::size_t items = 0) {
        std::size_t size = greater<std::size_t>(slots_.size(), 16);
        while (size < 2 * items) size *= 2;
        slots_.assign(size, vacant);
    }

    /// The place with this key that `is_wanted(int)` accepts, or `vacant`.
    template <class IsWanted>
    [[nodiscard]] int find(std::uint64_t key, const IsWanted& is_wanted) const {
        return slots_.empty() ? vacant : slots_[probe(key, is_wanted)];
    }

    /// The slot that holds that place, or the vacant one where it belongs. There must be space.
    template <class IsWanted>
    int& slot(std::uint64_t key, const IsWanted& is_wanted) {
        return slots_[probe(key, is_wanted)];
    }

    /// Vacates a slot, and moves up the places that it had pushed aside.
    template <class KeyOf>
    void vacate(int& slot, const KeyOf& key_of) {
        slot = vacant;
        const auto never = [](int /*place*/) { return false; };
        for (auto at = after(to_size(&slot - slots_.data())); slots_[at] != vacant;
             at = after(at)) {
            const int place = slots_[at];
            slots_[at] = vacant;
            slots_[probe(key_of(place), never)] = place;
        }
    }

private:
    [[nodiscard]] std::size_t after(std::size_t at) const { return (at + 1) & (slots_.size() - 1); }

    template <class IsWanted>
    [[nodiscard]] std::size_t probe(std::uint64_t key, const IsWanted& is_wanted) const {
        std::size_t at = after(to_size((key * 0x9E3779B97F4A7C15) >> 34));
        while (slots_[at] != vacant && !is_wanted(slots_[at])) at = after(at);
        return at;
    }

    Buffer<int> slots_;
};

}  // namespace anagura::detail
