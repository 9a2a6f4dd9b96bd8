#pragma once

#include "../core/groups.hpp"
#include "../core/linkage.hpp"
#include "spans.hpp"

namespace anagura {
namespace detail::doors {

struct Spans : Buffer<Rect> {};

inline void hang_door(Dungeon& dungeon, const BitGrid& markers, Rect cells) {
    if (markers.any(cells) || !dungeon.can_carve(cells) || !may_be_a_door(dungeon, cells)) return;
    for_each_cell(cells, [&](Point cell) { dungeon.add_door(cell); });
}

/// Edition 1 gave a wide road no door.
inline void hang_wide_doors(const Doors& rules, Dungeon& dungeon, const FinishPlanes& planes,
                            Rng& rng) {
    const int road_width = workshop(dungeon).road_width;
    if (road_width == 0 || rules.chance == 0 || !retries(dungeon).minds_faults()) return;
    Buffer<Rect>& spans = dungeon.scratch<Spans>();
    list_spans(planes.open, &planes.rooms, dungeon.size(), widest_span, spans);
    for (const Rect span : spans) {
        if (planes.rooms.any(span) || holds(dungeon, span, Tile::door) ||
            !is_wide_entrance(dungeon, span))
            continue;
        if (road_width > 1 ? !retries(dungeon).repairs_every_layout()
                           : !retries(dungeon).repairs_fault())
            return;
        if (rng.chance(rules.chance)) hang_door(dungeon, planes.markers, span);
    }
}

}  // namespace detail::doors

ANAGURA_DETAIL_BODY void Doors::operator()(Dungeon& dungeon, Rng& rng) const {
    using namespace detail::doors;
    const Size size = dungeon.size();
    auto& planes = dungeon.scratch<detail::FinishPlanes>();
    detail::read_walkable(dungeon, planes.open);
    detail::read_tiles<Tile::room_floor>(dungeon, planes.rooms);
    detail::read_markers(dungeon, planes.markers);
    detail::Word wide_entrances = 0;
    detail::for_each_strip(size, [&](detail::Strip strip) {
        const detail::Around rooms(planes.rooms, size, strip);
        const detail::Around open(planes.open, size, strip);
        const detail::Word at_rooms = open.here & rooms.any() & ~rooms.here;
        wide_entrances |= at_rooms & ~open.gaps();
        strip.for_each(at_rooms & open.gaps(), [&](Point cell) {
            // Rolled first, so that a marker elsewhere moves no other door.
            if (rng.chance(chance)) hang_door(dungeon, planes.markers, detail::rect_at(cell));
        });
    });
    detail::restart_list(dungeon.scratch<Spans>(), 0, size);
    if (wide_entrances != 0) hang_wide_doors(*this, dungeon, planes, rng);
}

}  // namespace anagura
