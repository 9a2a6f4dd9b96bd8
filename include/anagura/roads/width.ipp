#pragma once

#include "../build/connect.hpp"
#include "../core/linkage.hpp"
#include "body_map.hpp"
#include "drawn_bodies.hpp"

namespace anagura::detail {

ANAGURA_DETAIL_BODY Result validate_road_width(int width, Size size) {
    if (width == 1 || width <= lesser(size.width, size.height) - 2) return {};
    return Result::failure(Error::does_not_fit, "width", "{} does not fit a {}x{} map", width,
                           size.width, size.height);
}

ANAGURA_DETAIL_BODY Dungeon& narrowed(Dungeon& dungeon, int width) {
    return width == 1 ? dungeon : dungeon.scratch<BodyMap>().narrow_from(dungeon, width);
}

/// The roads so far have kept off the drawings, and so would enter them one cell wide.
inline Result enter_drawings(Dungeon& dungeon, BodyMap& bodies, int width) {
    // Even on a seed that has none of its drawings, so that later floors find the memory there.
    if (!workshop(dungeon).may_have_drawings() || !retries(dungeon).minds_faults()) return {};
    auto& drawn = dungeon.scratch<DrawnBodies>();
    if (!drawn.any_cut_off(dungeon, width) || !retries(dungeon).repairs_fault()) return {};
    if (!connect_all(bodies.narrow_to(dungeon, width, drawn.allowed())) &&
        retries(dungeon).holds_out_for(Wish::clean_roads)) {
        return Result::failure(Error::unlucky, "width", "no road {} wide reaches a drawing", width);
    }
    bodies.widen_into(dungeon);
    return {};
}

ANAGURA_DETAIL_BODY Result widen(Dungeon& dungeon, int width) {
    if (width == 1) return connect_all(dungeon);
    auto& bodies = dungeon.scratch<BodyMap>();
    if (!connect_all(bodies.narrow())) {
        return Result::failure(Error::unlucky, "width",
                               "kept-out cells leave no way for a road {} wide", width);
    }
    bodies.widen_into(dungeon);
    const Result result = enter_drawings(dungeon, bodies, width);
    return result ? connect_all(dungeon) : result;
}

}  // namespace anagura::detail
