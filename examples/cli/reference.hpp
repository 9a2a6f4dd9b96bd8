#pragma once

// The steps and their settings, from the policies' own descriptions.

#include <string>

namespace tool {

/// A few lines of names for each step.
std::string settings_summary();

/// The whole of docs/settings.md.
std::string settings_page();

}  // namespace tool
