#pragma once

// How text names a step or a setting: "scatter", "scatter.count", "spawns2.count".

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "any_step.hpp"
#include "numbers.hpp"
#include "spelling.hpp"

namespace anagura::detail {

inline Result bad_text(const std::string& reason) {
    return Result::failure(Error::bad_setting, "", reason);
}

inline const AnyStep* find_kind(const StepKinds& kinds, std::string_view plain) {
    for (const AnyStep& kind : kinds) {
        if (plain.size() == kind.name().size() && plain == folded(kind.name())) return &kind;
    }
    return nullptr;
}

inline Result unknown_step(const StepKinds& kinds, std::string_view plain) {
    if (plain == "keep_out" || plain == "keepout") {
        return bad_text(
            "keep_out cannot be named in text: masks are C++ only; add a KeepOut step there");
    }
    std::vector<std::string> known;
    for (const AnyStep& kind : kinds) known.emplace_back(kind.name());
    return bad_text(unknown_name("step", plain, known));
}

/// A step's part of an address. The first step of a kind has no number.
struct StepAddress {
    const AnyStep* kind = nullptr;  ///< Null if there is no such kind.
    int nth = 1;

    [[nodiscard]] std::string text() const {
        return std::string(kind->name()) + (nth == 1 ? "" : std::to_string(nth));
    }
};

inline StepAddress find_step(const StepKinds& kinds, std::string_view plain) {
    if (const AnyStep* kind = find_kind(kinds, plain)) return {kind};
    const std::size_t name_length = plain.find_last_not_of(digit_signs) + 1;
    const int nth = to_int(plain.substr(name_length)).value_or(0);
    if (nth < 1) return {};
    return {find_kind(kinds, plain.substr(0, name_length)), nth};
}

/// A setting's address, spelled as its policy spells it.
struct Address {
    std::string step;
    SettingState setting{};

    [[nodiscard]] std::string text() const { return step + "." + setting.name; }
};

inline Result read_address(const StepKinds& kinds, std::string_view text, Address& address) {
    const std::string plain = folded(text);
    const std::size_t dot = plain.find('.');
    const std::string step_name = plain.substr(0, dot);
    const StepAddress step = find_step(kinds, step_name);
    if (step.kind == nullptr) return unknown_step(kinds, step_name);
    std::vector<std::string> known;
    for (SettingState& setting : step.kind->settings()) {
        known.push_back(step.text() + "." + setting.name);
        if (dot == nowhere || plain.substr(dot + 1) != folded(setting.name)) continue;
        address = {step.text(), std::move(setting)};
        return {};
    }
    if (known.empty()) return bad_text(step.text() + " has no settings");
    return bad_text(unknown_name("setting", plain, known));
}

/// "scatter.count" and so on, for the first step of each kind.
inline std::vector<std::string> all_addresses(const StepKinds& kinds) {
    std::vector<std::string> all;
    for (const AnyStep& kind : kinds) {
        for (const SettingState& setting : kind.settings()) {
            all.push_back(std::string(kind.name()) + "." + setting.name);
        }
    }
    return all;
}

}  // namespace anagura::detail
