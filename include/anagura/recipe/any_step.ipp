#pragma once

#include "../core/linkage.hpp"

namespace anagura::detail {

ANAGURA_DETAIL_BODY std::vector<std::string> numbered_names(const char* name) {
    std::vector<std::string> names;
    for (std::size_t i = 1; i <= max_steps; ++i) names.push_back(name + std::to_string(i));
    return names;
}

}  // namespace anagura::detail
