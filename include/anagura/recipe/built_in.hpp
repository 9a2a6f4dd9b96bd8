#pragma once

#include "../finish/all.hpp"
#include "../roads/all.hpp"
#include "../rooms/all.hpp"
#include "any_step.hpp"

namespace anagura {

/// Every policy of the library, default-made. Copy the list to add a game's own.
inline const StepKinds& built_in_steps() {
    static const StepKinds kinds{
        {RoomScatter{}, "RoomScatter", "Rooms stamped at random over the whole map."},
        {RoomLattice{}, "RoomLattice", "Rooms in rows, each with a wall of its own."},
        {RoadCarver{}, "RoadCarver", "L-shaped roads from the rooms toward meet points."},
        {TrimWalls{}, "TrimWalls", "Removes the walls that no floor touches."},
    };
    return kinds;
}

/// The steps of a floor that names none.
inline constexpr const char* default_steps = "scatter roads";

}  // namespace anagura
