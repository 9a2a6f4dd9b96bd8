#pragma once

#include <cstdint>

namespace anagura {

/// With `eight`, a diagonal step counts as one, and needs both cells beside it to be passable.
enum class Moves : std::uint8_t { four, eight };

}  // namespace anagura
