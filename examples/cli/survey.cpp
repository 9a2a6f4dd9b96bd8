#include "survey.hpp"

#include <algorithm>
#include <vector>

#include "export/features.hpp"

namespace tool {
namespace {

using namespace anagura;

constexpr int unreached = -1;

bool allows(const Floor& floor, Point cell, Point step, bool knows_secrets) {
    if (floor.tile_at(cell) != Tile::door) return floor.is_walkable(cell);
    const Doorway door = floor.doorway_at(cell).value_or(Doorway{});
    if (door.kind == DoorKind::one_way) return step == door.way;
    return knows_secrets || door.kind != DoorKind::secret;
}

/// Through any locks.
Grid<int> steps_from(const Floor& floor, Point start, bool knows_secrets) {
    Grid<int> steps(floor.size(), unreached);
    steps[start] = 0;
    std::vector<Point> queue{start};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Point cell = queue[head];
        for (const Point step : cardinals) {
            const Point next = cell + step;
            if (!allows(floor, next, step, knows_secrets) || steps[next] != unreached ||
                !allows(floor, cell, step, knows_secrets)) {
                continue;
            }
            steps[next] = steps[cell] + 1;
            queue.push_back(next);
        }
    }
    return steps;
}

}  // namespace

Survey::Survey(const Floor& floor) {
    for (const Doorway& door : floor.doorways()) {
        secret_doors += static_cast<int>(door.kind == DoorKind::secret);
        one_way_doors += static_cast<int>(door.kind == DoorKind::one_way);
        wide_doorways += static_cast<int>(door.cells.size().area() > 1);
    }
    for_each_terrain_run(floor, [&](std::size_t /*kind*/, Rect run) { terrain += run.width; });
    std::vector<Marker> exits;
    for (const Marker& marker : floor.markers()) {
        if (marker.kind == MarkerKind::exit) exits.push_back(marker);
    }
    extra_exits = std::max(static_cast<int>(exits.size()) - 1, 0);
    const Marker* start = floor.find_marker(MarkerKind::start);
    if (start == nullptr || secret_doors + one_way_doors + extra_exits == 0) return;
    for (const bool knows_secrets : {false, true}) {
        const Grid<int> steps = steps_from(floor, start->at, knows_secrets);
        std::optional<int> nearest;
        lost_exit.reset();
        for (const Marker& exit : exits) {
            if (steps[exit.at] == unreached) {
                lost_exit = exit.id;
            } else {
                nearest = std::min(nearest.value_or(steps[exit.at]), steps[exit.at]);
            }
        }
        if (!walk) walk = nearest;
        if (!lost_exit) return;
    }
}

}  // namespace tool
