#pragma once

#include "../finish/all.hpp"
#include "../roads/all.hpp"
#include "../rooms/all.hpp"
#include "any_step.hpp"

namespace anagura {

/// The library's policies, default-made, but for `KeepOut`, whose mask text cannot give. Copy the
/// list to add a game's own.
inline const StepKinds& built_in_steps() {
    static const StepKinds kinds{
        {RoomScatter{}, "RoomScatter", "Rooms stamped at random over the whole map."},
        {RoomLattice{}, "RoomLattice", "Rooms in rows, each with a wall of its own."},
        {RoomSplit{}, "RoomSplit", "An exact number of separate rooms, by space partitioning."},
        {RoomAccretion{}, "RoomAccretion", "Rooms grown one from another, already connected."},
        {Caves{}, "Caves", "One connected cave, from a cellular automaton."},
        {Prefabs{}, "Prefabs", "Rooms drawn in ASCII, which later steps leave intact."},
        {RoadCarver{}, "RoadCarver", "L-shaped roads from the rooms toward meet points."},
        {RoadTree{}, "RoadTree", "Short roads between neighbouring rooms."},
        {Maze{}, "Maze", "A maze, alone or in the space between rooms."},
        {Loops{}, "Loops", "Extra roads, where they save real walking."},
        {Doors{}, "Doors", "Doors where roads enter chambers."},
        {Stairs{}, "Stairs", "A start and an exit, far apart."},
        {Locks{}, "Locks", "Locked doors at chokepoints, each with a key that can be reached."},
        {Spawns{}, "Spawns", "Places for one kind of monster or item. Repeat it for more kinds."},
        {TrimWalls{}, "TrimWalls", "Removes the walls that no floor touches."},
    };
    return kinds;
}

/// The steps of a floor that names none.
inline constexpr const char* default_steps = "scatter roads doors stairs spawns";

}  // namespace anagura
