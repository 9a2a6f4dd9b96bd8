#pragma once

// The crawl's files and its main loop.

#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>
#include <stdexcept>
#include <string>

#include "csv_table.hpp"
#include "screen.hpp"

namespace crawl {

inline void require(const Result& result) {
    if (!result) throw std::runtime_error("floors.csv: " + result.message());
}

inline FloorTable read_table(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot open " + path);
    const std::string text(std::istreambuf_iterator<char>(file), {});
    FloorTable table;
    require(csv::load_table(table, text));
    return table;
}

/// The whole save is two numbers. The old one stays until the new one is complete.
inline void save(const Game& game, const std::string& path) {
    if (!(std::ofstream(path + ".new") << game.seed << ' ' << game.floor << '\n' << std::flush)) {
        throw std::runtime_error("cannot write " + path);
    }
    std::filesystem::rename(path + ".new", path);
}

/// Starts a run from `seed`, or with none goes on from the save.
inline void start(Game& game, const char* seed, const std::string& save_path) {
    int floor = 1;
    game.seed = seed != nullptr ? typed_seed(seed) : std::random_device()();
    if (std::ifstream file(save_path); file && seed == nullptr) {
        if (!(file >> game.seed >> floor) || game.table.find(floor) == nullptr) {
            throw std::runtime_error(save_path + " is damaged; give a seed to start a new run");
        }
    }
    require(game.enter(floor));
    save(game, save_path);
}

/// Draws and takes keys until the player leaves.
inline void run(Game& game, SDL_Renderer* renderer, const std::string& save_path) {
    for (SDL_Event event{}; event.type != SDL_QUIT; SDL_WaitEvent(&event)) {
        const int floor = game.floor;
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE) return;
        if (event.type == SDL_KEYDOWN) require(press(game, event.key.keysym.sym));
        if (game.floor != floor) save(game, save_path);
        if (game.won) std::filesystem::remove(save_path);
        if (SDL_HasEvent(SDL_KEYDOWN) == SDL_TRUE) continue;
        SDL_SetWindowTitle(SDL_RenderGetWindow(renderer), title(game).c_str());
        draw(renderer, game);
        SDL_RenderPresent(renderer);
    }
}

}  // namespace crawl
