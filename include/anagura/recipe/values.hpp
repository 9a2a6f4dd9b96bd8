#pragma once

// The values of settings, to and from text. A reader that fails leaves its value as it was.

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "../core/random.hpp"
#include "../core/setting.hpp"
#include "text.hpp"

namespace anagura {

enum class ValueType : std::uint8_t { integer, range, boolean, choice, point, text };

/// A seed as a player types it: a number from 0 to 2^64-1 is itself, and any other text goes
/// through `text_seed`.
inline std::uint64_t typed_seed(std::string_view text) {
    std::uint64_t number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    return error == std::errc{} && stop == end ? number : text_seed(text);
}

namespace detail {

/// The text of a Range or a point that is left alone.
inline constexpr std::string_view left_alone = "auto";

}  // namespace detail

/// "5..9", "8" or "auto".
inline std::string range_text(Range range) {
    if (!range.given()) return std::string(detail::left_alone);
    const std::string lo = std::to_string(range.lo);
    return range.lo == range.hi ? lo : lo + ".." + std::to_string(range.hi);
}

namespace detail {

template <class T>
constexpr ValueType value_type() {
    if constexpr (std::is_same_v<T, int>) return ValueType::integer;
    if constexpr (std::is_same_v<T, Range>) return ValueType::range;
    if constexpr (std::is_same_v<T, bool>) return ValueType::boolean;
    if constexpr (std::is_enum_v<T>) return ValueType::choice;
    return std::is_same_v<T, std::string> ? ValueType::text : ValueType::point;
}

inline std::string size_text(Size size) {
    return std::to_string(size.width) + "x" + std::to_string(size.height);
}

template <class T>
std::string value_text([[maybe_unused]] const Setting& setting, const T& value) {
    constexpr ValueType type = value_type<T>();
    if constexpr (type == ValueType::integer) {
        return std::to_string(value);
    } else if constexpr (type == ValueType::range) {
        return range_text(value);
    } else if constexpr (type == ValueType::boolean) {
        return value ? "true" : "false";
    } else if constexpr (type == ValueType::choice) {
        const auto names = words(setting.choices);
        const auto index = to_size(value);
        return index < names.size() ? std::string(names[index]) : std::to_string(index);
    } else if constexpr (type == ValueType::point) {
        if (!value) return std::string(left_alone);
        return std::to_string(value->x) + "," + std::to_string(value->y);
    } else {
        return value;
    }
}

/// Whether a spreadsheet could have made this of `5-7`: 7-May, 2027-05-07, 5/7 and the like.
inline bool looks_like_date(std::string_view plain) {
    if (plain.find_first_of(digits) == nowhere) return false;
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

inline Result unreadable(const char* setting, std::string_view text, const std::string& wanted) {
    const std::string fault = looks_like_date(folded(text))
                                  ? " looks like a date, which a spreadsheet makes of 5-7; write "
                                  : " cannot be read; write ";
    return Result::failure(Error::bad_setting, setting, in_quotes(text) + fault + wanted);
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

/// Without the apostrophe that keeps a spreadsheet from making a date.
inline std::string plain_value(std::string_view text) {
    return std::string(trimmed(folded(text), "' "));
}

inline Result within_limits(const Setting& setting, Range value) {
    Result result;
    LimitsVisitor{&result}.hold_to_limits(setting, value);
    return result;
}

inline Result read_value(const Setting& setting, std::string_view text, int& value) {
    const std::optional<int> number = to_int(plain_value(text));
    if (!number) {
        return unreadable(setting.name, text, "one whole number in " + range_text(setting.limits));
    }
    Result result = within_limits(setting, *number);
    if (result) value = *number;
    return result;
}

inline Result read_value(const Setting& setting, std::string_view text, Range& value) {
    const std::string plain = plain_value(text);
    if (plain == left_alone) {
        value = {};
        return {};
    }
    std::optional<Point> ends = to_pair(plain, {"...", "..", "~", "-"});
    if (const std::optional<int> number = to_int(plain)) ends = Point{*number, *number};
    if (!ends) {
        return unreadable(setting.name, text,
                          "a whole number or a range like 5..7, in " + range_text(setting.limits));
    }
    Result result = within_limits(setting, {ends->x, ends->y});
    if (result) value = {ends->x, ends->y};
    return result;
}

inline Result read_value(const Setting& setting, std::string_view text, bool& value) {
    const std::string plain = plain_value(text);
    bool meaning = false;
    for (const std::string_view name : words("false true no yes n y off on 0 1")) {
        if (plain == name) {
            value = meaning;
            return {};
        }
        meaning = !meaning;
    }
    return unreadable(setting.name, text, "true or false");
}

template <class Enum, class = std::enable_if_t<std::is_enum_v<Enum>>>
Result read_value(const Setting& setting, std::string_view text, Enum& value) {
    const std::string plain = plain_value(text);
    const auto names = words(setting.choices);
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (plain != folded(names[i])) continue;
        value = static_cast<Enum>(i);
        return {};
    }
    return unreadable(setting.name, text, "one of: " + joined(names, ", "));
}

inline Result read_value(const Setting& setting, std::string_view text,
                         std::optional<Point>& value) {
    const std::string plain = plain_value(text);
    const std::optional<Point> cell = to_pair(trimmed(plain, "() "), {",", ";", " "});
    if (!cell && plain != left_alone) return unreadable(setting.name, text, "a cell like 5,7");
    value = cell;
    return {};
}

inline Result read_value(const Setting& /*setting*/, std::string_view text, std::string& value) {
    value = text;
    return {};
}

inline Result read_size(std::string_view text, Size& size) {
    const std::optional<Point> sides = to_pair(plain_value(text), {"x", "*"});
    if (!sides) return unreadable("size", text, "a width and a height like 80x25");
    Result result = validate_size({sides->x, sides->y});
    if (result) size = {sides->x, sides->y};
    return result;
}

}  // namespace detail

/// Reads a whole number as a table's cell is read, and holds it to the setting's limits.
inline Result read_number(const Setting& setting, std::string_view text, int& number) {
    return detail::read_value(setting, text, number);
}

}  // namespace anagura
