#pragma once

#include "drawing.hpp"

namespace fuzz {

/// A legend, a form feed, and drawings.
inline void legend(std::string_view input) {
    const std::size_t end = input.find('\f');
    const std::string_view drawings =
        end == std::string_view::npos ? "#+##\n#ab#\n#.~#" : input.substr(end + 1);
    require_sound_prefabs({std::string(drawings),
                           {},
                           100,
                           true,
                           true,
                           std::string(input.substr(0, end)),
                           input.size() % 4 != 0});
}

}  // namespace fuzz
