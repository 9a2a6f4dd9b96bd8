#pragma once

// Reads a floor's graph back from its ASCII, and the graph that a plan asks for from its text. It
// includes nothing of the library.

#include <functional>
#include <string>
#include <vector>

#include "support/player.hpp"

namespace graphs {

/// Sorted lines, such as "room hub", "key a in warden", "hub - warden", "boss -A- hub" and "a > b".
/// Links that lead both ways have their rooms in order.
using Facts = std::vector<std::string>;

/// For a plan that leaves nothing to chance and has no rows or comments.
Facts of_plan(const std::string& plan);

struct Reading {
    Facts facts;  ///< With a line for each fault too, such as a road that forks.
    int roads = 0;
    int straight_roads = 0;
    int road_cells = 0;
};

/// `name_at` gives the name of the room on a cell.
Reading of_map(const std::string& ascii, const std::vector<player::OneWay>& one_ways,
               const std::function<std::string(int, int)>& name_at);

}  // namespace graphs
