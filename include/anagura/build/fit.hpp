#pragma once

namespace anagura {

/// What a new room may touch.
struct Fit {
    bool overlap = true;  ///< False keeps a wall between the room and all other floor.
    int min_regions = 0;  ///< Refuses a room that would leave fewer separate regions than this.
};

}  // namespace anagura
