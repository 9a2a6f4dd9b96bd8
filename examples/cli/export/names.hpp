#pragma once

// The names that exported files give to tiles, markers and doorways.

#include <anagura/core/tile.hpp>
#include <anagura/floor/features.hpp>
#include <array>
#include <cstddef>

namespace tool {

/// In the order of Tile, then of MarkerKind, as in the tileset.
inline constexpr std::array<const char*, 10> sprite_names{"none",  "wall", "road", "room", "door",
                                                          "start", "exit", "lock", "key",  "spawn"};

constexpr std::size_t sprite_of(anagura::Tile tile) { return static_cast<std::size_t>(tile); }

constexpr std::size_t sprite_of(anagura::MarkerKind kind) {
    return sprite_of(anagura::Tile::door) + 1 + static_cast<std::size_t>(kind);
}

constexpr const char* name_of(anagura::MarkerKind kind) { return sprite_names[sprite_of(kind)]; }

constexpr const char* name_of(anagura::DoorKind kind) {
    constexpr std::array<const char*, 4> names{"door", "lock", "secret", "one_way"};
    return names[static_cast<std::size_t>(kind)];
}

}  // namespace tool
