#pragma once

// Wide roads. Wherever an NxN body fits is one cell of a narrower map; ordinary roads connect that
// map; and each of its road cells is then carved as a whole body.

#include "../core/setting.hpp"
#include "../dungeon.hpp"

namespace anagura {
namespace detail {

inline constexpr Setting road_width_setting{
    "width",
    {1, max_side},
    "A road's width. A square body this wide can reach each chamber that it fits in."};

Result validate_road_width(int width, Size size);
/// The map on which roads one cell wide stand for those `width` wide.
Dungeon& narrowed(Dungeon& dungeon, int width);
/// Carries its roads over, and connects whatever is left.
Result widen(Dungeon& dungeon, int width);

}  // namespace detail

/// Runs `dig(Dungeon&)`, which digs roads one cell wide, so that its roads come out `width` wide.
/// Then connects whatever is left.
template <class Dig>
Result dig_at_width(Dungeon& dungeon, int width, Dig&& dig) {
    dig(detail::narrowed(dungeon, width));
    return detail::widen(dungeon, width);
}

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "width.ipp"
#endif
