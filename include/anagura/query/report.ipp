#pragma once

#include <cstdint>

#include "../bits/flood.hpp"
#include "../bits/run_labels.hpp"
#include "../core/linkage.hpp"
#include "../floor/read_planes.hpp"
#include "drawn_flaws.hpp"
#include "flaw_counts.hpp"
#include "graph.hpp"

namespace anagura {
namespace detail {

struct ReportMemory {
    BitGrid open;
    BitGrid roads;
    BitGrid other;  // Whichever third plane a count needs.
    BitGrid drawn;
    Buffer<int> last_seen_by;
    RunLabels labels;
    ChamberGraph graph;
    Flood flood;
};

}  // namespace detail

ANAGURA_DETAIL_BODY void MapReport::compute(const Floor& floor) {
    detail::ReportMemory& memory = memory_.edit();
    const Size size = floor.size();
    detail::read_walkable(floor, memory.open);
    memory.labels.compute(memory.open, size);
    memory.graph.compute(floor);
    pockets = detail::count_pockets(floor, memory.labels, memory.last_seen_by);
    regions = memory.labels.count() - pockets;
    walkable = static_cast<int>(memory.open.count());
    floor_percent = static_cast<int>((200 * std::int64_t{walkable} + size.area()) /
                                     detail::greater<std::int64_t>(2 * size.area(), 1));
    chambers = memory.graph.chambers().count();
    loops = detail::greater(memory.labels.holes() - memory.graph.chambers().islands(), 0);
    dead_ends = memory.graph.dead_ends().size();
    count_flaws(floor);
    measure_walk(floor);
}

ANAGURA_DETAIL_BODY std::string MapReport::text() const {
    std::string lines;
    for_each_figure([&](const char* name, int value) {
        lines.append(name).append(": ").append(std::to_string(value)) += '\n';
    });
    return lines;
}

ANAGURA_DETAIL_BODY void MapReport::count_flaws(const Floor& floor) {
    detail::ReportMemory& memory = memory_.edit();
    const Size size = floor.size();
    detail::read_tiles<Tile::room_floor>(floor, memory.other);
    detail::read_tiles<Tile::floor>(floor, memory.roads);
    drawn_pinches = drawn_grazes = 0;
    if (!floor.drawings().empty()) {
        detail::read_drawn_blocks(floor, memory.roads, memory.drawn);
        drawn_pinches = detail::count_pinches(memory.open, size, &memory.drawn);
        drawn_grazes = detail::count_grazes(memory.open, memory.other, size, &memory.drawn);
    }
    pinches = detail::count_pinches(memory.open, size) - drawn_pinches;
    grazes = detail::count_grazes(memory.open, memory.other, size) - drawn_grazes;
    gates = detail::count_gates(memory.roads, size);
    detail::read_tiles<Tile::none>(floor, memory.other);
    breaches = detail::count_breaches(memory.open, memory.roads, memory.other, size);
    for (const Marker& marker : floor.markers()) detail::clear_cell(memory.roads, marker.at);
    stubs = detail::count_stubs(memory.open, memory.roads, size);
}

ANAGURA_DETAIL_BODY void MapReport::measure_walk(const Floor& floor) {
    detail::ReportMemory& memory = memory_.edit();
    const Marker* const start = floor.find_marker(MarkerKind::start);
    const Marker* const goal = floor.find_marker(MarkerKind::exit);
    walk = -1;
    if (start == nullptr || goal == nullptr) return;
    memory.flood.open(floor.tiles());
    walk = memory.flood.steps_between(start->at, goal->at);
}

}  // namespace anagura
