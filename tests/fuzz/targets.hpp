#pragma once

#include <map>

#include "drawing.hpp"
#include "legend.hpp"
#include "plan.hpp"
#include "save.hpp"
#include "settings.hpp"
#include "table.hpp"

namespace fuzz {

/// Each has a folder of the same name in corpus/.
inline const std::map<std::string, void (*)(std::string_view)> targets{
    {"drawing", drawing}, {"legend", legend},     {"save", saved_floor},
    {"plan", plan},       {"settings", settings}, {"table", table}};

}  // namespace fuzz
