#pragma once

#include <cstdint>

#include "../core/geometry.hpp"
#include "../core/random.hpp"
#include "../core/setting.hpp"

namespace anagura {
namespace detail {

/// The seeds that each chunk has. It owns its west and north edges.
enum class ChunkPart : std::uint8_t { inside, west_edge, north_edge };

/// `step` leads to a neighbour. Coordinates wrap, so that the last chunk meets the first.
constexpr std::uint64_t chunk_seed(std::uint64_t world_seed, ChunkPart part, Point chunk,
                                   Point step = {}) {
    const std::uint32_t x =
        static_cast<std::uint32_t>(chunk.x) + static_cast<std::uint32_t>(step.x);
    const std::uint32_t y =
        static_cast<std::uint32_t>(chunk.y) + static_cast<std::uint32_t>(step.y);
    return derive_seed(derive_seed(world_seed, static_cast<std::uint64_t>(part)),
                       (std::uint64_t{x} << 32) | y);
}

/// Calls `visit(int)` with the place of each gate along an edge: one in the middle three quarters
/// of each of up to four stretches.
template <class Visit>
void for_each_gate_on_edge(std::uint64_t edge_seed, int side, const Visit& visit) {
    Rng rng(edge_seed);
    const int inner = side - 2;
    const int gates = clamped(side / 48, 1, 4);
    for (int gate = 0; gate < gates; ++gate) {
        const int first = 1 + inner * gate / gates;
        const int last = inner * (gate + 1) / gates;
        const int margin = (last - first + 4) / 8;
        visit(rng.in(Range{first + margin, last - margin}));
    }
}

}  // namespace detail

/// Calls `visit(Point)` with each cell of the rim that `generate_chunk` opens, without making the
/// chunk. A size that `generate_chunk` refuses has none.
template <class Visit>
void for_each_gate(Size size, std::uint64_t world_seed, Point chunk, Visit&& visit) {
    using detail::ChunkPart;
    if (!detail::validate_size(size) || !detail::validate_interior(size)) return;
    for (const int beyond : {0, 1}) {
        detail::for_each_gate_on_edge(
            detail::chunk_seed(world_seed, ChunkPart::west_edge, chunk, {beyond, 0}), size.height,
            [&](int y) { visit(Point{beyond * (size.width - 1), y}); });
        detail::for_each_gate_on_edge(
            detail::chunk_seed(world_seed, ChunkPart::north_edge, chunk, {0, beyond}), size.width,
            [&](int x) { visit(Point{x, beyond * (size.height - 1)}); });
    }
}

}  // namespace anagura
