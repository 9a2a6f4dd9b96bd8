#include "survey.hpp"

#include <algorithm>
#include <anagura/query/distance.hpp>
#include <vector>

#include "export/features.hpp"

namespace tool {

using namespace anagura;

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
        DistanceMap steps;
        steps.secrets_shut = !knows_secrets;
        steps.travel = Travel::from_sources;
        steps.compute(floor, start->at);
        std::optional<int> nearest;
        lost_exit.reset();
        for (const Marker& exit : exits) {
            if (!steps.reaches(exit.at)) {
                lost_exit = exit.id;
            } else {
                nearest = std::min(nearest.value_or(steps.at(exit.at)), steps.at(exit.at));
            }
        }
        if (!walk) walk = nearest;
        if (!lost_exit) return;
    }
}

}  // namespace tool
