#pragma once

#include "../build/step.hpp"

namespace anagura {

/// Marks cells that no later step may carve: the outside of a round tower, or a lake that the game
/// placed. They stay wall. It goes before the rooms.
struct KeepOut {
    /// As large as the map, and true where a cell is kept out. It is borrowed, so it must outlive
    /// the call to `generate`. Left alone, no cell is kept out.
    GridView<const bool> mask{};

    static constexpr const char* name = "keep_out";
    static constexpr Order order{Stage::ground, Stage::ground};

    [[nodiscard]] Result validate(Size size) const;
    Result operator()(Dungeon& dungeon, Rng& rng) const;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "keep_out.ipp"
#endif
