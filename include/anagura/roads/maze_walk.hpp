#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../core/buffer.hpp"
#include "../core/geometry.hpp"
#include "../core/random.hpp"

namespace anagura::detail {

/// Twelve words, so that one to four ways get equal shares. Bits 2n and 2n + 1 of each hold one
/// of the ways in the set n.
constexpr std::array<std::uint32_t, 12> way_choices() {
    std::array<std::uint32_t, 12> choices{};
    for (unsigned ways = 1; ways < 16; ++ways) {
        unsigned way = 0;
        for (std::uint32_t& choice : choices) {
            for (way = (way + 1) & 3; ((ways >> way) & 1) == 0;) way = (way + 1) & 3;
            choice |= way << (2 * ways);
        }
    }
    return choices;
}

/// A depth-first maze over a grid of nodes. A way is an index into `cardinals`.
class MazeWalk {
public:
    /// What `way_in` gives besides a way.
    enum : std::uint8_t { root = 4, unvisited = 5 };

    /// Every node may link to each of its neighbours.
    void reset(Size nodes) {
        nodes_ = nodes;
        steps_ = {-nodes.width, 1, nodes.width, -1};
        // A spare row above and below takes the writes that fall off the grid.
        const std::size_t count = to_size(nodes.width) * to_size(nodes.height + 2);
        free_ways_.assign(count, 15);
        way_in_.assign(count, unvisited);
        trail_.resize(count);
        for (int x = 0; x < nodes.width; ++x) {
            close(index({x, 0}), 0);
            close(index({x, nodes.height - 1}), 2);
        }
        for (int y = 0; y < nodes.height; ++y) {
            close(index({0, y}), 3);
            close(index({nodes.width - 1, y}), 1);
        }
    }

    void forbid_link(Point node, int way) {
        close(index(node), way);
        close(index(node) + steps_[to_size(way)], way ^ 2);
    }
    void forbid_node(Point node) {
        for (int way = 0; way < 4; ++way) forbid_link(node, way);
    }

    /// Whether a walk from here would get anywhere.
    [[nodiscard]] bool can_start(Point node) const { return free_ways_[to_size(index(node))] != 0; }

    /// Visits every node that `start` can still reach. `winding` is the percentage of steps that
    /// choose freely; the others go straight on where they can.
    void walk_from(Point start, int winding, Rng& shared_rng) {
        static constexpr std::array<std::uint32_t, 12> choices = way_choices();
        // Locals, since a write through a byte pointer would have every member read again.
        Rng rng = shared_rng;
        const std::array<int, 4> steps = steps_;
        std::uint8_t* const free_ways = free_ways_.data();
        std::uint8_t* const way_in = way_in_.data();
        int* const first_fork = trail_.data();
        int* fork = first_fork;
        std::ptrdiff_t at = index(start);
        way_in[at] = root;
        for (auto way = static_cast<unsigned>(rng.below(4));;) {
            unsigned ways = free_ways[at];
            free_ways[at - steps[2]] &= 0b1011;
            free_ways[at + 1] &= 0b0111;
            free_ways[at + steps[2]] &= 0b1110;
            free_ways[at - 1] &= 0b1101;
            while (ways == 0 && fork != first_fork) {
                at = *--fork;
                ways = free_ways[at];
            }
            if (ways == 0) break;
            *fork = static_cast<int>(at);
            fork += static_cast<int>((ways & (ways - 1)) != 0);

            const std::uint64_t bits = rng();
            const unsigned ahead =
                ways & (static_cast<unsigned>(scale(bits, 100) >= winding) << way);
            way =
                (choices[to_size(scale(bits >> 32, 12))] >> (2 * (ahead != 0 ? ahead : ways))) & 3;
            at += steps[way];
            way_in[at] = static_cast<std::uint8_t>(way);
        }
        shared_rng = rng;
    }

    /// For each node of a row, the way that the walk was heading when it got there.
    [[nodiscard]] const std::uint8_t* ways_in(int y) const {
        return &way_in_[to_size(index({0, y}))];
    }
    [[nodiscard]] bool is_visited(Point node) const {
        return Rect{0, 0, nodes_.width, nodes_.height}.contains(node) &&
               ways_in(node.y)[node.x] != unvisited;
    }

private:
    [[nodiscard]] int index(Point node) const { return (node.y + 1) * nodes_.width + node.x; }
    void close(int at, int way) {
        free_ways_[to_size(at)] &= static_cast<std::uint8_t>(~(1U << way));
    }

    Size nodes_;
    std::array<int, 4> steps_{};
    Buffer<std::uint8_t> free_ways_;  // A bit for each way to a node that is not yet visited.
    Buffer<std::uint8_t> way_in_;
    Buffer<int> trail_;  // The nodes passed that had another way left.
};

}  // namespace anagura::detail
