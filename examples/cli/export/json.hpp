#pragma once

#include <string>
#include <vector>

#include "origin.hpp"

namespace tool {

inline constexpr const char* json_format = "anagura-map";
inline constexpr int json_version = 1;

/// The file that map.schema.json describes.
std::string to_json(const anagura::Floor& floor, const Origin& origin);

/// Its `tiles`: the rows of the ASCII map without the markers, and with `+` for every door.
std::vector<std::string> tile_rows(const anagura::Floor& floor);

}  // namespace tool
