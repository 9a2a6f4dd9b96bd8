#pragma once

#include <cstddef>
#include <cstring>
#include <type_traits>
#include <utility>
#include <vector>

namespace anagura::detail {

/// Real bools in a row, which std::vector<bool> does not hold.
class Flags {
public:
    Flags() = default;
    Flags(const Flags& other) {
        assign(other.count_, false);
        if (count_ > 0) std::memcpy(cells_, other.cells_, count_ * sizeof(bool));
    }
    Flags(Flags&& other) noexcept { swap(other); }
    Flags& operator=(Flags other) noexcept {
        swap(other);
        return *this;
    }
    ~Flags() { delete[] cells_; }

    void assign(std::size_t count, bool value) {
        if (count > capacity_) {
            delete[] std::exchange(cells_, new bool[count]);
            capacity_ = count;
        }
        count_ = count;
        for (bool *cell = cells_, *end = cell + count; cell != end; ++cell) *cell = value;
    }
    void resize(std::size_t count) {
        if (count != count_) assign(count, false);
    }
    void clear() { count_ = 0; }
    [[nodiscard]] std::size_t capacity() const { return capacity_; }
    [[nodiscard]] bool* data() { return cells_; }
    [[nodiscard]] const bool* data() const { return cells_; }

private:
    void swap(Flags& other) noexcept {
        std::swap(cells_, other.cells_);
        std::swap(count_, other.count_);
        std::swap(capacity_, other.capacity_);
    }

    bool* cells_ = nullptr;
    std::size_t count_ = 0;
    std::size_t capacity_ = 0;
};

template <class T>
using Cells = std::conditional_t<std::is_same_v<T, bool>, Flags, std::vector<T>>;

/// Spare cells after a grid's last, for types that are read a word at a time.
template <class T>
inline constexpr std::size_t read_slack = 0;

}  // namespace anagura::detail
