#pragma once

#include "../build/open_room.hpp"
#include "../core/linkage.hpp"

namespace anagura {
namespace detail {

inline bool add_shaped_room(Dungeon& dungeon, const Outline& outline, Fit fit) {
    const auto covers = [&](Point cell) { return outline.covers(cell); };
    if (!open_shape(workshop(dungeon).links, outline.bounds, covers, fit)) return false;
    dungeon.record_room({outline.bounds, outline.bounds.centre()});
    return true;
}

}  // namespace detail

ANAGURA_DETAIL_BODY Result Shapes::validate() const {
    if (rectangle > 0 || !only_rectangles()) return {};
    return Result::failure(Error::bad_setting, "rectangle", "every shape has a weight of 0");
}

ANAGURA_DETAIL_HOT_BODY bool add_room(Dungeon& dungeon, const Outline& outline, Fit fit) {
    if (outline.shape == Shape::rectangle) return dungeon.add_room(outline.bounds, fit);
    return detail::add_shaped_room(dungeon, outline, fit);
}

}  // namespace anagura
