#pragma once

// Whole numbers as people type them and spreadsheets save them.

#include <charconv>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "../core/geometry.hpp"
#include "../core/math.hpp"
#include "text.hpp"

namespace anagura::detail {

/// Whether a spreadsheet could have made this of `5-7`: 7-May, 2027-05-07, 5/7 and the like.
inline bool looks_like_date(std::string_view plain) {
    if (plain.find_first_of(digit_signs) == nowhere) return false;
    if (plain.find("\xE6\x9C\x88") != nowhere) return true;  // The kanji for month.
    for (const std::string_view month : words("jan feb mar apr may jun jul aug sep oct nov dec "
                                              "mrz mai okt dez ene abr ago dic avr")) {
        if (plain.find(month) != nowhere) return true;
    }
    for (const std::string_view between : {"-", "/", "."}) {
        const auto parts = words(plain, between, 3);
        if (parts.size() < (between == "/" ? 2U : 3U)) continue;
        if (is_digits(parts[0]) && is_digits(parts[1]) && plain.find("..") == nowhere) return true;
    }
    return false;
}

/// Also takes 8.0 and 8,00, from a column with decimals. 8.000 could be eight thousand.
inline std::optional<int> to_int(std::string_view plain) {
    plain = trimmed(plain);
    if (starts_with(plain, "+") && !starts_with(plain, "+-")) plain.remove_prefix(1);
    int number = 0;
    const auto [stop, error] = std::from_chars(plain.data(), plain.data() + plain.size(), number);
    if (error != std::errc{}) return std::nullopt;
    const std::string_view rest = plain.substr(to_size(stop - plain.data()));
    for (const std::string_view zeros : {"", ".0", ".00", ",0", ",00"}) {
        if (rest == zeros) return number;
    }
    return std::nullopt;
}

/// Two numbers with one of the signs between them.
inline std::optional<Point> to_pair(std::string_view plain,
                                    std::initializer_list<std::string_view> signs) {
    for (const std::string_view sign : signs) {
        const std::size_t at = plain.find(sign, 1);
        if (at == nowhere) continue;
        const std::optional<int> first = to_int(plain.substr(0, at));
        const std::optional<int> second = to_int(plain.substr(at + sign.size()));
        if (first && second) return Point{*first, *second};
    }
    return std::nullopt;
}

/// The ends of 5..9, or 8 for both.
inline std::optional<Point> to_ends(std::string_view plain) {
    if (const std::optional<int> number = to_int(plain)) return Point{*number, *number};
    return to_pair(plain, {"...", "..", "~", "-"});
}

/// Whether the mark at `at` could part thousands: it has one to three digits before it, and three
/// after it. 0,750 is a fraction.
inline bool parts_thousands(std::string_view text, std::size_t at, std::string_view mark) {
    const std::string_view before = text.substr(0, at);
    const std::string_view after = text.substr(at + mark.size(), 4);
    const std::size_t head = at - (before.find_last_not_of(digit_signs) + 1);
    const bool follows_a_group =
        head == 3 && at > 3 && starts_with(text.substr(at - 4), mark.substr(mark.size() - 1));
    if (head < 1 || head > 3 || (text[at - head] == '0' && !follows_a_group)) return false;
    return lesser(after.find_first_not_of(digit_signs), after.size()) == 3;
}

inline std::string without_thousands_mark(std::string_view text, std::string_view mark) {
    std::string bare;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (starts_with(text.substr(at), mark) && parts_thousands(text, at, mark))
            at += mark.size();
        bare += text[at];
    }
    return bare;
}

/// Whether `mark` could be a decimal mark as well as part thousands, as in 1.500. A second mark
/// would settle it.
inline bool could_be_decimals(std::string_view plain, std::string_view mark) {
    const std::size_t at = plain.find(mark);
    return at != nowhere && is_digits(plain.substr(0, at)) && is_digits(plain.substr(at + 1)) &&
           parts_thousands(plain, at, mark);
}

/// 2.5e+04 as 25000. Anything else, a fraction too, stays as it is.
inline std::string without_exponent(const std::string& plain) {
    const std::size_t at = plain.find("e+");
    if (at == nowhere) return plain;
    const std::string whole = plain.substr(0, lesser(at, plain.find_first_of(".,")));
    std::string fraction =
        whole.size() == at ? "" : plain.substr(whole.size() + 1, at - whole.size() - 1);
    const int places = to_int(plain.substr(at + 2)).value_or(-1);
    if (!is_digits(whole + fraction) || places < 0 || places > 9) return plain;
    if (fraction.find_first_not_of('0', to_size(places)) != nowhere) return plain;
    fraction.resize(to_size(places), '0');
    return whole + fraction;
}

/// As `plain_value`, and without the marks between thousands that have no other meaning. A plain
/// space is not one: 50 100 may be meant as a range.
inline std::string plain_number(std::string_view text) {
    std::string bare = plain_value(text);
    if (bare.find("e+") != nowhere) return without_exponent(bare);
    bare = text;
    // The comma, both apostrophes and both no-break spaces.
    for (const char* mark : {",", "'", "\xE2\x80\x99", "\xC2\xA0", "\xE2\x80\xAF"}) {
        bare = without_thousands_mark(bare, mark);
    }
    bare = plain_value(bare);
    const std::string undotted = without_thousands_mark(bare, ".");
    const bool dots_are_certain =
        bare.find(',') != nowhere || (is_digits(undotted) && undotted.size() + 2 <= bare.size());
    return dots_are_certain ? undotted : bare;
}

}  // namespace anagura::detail
