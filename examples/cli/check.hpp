#pragma once

#include "options.hpp"

namespace tool {

/// Prints how each row of a table fares over many seeds. Fails after that if any map failed.
void check_table(const Options& options);

}  // namespace tool
