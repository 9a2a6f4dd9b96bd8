#pragma once

#include <string>
#include <string_view>

namespace tool {

/// ANSI's own colours, so that the terminal's theme keeps them readable.
constexpr std::string_view style_of(char glyph) {
    switch (glyph) {
        case '#':
            return "\033[0;90m";
        case ',':
            return "\033[0;33m";
        case '+':
            return "\033[0;1;33m";
        case '<':
            return "\033[0;1;32m";
        case '>':
            return "\033[0;1;31m";
        case '*':
            return "\033[0;1;35m";
        default:
            return glyph >= 'A' ? "\033[0;1;36m" : "\033[0m";
    }
}

/// An ASCII map for a terminal. Each line ends in the plain style.
inline std::string coloured(std::string_view ascii) {
    std::string text;
    std::string_view style = style_of('\n');
    for (const char glyph : ascii) {
        if (style != style_of(glyph)) text += style = style_of(glyph);
        text += glyph;
    }
    return text;
}

}  // namespace tool
