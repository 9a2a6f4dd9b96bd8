#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../build/generate.hpp"
#include "gates.hpp"

namespace anagura {
namespace detail {

/// An `Edition` among the steps counts before `edition`.
Result run_chunk(Dungeon& dungeon, Size size, std::uint64_t world_seed, Point chunk,
                 const StepRef* steps, std::size_t count, int edition = newest_edition);

}  // namespace detail

/// Generates one piece of an endless dungeon, from the world's seed and the chunk's coordinates
/// alone. Chunks of one size, laid side by side, are connected through gates in their rims.
template <class... Steps>
Result generate_chunk(Dungeon& dungeon, Size size, std::uint64_t world_seed, Point chunk,
                      const Steps&... steps) {
    if constexpr (detail::require_policies<Steps...>()) {
        const std::array<detail::StepRef, sizeof...(Steps)> refs{detail::step_ref(steps)...};
        return detail::run_chunk(dungeon, size, world_seed, chunk, refs.data(), refs.size());
    } else {
        return {};
    }
}

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "chunk.ipp"
#endif
