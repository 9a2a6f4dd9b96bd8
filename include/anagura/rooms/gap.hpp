#pragma once

#include "../core/setting.hpp"

namespace anagura::detail {

inline constexpr Setting gap_setting{
    "gap",
    {1, 32},
    "The least rock between two separate rooms. Tile sets with tall walls need 2 or more."};

}  // namespace anagura::detail
