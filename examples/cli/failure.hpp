#pragma once

#include <anagura/core/result.hpp>
#include <stdexcept>
#include <string>

namespace tool {

/// Ends the tool with "CULPRIT: REASON" on standard error. The culprit is a flag or a file.
class Failure : public std::runtime_error {
public:
    Failure(const std::string& culprit, const std::string& reason)
        : std::runtime_error(culprit + ": " + reason) {}
};

inline void require(const anagura::Result& result, const std::string& culprit) {
    if (!result) throw Failure(culprit, result.message());
}

}  // namespace tool
