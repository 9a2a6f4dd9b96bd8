#pragma once

// Text as people type it.

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../core/math.hpp"

namespace anagura {
namespace detail {

inline constexpr std::size_t nowhere = std::string_view::npos;
inline constexpr std::string_view digits = "0123456789";

constexpr bool starts_with(std::string_view text, std::string_view start) {
    return text.substr(0, start.size()) == start;
}

constexpr bool is_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of(digits) == nowhere;
}

constexpr std::string_view trimmed(std::string_view text, std::string_view blanks = " ") {
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == nowhere) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

/// What editors and input methods put in place of plain signs, in UTF-8.
inline constexpr std::array<std::pair<std::string_view, std::string_view>, 12> look_alikes{{
    {"\xEF\xBB\xBF", ""},    // byte order mark
    {"\xE2\x80\x8B", ""},    // zero-width space
    {"\xC2\xA0", " "},       // no-break space
    {"\xE3\x80\x80", " "},   // ideographic space
    {"\xE3\x80\x81", ","},   // ideographic comma
    {"\xE3\x80\x9C", "~"},   // wave dash
    {"\xE2\x80\x93", "-"},   // en dash
    {"\xE2\x80\x94", "-"},   // em dash
    {"\xE2\x88\x92", "-"},   // minus
    {"\xE2\x80\xA5", ".."},  // two-dot leader
    {"\xE2\x80\xA6", ".."},  // ellipsis
    {"\xC3\x97", "x"},       // times
}};

/// Moves the first character of `rest` to `plain`, as ASCII if it stands for any.
inline void take_plain(std::string_view& rest, std::string& plain) {
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(rest[at]); };
    if (byte(0) >= 0x80) {
        for (const auto& [typed, meant] : look_alikes) {
            if (!starts_with(rest, typed)) continue;
            plain += meant;
            rest.remove_prefix(typed.size());
            return;
        }
    }
    if (rest.size() >= 3 && byte(0) == 0xEF) {
        // U+FF01..U+FF5E are ASCII's signs, digits and letters at full width.
        const int ascii = (byte(1) - 0xBC) * 64 + (byte(2) & 63) + ' ';
        if (ascii > ' ' && ascii <= '~') {
            plain += static_cast<char>(ascii);
            rest.remove_prefix(3);
            return;
        }
    }
    plain += byte(0) >= '\t' && byte(0) <= '\r' ? ' ' : rest[0];
    rest.remove_prefix(1);
}

/// Lower case, with plain signs and no blanks around it.
inline std::string folded(std::string_view text) {
    std::string plain;
    while (!text.empty()) take_plain(text, plain);
    for (char& letter : plain) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return std::string(trimmed(plain));
}

/// The first `most` words.
inline std::vector<std::string_view> words(std::string_view text, std::string_view between = " ",
                                           std::size_t most = nowhere) {
    std::vector<std::string_view> found;
    std::size_t start = text.find_first_not_of(between);
    while (start != nowhere && found.size() < most) {
        const std::size_t end = text.find_first_of(between, start);
        found.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(between, end);
    }
    return found;
}

template <class Texts>
std::string joined(const Texts& texts, std::string_view between) {
    std::string all;
    for (const auto& text : texts) all.append(between).append(text);
    return all.erase(0, between.size());
}

inline constexpr std::size_t longest_quote = 48;

}  // namespace detail

/// A user's text for a one-line message: short, and with no control characters.
inline std::string in_quotes(std::string_view text) {
    std::size_t end = detail::lesser(text.size(), detail::longest_quote);
    while (end > 0 && end < text.size() && (text[end] & 0xC0) == 0x80) --end;
    std::string shown = "\"";
    for (const char byte : text.substr(0, end)) {
        shown += static_cast<unsigned char>(byte) < ' ' || byte == '\x7F' ? ' ' : byte;
    }
    return shown + (end < text.size() ? "...\"" : "\"");
}

namespace detail {

/// The fewest letters to add, drop or change to turn one text into the other.
inline std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> costs(to.size() + 1);
    for (std::size_t i = 0; i < costs.size(); ++i) costs[i] = i;
    for (const char letter : from) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t i = 1; i < costs.size(); ++i) {
            const std::size_t changed = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = costs[i];
            costs[i] = lesser(changed, lesser(costs[i], costs[i - 1]) + 1);
        }
    }
    return costs.back();
}

/// Up to and including the dot of "scatter.count". Empty if there is none.
constexpr std::string_view step_part(std::string_view name) {
    return name.substr(0, name.find('.') + 1);
}

/// The settings of several steps are too many to list, so each step's become "scatter.*".
inline std::string listed(const std::vector<std::string>& names) {
    if (step_part(names.front()) == step_part(names.back())) return joined(names, ", ");
    std::vector<std::string> brief;
    for (const std::string& name : names) {
        std::string entry = step_part(name).empty() ? name : std::string(step_part(name)) + "*";
        if (std::find(brief.begin(), brief.end(), entry) == brief.end())
            brief.push_back(std::move(entry));
    }
    return joined(brief, ", ");
}

/// `unknown step "scater"; did you mean "scatter"?`, or all the known names if none is near.
inline std::string unknown_name(std::string_view what, std::string_view name,
                                const std::vector<std::string>& known) {
    const std::string_view typed = name.substr(0, longest_quote);
    const std::size_t most_slips = 2 + (typed.size() - step_part(typed).size()) / 10;
    std::string hint = known.empty() ? "" : "; the known ones are " + listed(known);
    std::size_t least = most_slips + 1;
    for (const std::string& candidate : known) {
        const std::size_t distance = edit_distance(typed, candidate);
        if (distance >= least) continue;
        least = distance;
        hint = "; did you mean " + in_quotes(candidate) + "?";
    }
    return "unknown " + std::string(what) + " " + in_quotes(name) + hint;
}

}  // namespace detail
}  // namespace anagura
