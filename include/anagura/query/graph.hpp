#pragma once

#include "chambers.hpp"

namespace anagura {
namespace detail {
class GraphLinks;
}

/// A side where a road or door cell meets a chamber.
struct Entrance {
    Point at;      ///< The road or door cell.
    Point inside;  ///< The room floor beside it.
    int chamber = 0;
    int road = 0;  ///< The node of the graph that holds `at`.
};

/// How chambers and roads connect. Nodes are numbered from 0: first the chambers, by their own
/// numbers, then the roads. A road is a 4-connected part of road and door cells, forks included.
class ChamberGraph {
public:
    void compute(const Floor& floor);

    [[nodiscard]] const Chambers& chambers() const;
    [[nodiscard]] int node_count() const;
    [[nodiscard]] bool is_chamber(int node) const { return node >= 0 && node < chambers().count(); }
    /// -1 for a cell that is not walkable.
    [[nodiscard]] int node_at(Point cell) const;
    /// The roads of a chamber or the chambers of a road, each once.
    [[nodiscard]] Span<int> neighbours(int node) const;

    /// All of them, chamber by chamber.
    [[nodiscard]] Span<Entrance> entrances() const;
    [[nodiscard]] Span<Entrance> entrances(int chamber) const;

    /// The chambers with one way in, in rising order. Entrances side by side are one way.
    [[nodiscard]] Span<int> dead_ends() const;
    [[nodiscard]] bool is_dead_end(int node) const;

    /// The fewest nodes that lead from the start to the exit, both included, through any locks.
    /// It keeps off roads with a secret or one-way door if it can. Empty if either is missing, or
    /// no way joins them.
    [[nodiscard]] Span<int> route() const;

private:
    detail::Hidden<detail::GraphLinks> links_;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "graph.ipp"
#endif
