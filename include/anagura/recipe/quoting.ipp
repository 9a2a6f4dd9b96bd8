#pragma once

#include <array>

#include "../core/linkage.hpp"
#include "../core/math.hpp"

namespace anagura {

namespace detail {

constexpr bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

/// The bytes of the first character, or 0 if it is not UTF-8.
inline std::size_t character_length(std::string_view text) {
    const unsigned lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) return 1;
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC0 || lead >= 0xF8 || length > text.size()) return 0;
    unsigned code = lead & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if (!continues_character(byte)) return 0;
        code = (code << 6) | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    constexpr std::array<unsigned, 3> least_of_length{0x80, 0x800, 0x10000};
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least_of_length[length - 2] || is_surrogate || code > 0x10FFFF ? 0 : length;
}

}  // namespace detail

ANAGURA_DETAIL_BODY bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const std::size_t length = detail::character_length(text);
        if (length == 0) return false;
        text.remove_prefix(length);
    }
    return true;
}

ANAGURA_DETAIL_BODY std::string one_line(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const std::size_t length = detail::character_length(text);
        const bool is_control = static_cast<unsigned char>(text[0]) < ' ' || text[0] == '\x7F';
        shown += length == 0 ? "?" : is_control ? " " : text.substr(0, length);
        text.remove_prefix(length == 0 ? 1 : length);
    }
    return shown;
}

ANAGURA_DETAIL_BODY std::string in_quotes(std::string_view text) {
    std::size_t end = detail::lesser(text.size(), detail::longest_quote);
    while (end > 0 && end < text.size() && detail::continues_character(text[end])) --end;
    return '"' + one_line(text.substr(0, end)) + (end < text.size() ? "...\"" : "\"");
}

}  // namespace anagura
