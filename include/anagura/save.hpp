#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/result.hpp"
#include "floor/floor.hpp"

namespace anagura {

/// A whole floor, edits included, as bytes that are the same on every platform.
std::vector<std::uint8_t> save(const Floor& floor);

/// Takes any bytes. Cut, damaged or newer ones are `Error::bad_save`, and leave `floor` as it was.
Result load(Floor& floor, const std::uint8_t* bytes, std::size_t count);

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "save.ipp"
#endif
