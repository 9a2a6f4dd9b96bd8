#include "picture.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "names.hpp"

namespace tool {
namespace {

using namespace anagura;

constexpr int art_side = 8;

/// The sprites side by side. `#` is a sprite's own colour and `.` is its shade.
constexpr std::array<std::string_view, art_side> art{
    // none   wall     road     room     door     start    exit     lock     key      spawn
    "######## ######## ######## #######. ........ ######## ######## ######## ........ ........",
    "######## ######## #.###### #######. .######. ###..### ###..### ###..### ........ ..####..",
    "######## ######## ######## #######. .######. ##....## ###..### ##....## ###..... .######.",
    "######## ######## ######## #######. .######. #......# ###..### ##....## #.###### .#.##.#.",
    "######## ######## ######## #######. .####.#. ###..### #......# ###..### #.###### .######.",
    "######## ######## ######.# #######. .######. ###..### ##....## ###..### ###..#.# .######.",
    "######## ######## ###.#### #######. .######. ###..### ###..### ###..### ........ .#.##.#.",
    "######## ######## ######## ........ ........ ######## ######## ######## ........ ........"};

struct Ink {
    Rgb colour;
    Rgb shade;
};

constexpr Rgb room_floor{226, 214, 184};
constexpr Rgb white{255, 255, 255};
constexpr Rgb night{14, 14, 20};

/// A lock and its key share one.
constexpr std::array<Rgb, 6> lock_colours{
    {{214, 140, 0}, {40, 100, 220}, {200, 60, 170}, {0, 150, 160}, {120, 150, 0}, {235, 90, 30}}};

constexpr std::array<Ink, sprite_names.size()> inks{{{night, night},
                                                     {{46, 50, 66}, {46, 50, 66}},
                                                     {{160, 144, 116}, {146, 130, 104}},
                                                     {room_floor, {212, 199, 168}},
                                                     {{168, 96, 40}, {96, 52, 22}},
                                                     {{30, 150, 70}, white},
                                                     {{205, 40, 50}, white},
                                                     {lock_colours[0], night},
                                                     {lock_colours[0], room_floor},
                                                     {{112, 72, 160}, room_floor}}};

Ink ink_of(const Marker& marker) {
    Ink ink = inks[sprite_of(marker.kind)];
    if (marker.kind == MarkerKind::lock || marker.kind == MarkerKind::key) {
        ink.colour = lock_colours[static_cast<unsigned>(marker.id) % lock_colours.size()];
    }
    return ink;
}

/// Fills a square. One too small for the drawing is plain colour.
void draw_sprite(std::size_t sprite, Ink ink, GridView<Rgb> square) {
    const int side = square.width();
    for (int y = 0; y < side; ++y) {
        const char* line =
            art[static_cast<std::size_t>(y * art_side / side)].data() + sprite * (art_side + 1);
        for (int x = 0; x < side; ++x) {
            const bool shaded = side >= art_side && line[x * art_side / side] == '.';
            square.row(y)[x] = shaded ? ink.shade : ink.colour;
        }
    }
}

Picture draw_sprites(int side) {
    Picture strip({side * static_cast<int>(inks.size()), side});
    for (std::size_t sprite = 0; sprite < inks.size(); ++sprite) {
        draw_sprite(sprite, inks[sprite],
                    strip.view().part({static_cast<int>(sprite) * side, 0, side, side}));
    }
    return strip;
}

}  // namespace

void draw_map(const Floor& floor, int scale, GridView<Rgb> target) {
    const Picture sprites = draw_sprites(scale);
    const auto [width, height] = floor.size();
    for (int y = 0; y < height * scale; ++y) {
        const Tile* tiles = floor.tiles().row(y / scale);
        const Rgb* line = sprites.row(y % scale);
        Rgb* next = target.row(y);
        for (int x = 0; x < width; ++x) {
            next = std::copy_n(line + static_cast<int>(sprite_of(tiles[x])) * scale, scale, next);
        }
    }
    for (const Marker& marker : floor.markers()) {
        draw_sprite(sprite_of(marker.kind), ink_of(marker),
                    target.part({marker.at.x * scale, marker.at.y * scale, scale, scale}));
    }
}

Picture draw_tileset() { return draw_sprites(tile_pixels); }

}  // namespace tool
