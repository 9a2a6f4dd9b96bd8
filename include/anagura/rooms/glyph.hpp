#pragma once

// A glyph is what a reader takes for one character, and a drawing for one cell.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "../core/random.hpp"
#include "../core/utf8.hpp"

namespace anagura::detail {

struct CodeRange {
    char32_t first;
    char32_t last;
};

inline constexpr char32_t zero_width_joiner = 0x200D;

/// No-break, figure, narrow no-break and ideographic.
inline constexpr CodeRange other_spaces[] = {
    {0xA0, 0xA0}, {0x2007, 0x2007}, {0x202F, 0x202F}, {0x3000, 0x3000}};

/// What editors add unseen: zero-width spaces, marks of direction, variation selectors, the BOM.
inline constexpr CodeRange unseen_codes[] = {{0x200B, 0x200C}, {0x200E, 0x200F}, {0x202A, 0x202E},
                                             {0x2060, 0x2069}, {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}};

/// What is written on the character before it.
inline constexpr CodeRange combining_codes[] = {
    {0x0300, 0x036F},    // accents
    {0x05B0, 0x05BD},    // Hebrew
    {0x064B, 0x065F},    // Arabic
    {0x093E, 0x094D},    // Devanagari
    {0x0E31, 0x0E31},    // Thai
    {0x0E34, 0x0E3A},    //
    {0x0E47, 0x0E4E},    //
    {0x200D, 0x200D},    // the joiner of emoji
    {0x20D0, 0x20FF},    // marks on symbols
    {0x3099, 0x309A},    // kana
    {0x1F3FB, 0x1F3FF},  // skin tones
};

inline constexpr CodeRange control_codes[] = {{0, 0x1F}, {0x7F, 0x9F}, {0x2028, 0x2029}};

template <std::size_t Count>
constexpr bool is_in(const CodeRange (&ranges)[Count], char32_t code) {
    for (const CodeRange range : ranges) {
        if (code <= range.last) return code >= range.first;
    }
    return false;
}

struct Glyph {
    static constexpr char32_t end_of_line = 0x110000;
    static constexpr char32_t not_utf8 = 0x110001;

    char32_t code = end_of_line;  ///< Of its first character. Every kind of space is ' '.
    std::uint64_t key = 0;        ///< The code, or a hash of all its codes.
    std::string_view bytes;

    [[nodiscard]] bool is_blank() const { return code == ' ' || code == '\t'; }
    [[nodiscard]] bool is_printable() const {
        return code < end_of_line && !is_in(control_codes, code);
    }

    /// For a message: "é" (U+00E9). It echoes nothing that a terminal would act on.
    [[nodiscard]] std::string shown() const {
        constexpr std::size_t most_bytes = 32;
        std::string number;
        for (char32_t rest = code; rest != 0 || number.size() < 4; rest /= 16)
            number.insert(0, 1, "0123456789ABCDEF"[rest % 16]);
        if (!is_printable()) return "U+" + number;
        std::string text = "\"";
        for (std::string_view rest = bytes; !rest.empty() && text.size() < most_bytes;) {
            const Character next = first_character(rest);
            if (!is_in(unseen_codes, next.code)) text += rest.substr(0, next.length);
            rest.remove_prefix(next.length);
        }
        return text + "\" (U+" + number + ")";
    }
};

/// Removes the first glyph from one line of text.
inline Glyph take_glyph(std::string_view& line) {
    const auto is_ascii = [&](std::size_t at) {
        return static_cast<unsigned char>(line[at]) < 0x80;
    };
    if (line.size() > 1 && is_ascii(0) && is_ascii(1)) {
        const auto code = static_cast<char32_t>(line[0]);
        const Glyph plain{code, code, line.substr(0, 1)};
        line.remove_prefix(1);
        return plain;
    }
    Glyph glyph;
    const char* first = line.data();
    bool joins = false;
    while (!line.empty()) {
        const Character next = first_character(line);
        const bool is_first = glyph.code == Glyph::end_of_line;
        if (is_first && next.length == 0) {
            line.remove_prefix(1);
            return {Glyph::not_utf8, Glyph::not_utf8, {}};
        }
        if (is_in(unseen_codes, next.code)) {
            // Part of no glyph.
        } else if (is_first) {
            first = line.data();
            glyph.key = glyph.code = is_in(other_spaces, next.code) ? U' ' : next.code;
        } else if (is_in(combining_codes, next.code) || (joins && next.code > zero_width_joiner)) {
            glyph.key = derive_seed(glyph.key, next.code);
            joins = next.code == zero_width_joiner;
        } else {
            break;
        }
        line.remove_prefix(next.length);
    }
    glyph.bytes = {first, to_size(line.data() - first)};
    return glyph;
}

}  // namespace anagura::detail
