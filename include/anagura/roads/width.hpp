#pragma once

// Wide roads. Wherever an NxN body fits is one cell of a narrower map; ordinary roads connect that
// map; and each of its road cells is then carved as a whole body.

#include "../build/connect.hpp"
#include "../core/setting.hpp"
#include "../dungeon.hpp"
#include "body_map.hpp"

namespace anagura {
namespace detail {

inline constexpr Setting road_width_setting{
    "width",
    {1, max_side},
    "A road's width. A square body this wide can reach each chamber that it fits in."};

inline Result validate_road_width(int width, Size size) {
    if (width == 1 || width <= detail::lesser(size.width, size.height) - 2) return {};
    return Result::failure(Error::does_not_fit, "width", "{} does not fit a {}x{} map", width,
                           size.width, size.height);
}

}  // namespace detail

/// Runs `dig(Dungeon&)`, which digs roads one cell wide, so that its roads come out `width` wide.
/// Then connects whatever is left.
template <class Dig>
Result dig_at_width(Dungeon& dungeon, int width, Dig&& dig) {
    if (width == 1) {
        dig(dungeon);
        return connect_all(dungeon);
    }
    auto& bodies = dungeon.scratch<detail::BodyMap>();
    Dungeon& narrow = bodies.narrow_from(dungeon, width);
    dig(narrow);
    if (!connect_all(narrow)) {
        return Result::failure(Error::unlucky, "width",
                               "kept-out cells leave no way for a road {} wide", width);
    }
    bodies.widen_into(dungeon);
    return connect_all(dungeon);
}

}  // namespace anagura
