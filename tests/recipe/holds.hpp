#pragma once

#include <string>

#include "support/catch.hpp"

inline bool holds(const std::string& text, const char* part) {
    UNSCOPED_INFO(text);
    return text.find(part) != std::string::npos;
}
