#pragma once

// The words for true and false. A spreadsheet saves a switch in its user's language. Those that are
// not ASCII (Finnish, Polish, Turkish and Russian) come twice, since `folded` leaves their case.

#include <optional>
#include <string_view>

#include "text.hpp"

namespace anagura::detail {

inline constexpr std::string_view words_for_false =
    "false no n off "
    "falsch nein faux non falso onwaar falskt falsk usann nepravda hamis"
    " ep\xC3\xA4tosi"
    " ep\xC3\x84tosi"
    " fa\xC5\x82sz"
    " fa\xC5\x81sz"
    " yanl\xC4\xB1\xC5\x9F"
    " yanli\xC5\x9E"
    " \xD0\xBB\xD0\xBE\xD0\xB6\xD1\x8C"
    " \xD0\x9B\xD0\x9E\xD0\x96\xD0\xAC";

inline constexpr std::string_view words_for_true =
    "true yes y on "
    "wahr ja vrai oui verdadero verdadeiro vero waar sant sand sann tosi prawda pravda igaz"
    " do\xC4\x9Fru"
    " do\xC4\x9Eru"
    " \xD0\xB8\xD1\x81\xD1\x82\xD0\xB8\xD0\xBD\xD0\xB0"
    " \xD0\x98\xD0\xA1\xD0\xA2\xD0\x98\xD0\x9D\xD0\x90";

inline std::optional<bool> to_truth(std::string_view plain) {
    if (is_among(plain, words_for_false)) return false;
    return is_among(plain, words_for_true) ? std::optional(true) : std::nullopt;
}

}  // namespace anagura::detail
