#pragma once

#include "fuzz.hpp"

namespace fuzz {

/// The drawings of a Prefabs step. Any that is accepted must give a sound floor.
inline void drawing(std::string_view input) {
    using namespace anagura;
    Prefabs prefabs{std::string(input)};
    prefabs.turn = prefabs.mirror = true;
    Recipe recipe(Size{36, 30}, prefabs, RoomScatter{}, RoadCarver{}, Doors{}, Stairs{});
    if (const Result result = recipe.validate(); !result) {
        require_one_short_line(result);
        require(result.step() == "prefabs", "the wrong step is blamed in " + result.message());
        return;
    }
    require_sound_floor(recipe);
}

}  // namespace fuzz
