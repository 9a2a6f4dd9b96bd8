#pragma once

#include <anagura/floor/access.hpp>
#include <anagura/save.hpp>
#include <array>
#include <map>
#include <string>
#include <string_view>

#include "support/catch.hpp"

// w water, s shallows, b bridge, l lava, c chasm, o the designer's own, $ a shop, v a vault.
inline constexpr std::array<std::string_view, 16> furnished_rows{
    "########################################", "#......#####......sswwwss.....###$$$$$$#",
    "#......,,,,,.....sswwwwwss....,,,$$$$$$#", "#......,,,,,.....bbbbbbbbb....,,,$$$$$$#",
    "#......#####.....sswwwwss.....,,,$$$$$$#", "#......#####......swwwss......###$$$$$$#",
    "###,##########,####wwww###,#########,###", "###,##########,#####www###,#########,###",
    "###,##########,###########,#########,###", "#vvvvv###...........####.........##....#",
    "#vvvvv###..lllblll..,,,,..cccc...,,.oo.#", "#vvvvv###.llllbllll.,,,,.cccccc..##.oo.#",
    "#vvvvv###..lllbll...####..cccc...##....#", "#vvvvv###...........####.........##....#",
    "#########...........####.........#######", "########################################"};

/// A floor with one of everything. `words` names a terrain, a role, a room, a marker, a drawing
/// and the plan.
inline anagura::Floor furnished_floor(const std::string& words) {
    using namespace anagura;
    Floor floor({40, 16});
    const Name own = floor.add_name(words);
    const auto terrain = [&](const char* name, bool blocks) {
        return floor.add_terrain({floor.add_name(name), blocks});
    };
    const std::map<char, int> terrains{
        {'w', terrain("water", true)},   {'s', terrain("shallows", false)},
        {'b', terrain("bridge", false)}, {'l', terrain("lava", true)},
        {'c', terrain("chasm", true)},   {'o', floor.add_terrain({own, true})}};
    const std::map<char, int> zones{{'$', floor.add_zone({floor.add_name("shop")})},
                                    {'v', floor.add_zone({own, own, true})}};
    Point cell;
    for (const std::string_view row : furnished_rows) {
        for (const char glyph : row) {
            if (glyph != '#') floor.dig(cell, glyph == ',' ? Tile::floor : Tile::room_floor);
            if (terrains.count(glyph) > 0) floor.set_terrain(cell, terrains.at(glyph));
            if (zones.count(glyph) > 0) floor.set_zone(cell, zones.at(glyph));
            ++cell.x;
        }
        cell = {0, cell.y + 1};
    }
    for (const Doorway& door :
         {Doorway{DoorKind::door, {7, 2, 1, 2}}, Doorway{DoorKind::lock, {32, 2, 1, 3}, 1},
          Doorway{DoorKind::secret, {3, 6, 1, 1}},
          Doorway{DoorKind::one_way, {14, 6, 1, 1}, 0, {0, 1}},
          Doorway{DoorKind::one_way, {26, 8, 1, 1}, 0, {0, -1}},
          Doorway{DoorKind::one_way, {20, 10, 1, 2}, 0, {1, 0}},
          Doorway{DoorKind::one_way, {33, 10, 1, 1}, 0, {-1, 0}}}) {
        REQUIRE(floor.add_doorway(door));
    }
    for (const Marker& marker :
         {Marker{MarkerKind::start, {2, 2}}, Marker{MarkerKind::exit, {28, 2}},
          Marker{MarkerKind::exit, {2, 10}, 1}, Marker{MarkerKind::key, {18, 1}, 1},
          Marker{MarkerKind::spawn, {35, 3}, 0, floor.add_name("rat")},
          Marker{MarkerKind::spawn, {4, 12}, 0, own}}) {
        REQUIRE(floor.add_marker(marker));
    }
    detail::FloorAccess::annex(floor).drawings.push_back({2, own, {0, 8, 7, 7}, 3, true});
    detail::FloorAccess::set_plan(floor, words);
    return floor;
}

inline std::string saved(const anagura::Floor& floor) {
    const std::vector<std::uint8_t> bytes = save(floor);
    return {bytes.begin(), bytes.end()};
}
