#pragma once

#include <cstddef>
#include <cstdint>

namespace anagura::detail {

// Not std::min and std::max, which <windows.h> turns into macros.
template <class T>
constexpr T lesser(T a, T b) {
    return b < a ? b : a;
}

template <class T>
constexpr T greater(T a, T b) {
    return a < b ? b : a;
}

template <class T>
constexpr T clamped(T value, T lo, T hi) {
    return lesser(greater(value, lo), hi);
}

/// `condition ? a : b` with no branch, for conditions that are as likely as not.
constexpr int either(bool condition, int a, int b) {
    return b ^ ((a ^ b) & -static_cast<int>(condition));
}

constexpr int magnitude(int value) { return value < 0 ? -value : value; }

constexpr int sign(int value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

template <class T>
constexpr T divide_up(T value, T divisor) {
    return (value + divisor - 1) / divisor;
}

template <class T>
constexpr std::size_t to_size(T value) {
    return static_cast<std::size_t>(value);
}

/// The square root, rounded to nearest. Integer only, so that every platform agrees.
constexpr int rounded_root(std::int64_t value) {
    std::int64_t step = 1;
    while (step * step * 4 <= value) step *= 2;
    std::int64_t root = 0;
    for (; step > 0; step /= 2) root += (root + step) * (root + step) <= value ? step : 0;
    return static_cast<int>(value - root * root > root ? root + 1 : root);
}

}  // namespace anagura::detail
