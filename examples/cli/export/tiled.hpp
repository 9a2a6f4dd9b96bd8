#pragma once

#include <string>

#include "origin.hpp"

namespace tool {

/// Both formats look for this file, which holds `draw_tileset()`, beside the map.
inline constexpr const char* tileset_file = "anagura-tiles.png";

std::string to_tmj(const anagura::Floor& floor, const Origin& origin);
std::string to_tmx(const anagura::Floor& floor, const Origin& origin);

}  // namespace tool
