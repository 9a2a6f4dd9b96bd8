#pragma once

// The library's description of its steps and settings, from which the page makes its controls.

#include <algorithm>
#include <anagura/recipe.hpp>
#include <array>
#include <cstddef>
#include <string>

#include "export/json_values.hpp"

namespace playground {

using tool::Json;
using tool::object;

/// A cell is written 12 10, since a spreadsheet may take 12,10 for a number.
inline std::string shown(anagura::ValueType type, std::string value) {
    if (type == anagura::ValueType::point) std::replace(value.begin(), value.end(), ',', ' ');
    return value;
}

inline Json describe(const anagura::SettingState& setting) {
    constexpr std::array type_names{"integer", "range", "boolean", "choice", "point", "text"};
    return object("name", setting.name, "member", setting.member, "type",
                  type_names[static_cast<std::size_t>(setting.type)], "help", setting.help, "least",
                  setting.limits.lo, "most", setting.limits.hi, "choices", setting.choices, "value",
                  shown(setting.type, setting.value), "initial",
                  shown(setting.type, setting.default_value));
}

inline Json describe(const anagura::AnyStep& step) {
    Json settings = Json::array();
    for (const anagura::SettingState& setting : step.settings()) {
        settings.push_back(describe(setting));
    }
    return object("name", step.name(), "type", step.type_name(), "help", step.help(), "settings",
                  std::move(settings));
}

/// `pairs` is the shortest list of names and values that makes the recipe again.
inline Json describe(const anagura::Recipe& recipe) {
    Json pairs = Json::array();
    for (const char* name : {"size", "steps"}) {
        pairs.push_back(Json::array_t{name, *recipe.get(name)});
    }
    if (recipe.edition() != anagura::newest_edition) {
        pairs.push_back(Json::array_t{"edition", *recipe.get("edition")});
    }
    Json steps = Json::array();
    for (std::size_t i = 0; i < recipe.steps().size(); ++i) {
        steps.push_back(describe(recipe.steps()[i]));
        steps.back()["address"] = recipe.address(i);
        for (const anagura::SettingState& setting : recipe.steps()[i].settings()) {
            if (!setting.changed()) continue;
            pairs.push_back(Json::array_t{std::string(recipe.address(i)) + "." + setting.name,
                                          shown(setting.type, setting.value)});
        }
    }
    return object("width", recipe.size().width, "height", recipe.size().height, "edition",
                  recipe.edition(), "pairs", std::move(pairs), "steps", std::move(steps));
}

inline Json describe(const anagura::Result& fault) {
    return object("step", fault.step(), "setting", fault.setting(), "message", fault.message());
}

}  // namespace playground
