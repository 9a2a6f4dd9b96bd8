#pragma once

#include <string>

#include "../core/hidden.hpp"
#include "../floor/floor.hpp"

namespace anagura {
namespace detail {
struct ReportMemory;
}

/// Facts and flaws of a map, for judging a policy.
class MapReport {
public:
    int regions = 0;   ///< 4-connected parts of the walkable cells. More than one is a split.
    int breaches = 0;  ///< Walkable cells on the rim, but for gates, or next to `none`.
    int pinches = 0;   ///< 2x2 blocks in which just two diagonal cells are walkable.
    int grazes = 0;    ///< Walkable 2x2 blocks that hold a road or door cell.
    int stubs = 0;     ///< Road cells inside the rim with one walkable neighbour and no marker.

    int gates = 0;  ///< Road cells on the rim, as a chunk has.
    int walkable = 0;
    int floor_percent = 0;  ///< The walkable share of all cells, rounded to nearest.
    int chambers = 0;
    int loops = 0;      ///< Islands of wall to walk round, but for those inside one chamber.
    int dead_ends = 0;  ///< Chambers with one way in.
    int walk = -1;      ///< 4-way steps from the start to the exit, or -1.

    // What the drawings of prefabs were drawn with. The flaws above leave these out.
    int pockets = 0;  ///< Regions sealed in a drawing.
    int drawn_pinches = 0;
    int drawn_grazes = 0;  ///< Such as beside a double door.

    void compute(const Floor& floor);

    /// One region, and no other flaw. A maze's dead ends are stubs, so judge one by its figures.
    [[nodiscard]] bool is_clean() const {
        return regions == 1 && breaches == 0 && pinches == 0 && grazes == 0 && stubs == 0;
    }

    /// Calls `visit(const char* name, int value)` for each figure.
    template <class Visit>
    void for_each_figure(Visit&& visit) const {
        visit("regions", regions);
        visit("breaches", breaches);
        visit("pinches", pinches);
        visit("grazes", grazes);
        visit("stubs", stubs);
        visit("gates", gates);
        visit("walkable", walkable);
        visit("floor_percent", floor_percent);
        visit("chambers", chambers);
        visit("loops", loops);
        visit("dead_ends", dead_ends);
        visit("walk", walk);
        visit("pockets", pockets);
        visit("drawn_pinches", drawn_pinches);
        visit("drawn_grazes", drawn_grazes);
    }

    /// A line for each figure: "regions: 1".
    [[nodiscard]] std::string text() const;

private:
    void count_flaws(const Floor& floor);
    void measure_walk(const Floor& floor);

    detail::Hidden<detail::ReportMemory> memory_;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "report.ipp"
#endif
