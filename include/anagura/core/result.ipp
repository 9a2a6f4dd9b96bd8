#pragma once

#include "linkage.hpp"

namespace anagura {

ANAGURA_DETAIL_BODY std::string Result::reason() const {
    const std::string_view pattern = text_.empty() ? std::string_view(literal_) : text_;
    std::string text;
    std::size_t used = 0;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        if (used < count_ && pattern.substr(at, 2) == "{}") {
            text += std::to_string(numbers_[used++]);
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

ANAGURA_DETAIL_BODY std::string Result::message() const {
    if (*this) return {};
    std::string text = step_;
    if (!step().empty() && !setting().empty()) text += '.';
    text += setting_;
    if (!text.empty()) text += ": ";
    return text + reason();
}

}  // namespace anagura
