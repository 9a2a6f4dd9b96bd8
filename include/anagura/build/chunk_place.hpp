#pragma once

#include <cstdint>

#include "../core/geometry.hpp"

namespace anagura::detail {

struct ChunkPlace {
    std::uint64_t world_seed = 0;
    Point chunk;
};

/// In a Dungeon's scratch memory, for steps whose work runs on into the next chunk.
struct ChunkInMaking {
    const ChunkPlace* place = nullptr;  ///< Null for a floor that stands alone.
};

}  // namespace anagura::detail
