#pragma once

// The floors of a row, as designers name them: 3, 5..7, B1F..B3F, 10+.

#include <cstddef>
#include <string>
#include <string_view>

#include "address.hpp"

namespace anagura::detail {

/// Without the marks of a storey that touch a digit: B1F, F1, and their Japanese forms.
inline std::string without_storey_marks(std::string_view plain) {
    const auto is_letter = [](char sign) { return sign >= 'a' && sign <= 'z'; };
    std::string bare;
    while (!plain.empty()) {
        const char before = bare.empty() ? ' ' : bare.back();
        std::size_t length = 0;
        for (const std::string_view mark : {"b", "f", "\xE5\x9C\xB0\xE4\xB8\x8B", "\xE9\x9A\x8E"}) {
            if (!starts_with(plain, mark)) continue;
            const std::string_view after = plain.substr(mark.size(), 1);
            const bool ends_number = is_digits({&before, 1});
            // A mark between two digits would join them.
            if (ends_number != is_digits(after) && !is_letter(before)) length = mark.size();
        }
        if (length == 0) bare += plain[length++];
        plain.remove_prefix(length);
    }
    return bare;
}

/// An open end stands for `last`.
inline Result read_floors(std::string_view text, int last, Range& floors) {
    std::string plain = plain_value(text);
    if (plain.empty() || plain == left_alone) {
        return bad_text("the floor is missing; write a number or a range like 5..7");
    }
    plain = without_storey_marks(plain_number(text));
    const std::size_t end = plain.find_last_not_of(" .+~-") + 1;
    if (is_among(trimmed(std::string_view(plain).substr(end)), "+ .. ... ~ -")) {
        plain = plain.substr(0, end) + ".." + std::to_string(last);
    }
    if (!to_ends(plain)) {
        return unreadable("floor", text, "a floor like 3 or B3F, or floors like 5..7 or 10+");
    }
    return read_value({"floor", {0, last}, ""}, plain, floors);
}

}  // namespace anagura::detail
