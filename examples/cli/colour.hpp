#pragma once

#include <anagura/floor/floor.hpp>
#include <string>

namespace tool {

/// The ASCII map for a terminal, with an arrow for each one-way door. Each line ends in the plain
/// style.
std::string coloured(const anagura::Floor& floor);

}  // namespace tool
