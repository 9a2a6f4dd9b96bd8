#pragma once

#include "../build/step.hpp"

namespace anagura {

/// Turns each wall with no walkable cell among its eight neighbours into `none`. Floor that is
/// carved later gets its wall back.
struct TrimWalls {
    static constexpr const char* name = "trim_walls";
    static constexpr Order order{};

    void operator()(Dungeon& dungeon, Rng& /*rng*/) const { dungeon.trim_walls(); }
};

}  // namespace anagura
