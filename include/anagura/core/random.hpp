#pragma once

#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

#include "assert.hpp"
#include "geometry.hpp"

namespace anagura {
namespace detail {

inline constexpr std::uint64_t golden_step = 0x9E3779B97F4A7C15;

/// SplitMix64's finaliser: one-to-one, and each input bit moves every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

/// A seed of its own for each `branch` of `seed`.
constexpr std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t branch) {
    return scramble(scramble(seed + golden_step) ^ branch);
}

/// The low 32 bits of `fraction`, as a share of 0..count-1.
constexpr int scale(std::uint64_t fraction, int count) {
    return static_cast<int>(((fraction & 0xFFFFFFFF) * static_cast<std::uint32_t>(count)) >> 32);
}

constexpr Point cell_in(Rect area, std::uint64_t bits) {
    return {area.x + scale(bits, area.width), area.y + scale(bits >> 32, area.height)};
}

}  // namespace detail

/// A standard engine (SplitMix64), with rolls that come out the same on every platform.
/// Make one roll per statement: compilers differ in the order that they evaluate arguments.
class Rng {
public:
    using result_type = std::uint64_t;

    constexpr Rng() : Rng(0) {}
    constexpr explicit Rng(std::uint64_t seed) : state_(detail::scramble(seed)) {}

    static constexpr result_type(min)() { return 0; }
    static constexpr result_type(max)() { return ~result_type{0}; }
    constexpr result_type operator()() { return detail::scramble(state_ += detail::golden_step); }

    /// 0..count-1.
    constexpr int below(int count) {
        ANAGURA_ASSERT(count > 0, "there is nothing to choose from");
        return static_cast<int>(share_of(static_cast<std::uint64_t>(count)));
    }
    constexpr int in(Range range) {
        ANAGURA_ASSERT(range.given() && range.lo <= range.hi,
                       "the range is left alone, or reversed");
        const auto count = static_cast<std::uint64_t>(std::int64_t{range.hi} - range.lo + 1);
        return static_cast<int>(range.lo + static_cast<std::int64_t>(share_of(count)));
    }
    // A template, so that `in({1, 3})` means a Range.
    template <class = void>
    constexpr Point in(Rect area) {
        return detail::cell_in(area, (*this)());
    }
    constexpr Size size(Range width, Range height) {
        const Point sides =
            in(Rect{width.lo, height.lo, width.hi - width.lo + 1, height.hi - height.lo + 1});
        return {sides.x, sides.y};
    }
    constexpr bool chance(int percent) { return below(100) < percent; }

    template <class T>
    constexpr void shuffle(T* items, int count) {
        for (; count > 1; --count) std::swap(items[count - 1], items[below(count)]);
    }

    friend constexpr bool operator==(Rng a, Rng b) { return a.state_ == b.state_; }
    friend constexpr bool operator!=(Rng a, Rng b) { return !(a == b); }

private:
    // All 64 bits count, which leaves too little bias to need a loop that rejects draws.
    constexpr std::uint64_t share_of(std::uint64_t count) {
        const std::uint64_t bits = (*this)();
        return ((bits >> 32) * count + (((bits & 0xFFFFFFFF) * count) >> 32)) >> 32;
    }

    std::uint64_t state_;
};

/// The seed of one floor of a run. It does not depend on which other floors were made.
constexpr std::uint64_t floor_seed(std::uint64_t run_seed, std::int64_t floor_number) {
    return detail::derive_seed(run_seed, static_cast<std::uint64_t>(floor_number));
}

/// A seed from the bytes of any text.
constexpr std::uint64_t text_seed(std::string_view text) {
    std::uint64_t seed = text.size();
    for (const char byte : text) seed = detail::derive_seed(seed, static_cast<unsigned char>(byte));
    return seed;
}

namespace detail {

template <class T, class = void>
inline constexpr bool is_engine = false;

template <class T>
inline constexpr bool is_engine<
    T, std::void_t<decltype((T::min)()), decltype((T::max)()), std::invoke_result_t<T&>>> =
    std::is_unsigned_v<std::invoke_result_t<T&>>;

/// How many draws hold 64 bits, for an engine whose values differ by up to `span`.
constexpr int draws_for_seed(std::uint64_t span) {
    int bits = 1;
    while (bits < 64 && (~std::uint64_t{0} >> (63 - bits)) <= span) ++bits;
    return divide_up(64, bits);
}

template <class Engine>
std::uint64_t draw_seed(Engine& engine) {
    const std::uint64_t lowest = (Engine::min)();
    constexpr int draws = draws_for_seed(std::uint64_t{(Engine::max)()} - (Engine::min)());
    std::uint64_t seed = 0;
    for (int i = 0; i < draws; ++i) seed = scramble(seed + golden_step) ^ (engine() - lowest);
    return seed;
}

}  // namespace detail
}  // namespace anagura
