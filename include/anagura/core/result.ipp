#pragma once

#include "linkage.hpp"

namespace anagura {

ANAGURA_DETAIL_APART ANAGURA_DETAIL_BODY Result::Result(Error code, const char* setting,
                                                        std::string_view pattern, bool is_literal,
                                                        const std::int64_t* numbers,
                                                        std::size_t count)
    : code_(code), count_(static_cast<std::uint8_t>(count)), setting_(setting) {
    for (std::size_t i = 0; i < count; ++i) numbers_[i] = numbers[i];
    if (is_literal) {
        literal_ = pattern.data();
    } else {
        text_.resize(pattern.size());
        pattern.copy(text_.data(), pattern.size());
    }
}

ANAGURA_DETAIL_BODY std::string Result::reason() const {
    const std::string_view pattern =
        text_.empty() ? literal_ : std::string_view(text_.data(), text_.size());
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
