#pragma once

#include "../build/step.hpp"
#include "width.hpp"

namespace anagura {

/// Short roads between neighbouring rooms, and no more than it takes to connect them. Follow it
/// with Loops for a choice of ways.
struct RoadTree {
    int width = 1;

    static constexpr const char* name = "road_tree";
    static constexpr Order order{Stage::roads, Stage::roads};

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(detail::road_width_setting, self.width);
    }

    [[nodiscard]] Result validate(Size size) const;
    Result operator()(Dungeon& dungeon, Rng& rng) const;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "tree.ipp"
#endif
