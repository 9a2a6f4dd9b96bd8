#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>

#include "../core/random.hpp"
#include "../core/result.hpp"
#include "../dungeon.hpp"
#include "../floor/paint.hpp"
#include "step.hpp"

namespace anagura {
namespace detail {

Result validate_steps(Size size, const StepRef* steps, std::size_t count,
                      Dungeon* memory = nullptr);

/// An `Edition` among the steps counts before `edition`.
Result run_steps(Dungeon& dungeon, Size size, std::uint64_t seed, const StepRef* steps,
                 std::size_t count, int edition = newest_edition);

/// Whether all are policies, with one readable message where one is not.
template <class... Steps>
constexpr bool require_policies() {
    static_assert((is_policy<Steps> && ...),
                  "anagura: each step must be a policy: an object with a const "
                  "operator()(anagura::Dungeon&, anagura::Rng&) that returns void or a Result");
    return (is_policy<Steps> && ...);
}

template <class Engine>
constexpr bool require_engine() {
    static_assert(is_engine<Engine>,
                  "anagura: the third argument must be a random engine that is not const, such as "
                  "std::mt19937 or anagura::Rng(seed)");
    return is_engine<Engine>;
}

}  // namespace detail

/// Fills `dungeon` with wall and runs the steps in order. On failure `dungeon` is empty.
/// Takes the same few draws from `engine` whatever the steps do.
template <class Engine, class... Steps>
Result generate(Dungeon& dungeon, Size size, Engine&& engine, const Steps&... steps) {
    if constexpr (detail::require_engine<std::remove_reference_t<Engine>>() &&
                  detail::require_policies<Steps...>()) {
        const std::array<detail::StepRef, sizeof...(Steps)> refs{detail::step_ref(steps)...};
        return detail::run_steps(dungeon, size, detail::draw_seed(engine), refs.data(),
                                 refs.size());
    } else {
        return {};
    }
}

/// Generates straight into a game's own grid, which is left as it was on failure.
template <class T, class Engine, class... Steps>
Result generate(Grid<T>& map, const Palette<T>& palette, Size size, Engine&& engine,
                const Steps&... steps) {
    Dungeon dungeon;
    Result result = generate(dungeon, size, engine, steps...);
    if (result) paint(dungeon, map, palette);
    return result;
}

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "generate.ipp"
#endif
