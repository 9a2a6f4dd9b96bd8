#pragma once

// The crawl in an SDL window.

#include <SDL.h>

#include <string>

#include "crawl.hpp"

namespace crawl {

inline constexpr int cell_pixels = 16;
inline constexpr Size screen_cells{60, 40};
/// The view follows the hero.
inline constexpr Point hero_on_screen{screen_cells.width / 2, screen_cells.height / 2};

inline void draw(SDL_Renderer* renderer, const Game& game) {
    const Point corner = hero_on_screen - game.hero;
    const auto box = [&](Point cell, Rect part, SDL_Color colour) {
        const Point at = cell * cell_pixels;
        const SDL_Rect pixels{at.x + part.x, at.y + part.y, part.width, part.height};
        SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderFillRect(renderer, &pixels);
    };
    const auto sprite = [&](Point cell, std::initializer_list<Rect> parts, SDL_Color colour) {
        for (const Rect part : parts) box(cell, part, colour);
    };
    constexpr Rect whole{0, 0, cell_pixels, cell_pixels};
    constexpr SDL_Color night{13, 16, 23, 255}, stone{140, 155, 190, 255}, red{225, 60, 85, 255};
    constexpr SDL_Color metals[]{{235, 165, 0, 255}, {40, 150, 240, 255}, {165, 95, 240, 255}};
    constexpr auto ground = Palette<SDL_Color>({45, 53, 72, 255}, {238, 226, 200, 255})
                                .with(Tile::floor, {176, 154, 116, 255})
                                .with(Tile::door, {150, 85, 45, 255});
    const std::initializer_list<Rect> key{{2, 5, 5, 6}, {7, 7, 7, 2}, {11, 9, 2, 3}};

    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    box({}, {0, 0, screen_cells.width * cell_pixels, screen_cells.height * cell_pixels}, night);
    paint(game.dungeon, [&](Point cell, Tile tile) {
        if (!game.seen[cell]) return;
        box(corner + cell, whole, ground[tile]);
        // A wall has a face on each side where its mask has no wall: north, east, south, west.
        constexpr Rect faces[]{{0, 0, 16, 3}, {13, 0, 3, 16}, {0, 10, 16, 6}, {0, 0, 3, 16}};
        const int mask = tile == Tile::wall ? wall_mask4(game.dungeon, cell) : 15;
        for (std::size_t side = 0; side < 4; ++side) {
            if ((mask >> side & 1) != 0 || !game.seen[cell + cardinals[side]]) continue;
            box(corner + cell, faces[side], stone);
        }
        if (!game.lit[cell]) box(corner + cell, whole, {night.r, night.g, night.b, 150});
    });

    for (const Marker& marker : game.dungeon.markers()) {
        if (!game.seen[marker.at]) continue;
        const Point at = corner + marker.at;
        const SDL_Color metal = metals[marker.id % 3];
        if (marker.kind == MarkerKind::exit) {
            sprite(at, {{1, 2, 14, 3}, {4, 7, 11, 3}, {7, 12, 8, 3}}, {20, 140, 80, 255});
        } else if (marker.kind == MarkerKind::lock && !game.is_open(marker.at)) {
            box(at, whole, metal);
            sprite(at, {{6, 4, 4, 4}, {7, 8, 2, 4}}, night);
        } else if (marker.kind == MarkerKind::key) {
            sprite(game.keys[Game::slot(marker)] ? Point{full_health + 2 + marker.id, 0} : at, key,
                   metal);
        }
    }
    for (const Monster& monster : game.monsters) {
        if (!game.lit[monster.at]) continue;
        sprite(corner + monster.at, {{4, 3, 8, 3}, {2, 6, 12, 8}},
               monster.health > 2 ? metals[2] : red);
        if (monster.awake) sprite(corner + monster.at, {{5, 7, 2, 3}, {9, 7, 2, 3}}, night);
    }
    sprite(corner + game.hero, {{5, 1, 6, 5}, {2, 7, 12, 3}, {5, 10, 2, 5}, {9, 10, 2, 5}},
           {25, 70, 200, 255});
    for (int heart = 0; heart < game.health; ++heart) box({heart + 1, 0}, whole.grown(-3), red);
}

inline std::string title(const Game& game) {
    if (game.won) return "You found the way out!";
    return "Floor " + std::to_string(game.floor) + ": " + game.table.find(game.floor)->note;
}

/// The arrow keys walk and strike, and the space bar waits.
inline Result press(Game& game, SDL_Keycode key) {
    constexpr SDL_Keycode arrows[]{SDLK_UP, SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT};
    for (std::size_t way = 0; way < cardinals.size(); ++way) {
        if (key == arrows[way]) return game.play(cardinals[way]);
    }
    return key == SDLK_SPACE ? game.play({}) : Result();
}

}  // namespace crawl
