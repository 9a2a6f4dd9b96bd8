#pragma once

#include "batch.hpp"
#include "options.hpp"

namespace tool {

/// Makes each map of the batch, and writes it in the format and to the place that were asked for.
void write_maps(Batch& batch, const Options& options);

}  // namespace tool
