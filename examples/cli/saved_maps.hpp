#pragma once

#include <string>
#include <vector>

#include "export/origin.hpp"

namespace tool {

struct SavedMap {
    Origin origin;
    std::vector<std::string> tiles{};  ///< Empty if the file has none.
};

/// The map of a JSON export, or each map of a batch.
std::vector<SavedMap> read_saved_maps(const std::string& path);

}  // namespace tool
