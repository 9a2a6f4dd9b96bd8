#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "inks.hpp"
#include "names.hpp"

namespace tool {

inline constexpr int art_side = 8;

/// The sprites side by side. `#` is a sprite's own colour and `.` is its shade.
inline constexpr std::array<std::string_view, art_side> art{
    // none   wall     road     room     door     start    exit     lock     key      spawn
    "######## ######## ######## #######. ........ ######## ######## ######## ........ ........",
    "######## ######## #.###### #######. .######. ###..### ###..### ###..### ........ ..####..",
    "######## ######## ######## #######. .######. ##....## ###..### ##....## ###..... .######.",
    "######## ######## ######## #######. .######. #......# ###..### ##....## #.###### .#.##.#.",
    "######## ######## ######## #######. .####.#. ###..### #......# ###..### #.###### .######.",
    "######## ######## ######.# #######. .######. ###..### ##....## ###..### ###..#.# .######.",
    "######## ######## ###.#### #######. .######. ###..### ###..### ###..### ........ .#.##.#.",
    "######## ######## ######## ........ ........ ######## ######## ######## ........ ........"};

inline constexpr std::array<std::string_view, art_side> door_art{
    // clang-format off
    // secret north    east     south    west
    "######## ######## ######## ######## ########",
    "##....## ######## ##..#### ######## ####..##",
    "##.##### ###..### ##...### #......# ###...##",
    "##....## ##....## ##....## #......# ##....##",
    "#####.## #......# ##....## ##....## ##....##",
    "#####.## #......# ##...### ###..### ###...##",
    "##....## ######## ##..#### ######## ####..##",
    "######## ######## ######## ######## ########"};
// clang-format on

/// In the order of Texture. The last is for a bridge that runs north and south.
inline constexpr std::array<std::string_view, art_side> terrain_art{
    // clang-format off
    // waves  ripples  specks   hatching planks   planks
    "######## ######## ######## .###.### ###.###. ########",
    "#..##### ######## #.###### ###.###. ###.###. ########",
    ".##.#### #..##### ######## ##.###.# ###.###. ########",
    "######## ######## ######.# #.###.## ###.###. ........",
    "######## ######## ######## .###.### ###.###. ########",
    "#####..# ######## ######## ###.###. ###.###. ########",
    "####.##. #####..# ###.#### ##.###.# ###.###. ########",
    "######## ######## ######## #.###.## ###.###. ........"};
// clang-format on

struct Sprite {
    const std::array<std::string_view, art_side>& sheet;
    std::size_t place;
    Ink ink;

    [[nodiscard]] Rgb at(int x, int y) const {
        const char* line = sheet[static_cast<std::size_t>(y)].data() + place * (art_side + 1);
        return line[x] == '.' ? ink.shade : ink.colour;
    }
};

inline constexpr Ink secret_ink{{150, 40, 120}, {255, 214, 240}};
/// Unlike the stairs, which have arrows too.
inline constexpr Ink one_way_ink{{120, 64, 26}, {255, 232, 96}};
inline constexpr int role_tint = 24;  // Percent.

/// A lock and its key share one.
inline constexpr std::array<Rgb, 6> lock_colours{
    {{214, 140, 0}, {40, 100, 220}, {200, 60, 170}, {0, 150, 160}, {120, 150, 0}, {235, 90, 30}}};

inline constexpr std::array<Ink, sprite_names.size()> inks{{{night, night},
                                                            {{46, 50, 66}, {46, 50, 66}},
                                                            {{160, 144, 116}, {146, 130, 104}},
                                                            {room_floor, {212, 199, 168}},
                                                            {{168, 96, 40}, {96, 52, 22}},
                                                            {{30, 150, 70}, white},
                                                            {{205, 40, 50}, white},
                                                            {lock_colours[0], night},
                                                            {lock_colours[0], room_floor},
                                                            {{112, 72, 160}, room_floor}}};

}  // namespace tool
