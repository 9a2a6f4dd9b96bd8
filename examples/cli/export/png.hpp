#pragma once

#include <string>

#include "picture.hpp"

namespace tool {

/// The bytes of a PNG file.
std::string to_png(const Picture& picture);

}  // namespace tool
