#pragma once

#include <algorithm>
#include <charconv>

#include "../core/linkage.hpp"
#include "../core/random.hpp"
#include "numbers.hpp"
#include "truth.hpp"

namespace anagura {

ANAGURA_DETAIL_BODY std::uint64_t typed_seed(std::string_view text) {
    std::uint64_t number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    return error == std::errc{} && stop == end ? number : text_seed(text);
}

ANAGURA_DETAIL_BODY std::string range_text(Range range) {
    if (!range.given()) return std::string(detail::left_alone);
    const std::string lo = std::to_string(range.lo);
    return range.lo == range.hi ? lo : lo + ".." + std::to_string(range.hi);
}

ANAGURA_DETAIL_BODY Result read_number(const Setting& setting, std::string_view text, int& number) {
    return detail::read_value(setting, text, number);
}

namespace detail {

ANAGURA_DETAIL_BODY std::string size_text(Size size) {
    return std::to_string(size.width) + "x" + std::to_string(size.height);
}

ANAGURA_DETAIL_BODY std::string choice_text(const Setting& setting, std::size_t index) {
    const auto names = words(setting.choices);
    return index < names.size() ? std::string(names[index]) : std::to_string(index);
}

ANAGURA_DETAIL_BODY std::string point_text(std::optional<Point> cell) {
    if (!cell) return std::string(left_alone);
    return std::to_string(cell->x) + "," + std::to_string(cell->y);
}

ANAGURA_DETAIL_BODY Result unreadable(const char* setting, std::string_view text,
                                      const std::string& wanted) {
    const std::string plain = folded(text);
    const char* fault =
        looks_like_date(plain) ? " looks like a date, which a spreadsheet makes of 5-7; write "
        : could_be_decimals(plain, ".") ? " could have decimals or thousands; with no mark, write "
                                        : " cannot be read; write ";
    return Result::failure(Error::bad_setting, setting, in_quotes(text) + fault + wanted);
}

ANAGURA_DETAIL_BODY Result within_limits(const Setting& setting, Range value) {
    Result result;
    LimitsVisitor{&result}.hold_to_limits(setting, value);
    return result;
}

/// Only a setting that is described as a percentage takes a percent sign: 50% of a count is not 50.
inline std::string plain_amount(const Setting& setting, std::string_view text) {
    std::string plain = plain_number(text);
    if (folded(setting.help).find("percent") != nowhere) {
        std::replace(plain.begin(), plain.end(), '%', ' ');
    }
    return plain;
}

ANAGURA_DETAIL_BODY Result read_value(const Setting& setting, std::string_view text, int& value) {
    const std::optional<int> number = to_int(plain_amount(setting, text));
    if (!number) {
        return unreadable(setting.name, text, "one whole number in " + range_text(setting.limits));
    }
    Result result = within_limits(setting, *number);
    if (result) value = *number;
    return result;
}

ANAGURA_DETAIL_BODY Result read_value(const Setting& setting, std::string_view text, Range& value) {
    const std::string plain = plain_amount(setting, text);
    if (plain == left_alone) {
        value = {};
        return {};
    }
    const std::optional<Point> ends = to_ends(plain);
    if (!ends) {
        return unreadable(setting.name, text,
                          "a whole number or a range like 5..7, in " + range_text(setting.limits));
    }
    Result result = within_limits(setting, {ends->x, ends->y});
    if (result) value = {ends->x, ends->y};
    return result;
}

ANAGURA_DETAIL_BODY Result read_value(const Setting& setting, std::string_view text, bool& value) {
    const std::string plain = plain_value(text);
    const int number = to_int(plain).value_or(-1);
    const std::optional<bool> truth = number == 0 || number == 1 ? number == 1 : to_truth(plain);
    if (!truth) return unreadable(setting.name, text, "true or false");
    value = *truth;
    return {};
}

ANAGURA_DETAIL_BODY Result read_choice(const Setting& setting, std::string_view text,
                                       std::size_t& index) {
    const std::string plain = plain_value(text);
    const auto names = words(setting.choices);
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (plain != folded(names[i])) continue;
        index = i;
        return {};
    }
    return unreadable(setting.name, text, "one of: " + joined(names, ", "));
}

ANAGURA_DETAIL_BODY Result read_value(const Setting& setting, std::string_view text,
                                      std::optional<Point>& value) {
    const std::string plain = plain_value(text);
    const std::optional<Point> cell = to_pair(trimmed(plain, "() "), {",", ";", " "});
    if (!cell && plain != left_alone) return unreadable(setting.name, text, "a cell like 12 10");
    value = cell;
    return {};
}

ANAGURA_DETAIL_BODY Result read_value(const Setting& /*setting*/, std::string_view text,
                                      std::string& value) {
    value = text;
    return {};
}

ANAGURA_DETAIL_BODY Result read_size(std::string_view text, Size& size) {
    const std::optional<Point> sides = to_pair(plain_value(text), {"x", "*"});
    if (!sides) return unreadable("size", text, "a width and a height like 80x25");
    Result result = validate_size({sides->x, sides->y});
    if (result) size = {sides->x, sides->y};
    return result;
}

}  // namespace detail

}  // namespace anagura
