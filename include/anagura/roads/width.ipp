#pragma once

#include "../build/connect.hpp"
#include "../core/linkage.hpp"
#include "body_map.hpp"

namespace anagura::detail {

ANAGURA_DETAIL_BODY Result validate_road_width(int width, Size size) {
    if (width == 1 || width <= lesser(size.width, size.height) - 2) return {};
    return Result::failure(Error::does_not_fit, "width", "{} does not fit a {}x{} map", width,
                           size.width, size.height);
}

ANAGURA_DETAIL_BODY Dungeon& narrowed(Dungeon& dungeon, int width) {
    return width == 1 ? dungeon : dungeon.scratch<BodyMap>().narrow_from(dungeon, width);
}

ANAGURA_DETAIL_BODY Result widen(Dungeon& dungeon, int width) {
    if (width == 1) return connect_all(dungeon);
    auto& bodies = dungeon.scratch<BodyMap>();
    if (!connect_all(bodies.narrow())) {
        return Result::failure(Error::unlucky, "width",
                               "kept-out cells leave no way for a road {} wide", width);
    }
    bodies.widen_into(dungeon);
    return connect_all(dungeon);
}

}  // namespace anagura::detail
