#pragma once

#include <type_traits>
#include <vector>

#include "assert.hpp"
#include "buffer.hpp"

namespace anagura {

/// Items in a row that somebody else owns. One from a query holds until its next `compute`.
template <class T>
class Span {
public:
    constexpr Span() = default;
    // A template, so that the cell {0, 5} is not also a null pointer and a count.
    template <class Item, class = std::enable_if_t<std::is_same_v<Item, T>>>
    constexpr Span(const Item* first, int count) : first_(first), count_(count) {}
    Span(const std::vector<T>& items) : Span(items.data(), static_cast<int>(items.size())) {}
    Span(const detail::Buffer<T>& items) : Span(items.data(), static_cast<int>(items.size())) {}

    [[nodiscard]] constexpr const T* begin() const { return first_; }
    [[nodiscard]] constexpr const T* end() const { return first_ + count_; }
    [[nodiscard]] constexpr int size() const { return count_; }
    [[nodiscard]] constexpr bool empty() const { return count_ == 0; }
    constexpr const T& operator[](int index) const {
        ANAGURA_ASSERT(index >= 0 && index < count_, "the index is outside the list");
        return first_[index];
    }

private:
    const T* first_ = nullptr;
    int count_ = 0;
};

}  // namespace anagura
