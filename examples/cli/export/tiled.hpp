#pragma once

#include <string>
#include <vector>

#include "origin.hpp"
#include "picture.hpp"

namespace tool {

/// An image that both formats look for beside the map.
struct TilesetImage {
    std::string file;
    Picture picture;
};

/// The tiles, then the secret and one-way doors if there are any, then each of `terrains()`.
std::vector<TilesetImage> tileset_images(const anagura::Floor& floor);

std::string to_tmj(const anagura::Floor& floor, const Origin& origin);
std::string to_tmx(const anagura::Floor& floor, const Origin& origin);

}  // namespace tool
