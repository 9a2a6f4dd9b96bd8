#pragma once

#include "floor.ipp"

namespace anagura::c {

template <class Edit>
int32_t edit_floor(anagura_floor* floor, const Edit& edit) {
    if (any_null(floor)) return ANAGURA_NULL_POINTER;
    return guarded([&] { return static_cast<int32_t>(edit(floor->dungeon)); });
}

template <class Kinds>
bool is_index_or_none(int32_t index, const Kinds& kinds) {
    return index == ANAGURA_NONE || is_below(index, kinds.size());
}

extern "C" {

ANAGURA_API int32_t anagura_floor_dig(anagura_floor* floor, int32_t x, int32_t y, int32_t tile) {
    return edit_floor(floor, [&](Floor& edited) -> int32_t {
        if (tile < ANAGURA_TILE_ROAD || tile > ANAGURA_TILE_DOOR) return ANAGURA_BAD_ARGUMENT;
        return edited.dig(cell_at(x, y), static_cast<Tile>(tile));
    });
}

ANAGURA_API int32_t anagura_floor_build_wall(anagura_floor* floor, int32_t x, int32_t y) {
    return edit_floor(floor, [&](Floor& edited) { return edited.build_wall(cell_at(x, y)); });
}

ANAGURA_API int32_t anagura_floor_open_lock(anagura_floor* floor, int32_t x, int32_t y) {
    return edit_floor(floor, [&](Floor& edited) { return edited.open_lock(cell_at(x, y)); });
}

ANAGURA_API int32_t anagura_floor_reveal(anagura_floor* floor, int32_t x, int32_t y) {
    return edit_floor(floor, [&](Floor& edited) { return edited.reveal(cell_at(x, y)); });
}

ANAGURA_API int32_t anagura_floor_add_marker(anagura_floor* floor, const anagura_marker* marker) {
    if (any_null(marker)) return ANAGURA_NULL_POINTER;
    return edit_floor(floor, [&](Floor& edited) -> int32_t {
        const auto [kind, x, y, id, name] = *marker;
        if (!is_up_to(kind, ANAGURA_MARKER_SPAWN) || !has_name(edited, name))
            return ANAGURA_BAD_ARGUMENT;
        return edited.add_marker(
            {static_cast<MarkerKind>(kind), cell_at(x, y), id, static_cast<Name>(name)});
    });
}

ANAGURA_API int32_t anagura_floor_remove_marker(anagura_floor* floor, int32_t x, int32_t y) {
    return edit_floor(floor, [&](Floor& edited) { return edited.remove_marker(cell_at(x, y)); });
}

ANAGURA_API int32_t anagura_floor_add_doorway(anagura_floor* floor,
                                              const anagura_doorway* doorway) {
    if (any_null(doorway)) return ANAGURA_NULL_POINTER;
    return edit_floor(floor, [&](Floor& edited) -> int32_t {
        const auto [kind, x, y, width, height, id, dx, dy] = *doorway;
        const auto is_side = [](int32_t side) { return side >= 1 && side <= max_side; };
        if (!is_up_to(kind, ANAGURA_DOOR_ONE_WAY) || !is_side(width) || !is_side(height))
            return ANAGURA_BAD_ARGUMENT;
        const Rect cells = detail::rect_at(cell_at(x, y), Size{width, height});
        return edited.add_doorway({static_cast<DoorKind>(kind), cells, id, {dx, dy}});
    });
}

ANAGURA_API int32_t anagura_floor_set_terrain(anagura_floor* floor, int32_t x, int32_t y,
                                              int32_t index) {
    return edit_floor(floor, [&](Floor& edited) -> int32_t {
        if (!is_index_or_none(index, edited.terrains())) return ANAGURA_BAD_ARGUMENT;
        return edited.set_terrain(cell_at(x, y), index);
    });
}

ANAGURA_API int32_t anagura_floor_set_zone(anagura_floor* floor, int32_t x, int32_t y,
                                           int32_t index) {
    return edit_floor(floor, [&](Floor& edited) -> int32_t {
        if (!is_index_or_none(index, edited.zones())) return ANAGURA_BAD_ARGUMENT;
        return edited.set_zone(cell_at(x, y), index);
    });
}

ANAGURA_API int32_t anagura_floor_add_name(anagura_floor* floor, const char* words) {
    if (any_null(words)) return ANAGURA_NULL_POINTER;
    if (!is_utf8(words)) return ANAGURA_BAD_UTF8;
    return edit_floor(floor, [&](Floor& edited) { return edited.add_name(words); });
}

ANAGURA_API int32_t anagura_floor_add_terrain(anagura_floor* floor,
                                              const anagura_terrain* terrain) {
    if (any_null(terrain)) return ANAGURA_NULL_POINTER;
    return edit_floor(floor, [&](Floor& edited) -> int32_t {
        if (!has_name(edited, terrain->name)) return ANAGURA_BAD_ARGUMENT;
        return edited.add_terrain({static_cast<Name>(terrain->name), terrain->blocks != 0});
    });
}

ANAGURA_API int32_t anagura_floor_add_zone(anagura_floor* floor, const anagura_zone* zone) {
    if (any_null(zone)) return ANAGURA_NULL_POINTER;
    return edit_floor(floor, [&](Floor& edited) -> int32_t {
        const auto [role, name, reserved] = *zone;
        if (!has_name(edited, role) || !has_name(edited, name)) return ANAGURA_BAD_ARGUMENT;
        return edited.add_zone({static_cast<Name>(role), static_cast<Name>(name), reserved != 0});
    });
}

ANAGURA_API int32_t anagura_floor_reset(anagura_floor* floor, int32_t width, int32_t height,
                                        anagura_error* error) {
    return reported(error, [&]() -> Outcome {
        if (any_null(floor)) return ANAGURA_NULL_POINTER;
        Result result = detail::validate_size({width, height});
        if (result) static_cast<Floor&>(floor->dungeon) = Floor(Size{width, height});
        return result;
    });
}

ANAGURA_API int32_t anagura_floor_copy(anagura_floor* floor, const anagura_floor* from) {
    if (any_null(from)) return ANAGURA_NULL_POINTER;
    return edit_floor(floor, [&](Floor& edited) {
        // Whole before it is assigned, so that running out of memory changes nothing.
        edited = Floor(static_cast<const Floor&>(from->dungeon));
        return ANAGURA_OK;
    });
}

ANAGURA_API int32_t anagura_floor_load(anagura_floor* floor, const uint8_t* bytes, int32_t count,
                                       anagura_error* error) {
    return reported(error, [&]() -> Outcome {
        if (any_null(floor)) return ANAGURA_NULL_POINTER;
        if (const int32_t fault = check_array(bytes, count)) return fault;
        return load(floor->dungeon, bytes, to_size(count));
    });
}

}  // extern "C"
}  // namespace anagura::c
