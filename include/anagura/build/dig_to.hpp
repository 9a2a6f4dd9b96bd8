#pragma once

#include "../dungeon.hpp"

namespace anagura {

/// Makes `cell` walkable and connects it to the nearest floor. False if that could not be done
/// cleanly, and the layout is then spoilt: return `Error::unlucky`.
bool dig_to(Dungeon& dungeon, Point cell);

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "dig_to.ipp"
#endif
