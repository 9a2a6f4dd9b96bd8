#pragma once

// The numbers that make up each item of a saved floor. One `transfer` serves both ways: it is given
// a copy of the item to write, or a blank one to fill. Each starts from where the item before it
// stood, so that most numbers are small.

#include <climits>
#include <cstdint>

#include "../bits/bit_stream.hpp"
#include "../core/setting.hpp"
#include "annex.hpp"

namespace anagura::detail::save_format {

/// A number from 0 to `most`, of any integer or enum type.
template <class T>
void transfer_number(BitWriter& out, T& value, T /*most*/) {
    out.number(static_cast<Word>(value));
}
template <class T>
void transfer_number(BitReader& in, T& value, T most) {
    const Word number = in.number();
    if (in.require(number <= static_cast<Word>(most))) value = static_cast<T>(number);
}

/// Any int, as its distance from `base`: 0, -1, 1, -2 and so on count as 0, 1, 2, 3.
inline void transfer_offset(BitWriter& out, int& value, int base) {
    const std::int64_t offset = std::int64_t{value} - base;
    out.number(static_cast<Word>(offset < 0 ? -2 * offset - 1 : 2 * offset));
}
inline void transfer_offset(BitReader& in, int& value, int base) {
    const auto number = static_cast<std::int64_t>(in.number());
    const std::int64_t sum = base + (number % 2 == 0 ? number / 2 : -(number + 1) / 2);
    if (in.require(sum >= INT_MIN && sum <= INT_MAX)) value = static_cast<int>(sum);
}

template <class Stream>
void transfer_name(Stream& stream, Name& name) {
    transfer_number(stream, name, static_cast<Name>(UINT32_MAX));
}

template <class Stream>
void transfer(Stream& stream, Point& cell, Point before) {
    transfer_offset(stream, cell.x, before.x);
    transfer_offset(stream, cell.y, before.y);
}

template <class Stream>
void transfer(Stream& stream, Rect& area, const Rect& before) {
    transfer_number(stream, area.width, max_side);
    transfer_number(stream, area.height, max_side);
    transfer_offset(stream, area.x, before.x);
    transfer_offset(stream, area.y, before.y);
}

template <class Stream>
void transfer(Stream& stream, Room& room, const Room& before) {
    transfer(stream, room.bounds, before.bounds);
    const Point corner{lesser(room.bounds.x, max_side), lesser(room.bounds.y, max_side)};
    transfer(stream, room.anchor, rect_at(corner, room.bounds.size()).centre());
}

template <class Stream>
void transfer(Stream& stream, Road& road, const Road& before) {
    transfer(stream, road.from, before.from);
    transfer(stream, road.bend, road.from);
    transfer(stream, road.to, road.bend);
    transfer_offset(stream, road.bends, 0);
}

template <class Stream>
void transfer(Stream& stream, Marker& marker, const Marker& before) {
    transfer_number(stream, marker.kind, MarkerKind::spawn);
    transfer(stream, marker.at, before.at);
    transfer_offset(stream, marker.id, before.id);
    transfer_name(stream, marker.name);
}

template <class Stream>
void transfer(Stream& stream, SpecialDoor& door, const SpecialDoor& before) {
    transfer_number(stream, door.kind, DoorKind::one_way);
    transfer(stream, door.at, before.at);
    transfer(stream, door.way, Point{});
}

template <class Stream>
void transfer(Stream& stream, Terrain& terrain, const Terrain& /*before*/) {
    transfer_name(stream, terrain.name);
    transfer_number(stream, terrain.blocks, true);
}

template <class Stream>
void transfer(Stream& stream, Zone& zone, const Zone& /*before*/) {
    transfer_name(stream, zone.role);
    transfer_name(stream, zone.name);
    transfer_number(stream, zone.reserved, true);
}

template <class Stream>
void transfer(Stream& stream, PlacedDrawing& drawing, const PlacedDrawing& before) {
    transfer_offset(stream, drawing.index, before.index);
    transfer_name(stream, drawing.name);
    transfer(stream, drawing.bounds, before.bounds);
    transfer_number(stream, drawing.quarter_turns, 3);
    transfer_number(stream, drawing.mirrored, true);
    transfer_number(stream, drawing.pockets, max_drawing_side * max_drawing_side);
}

}  // namespace anagura::detail::save_format
