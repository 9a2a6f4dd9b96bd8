#pragma once

#include "annex.hpp"
#include "floor.hpp"

namespace anagura::detail {

/// The parts of a Floor that no edit reaches, for the code that generates, saves or loads one.
struct FloorAccess {
    static Grid<Tile>& tiles(Floor& floor) { return floor.tiles_; }
    static std::vector<Room>& rooms(Floor& floor) { return floor.rooms_; }
    static std::vector<Road>& roads(Floor& floor) { return floor.roads_; }
    static std::vector<Point>& meet_points(Floor& floor) { return floor.meet_points_; }
    static CellList<Marker>& markers(Floor& floor) { return floor.markers_; }
    static int& edition(Floor& floor) { return floor.edition_; }
    static Annex& annex(Floor& floor) { return floor.annex(); }
    static void set_plan(Floor& floor, std::string_view text) {
        Buffer<char>& plan = floor.annex().plan;
        plan.resize(text.size());
        text.copy(plan.data(), text.size());
    }
    static const Annex& annex(const Floor& floor) { return *floor.annex_; }
};

}  // namespace anagura::detail
