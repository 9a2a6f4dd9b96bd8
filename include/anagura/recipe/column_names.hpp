#pragma once

// Which names of columns are the library's, which are slips for those, and which are the game's
// own.

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "address.hpp"

namespace anagura::detail {

inline constexpr std::string_view fixed_columns = "floor size edition steps note";

/// Settings have these names too, but so has a column in many a game's tables.
inline constexpr std::string_view everyday_names =
    "id name in table exits placement legend gap columns";

/// The same for steps. Only in a table that uses one is a name that is near it a slip.
inline constexpr std::string_view everyday_steps = "role secrets flow grid lakes rivers";

inline bool is_fixed_column(std::string_view plain) {
    static const std::vector<std::string_view> names = words(fixed_columns);
    return std::find(names.begin(), names.end(), plain) != names.end();
}

/// As "scatter.count" does.
inline bool starts_with_step(std::string_view plain, const StepKinds& kinds) {
    const std::size_t dot = plain.find('.');
    return dot != nowhere && find_step(kinds, plain.substr(0, dot)).kind != nullptr;
}

/// The same, or with two neighbouring letters swapped.
inline bool is_jumble_of(std::string typed, std::string_view known) {
    if (typed.size() != known.size()) return false;
    const auto first = std::mismatch(typed.begin(), typed.end(), known.begin()).first;
    if (typed.end() - first >= 2) std::iter_swap(first, first + 1);
    return typed == known;
}

inline bool is_slip_for(const std::string& typed, std::string_view known) {
    const std::size_t most_slips = known.size() >= 10 ? 2 : 1;
    if (typed.size() > known.size() + most_slips) return false;
    return is_jumble_of(typed, known) || edit_distance(typed, known) <= most_slips;
}

/// So that "scatter count" and "ScatterCount" are seen for "scatter.count".
inline std::string run_together(std::string_view name) {
    return joined(words(folded(name), " ._-:/"), "");
}

/// Whether a name that is not the library's was likely meant as one. To keep it as the game's own
/// would drop a setting in silence.
inline bool is_near_miss(std::string_view plain, const StepKinds& kinds) {
    const std::string whole = run_together(plain);
    for (const std::string_view fixed : words(fixed_columns)) {
        if (is_slip_for(whole, fixed)) return true;
    }
    const std::string head = run_together(step_part(plain));
    const std::string last = run_together(plain.substr(step_part(plain).size()));
    if (head == "keepout" || find_step(kinds, plain).kind != nullptr) return true;
    for (const AnyStep& kind : kinds) {
        const std::string step = run_together(kind.name());
        if (!head.empty() && is_slip_for(head, step)) return true;
        for (const SettingState& setting : kind.settings()) {
            // One changed letter is no slip here: "sound" and "weight" are words too.
            const std::string name = run_together(setting.name);
            if (is_jumble_of(last, name) && !is_among(name, everyday_names)) return true;
            if (is_slip_for(whole, step + name)) return true;
        }
    }
    return false;
}

/// Says which of the library's columns may have been meant.
inline Result mistyped_column(std::string_view plain, const StepKinds& kinds) {
    Address unused;
    std::vector<std::string> known = all_addresses(kinds);
    for (const std::string_view fixed : words(fixed_columns)) known.emplace_back(fixed);
    const std::string fault = step_part(plain).empty()
                                  ? unknown_name("column", plain, known)
                                  : read_address(kinds, plain, unused).message();
    return bad_text(fault + " (a column of the game's own needs a name less like these)");
}

}  // namespace anagura::detail
