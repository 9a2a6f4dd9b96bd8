#pragma once

#include <algorithm>
#include <anagura/recipe.hpp>
#include <string>
#include <vector>

/// A value that a text setting takes.
inline std::string sample_text(const anagura::AnyStep& step, const std::string& setting) {
    if (setting == "drawings" && step.name() == "prefabs")
        return "#######\n#..*..#\n+..#..+\n#.....#\n###+###";
    if (setting == "table") return "rat:10 orc:4";
    return setting == "name" || setting == "terrain" ? "water" : "";
}

/// A step that brings the floor to no stage goes as late as it may.
inline anagura::Stage usual_stage(const anagura::AnyStep& step) {
    return step.order().stage == anagura::Stage::ground ? step.order().latest : step.order().stage;
}

/// A whole floor, with `kind` in the place where a game would put it.
inline anagura::Recipe recipe_around(const anagura::AnyStep& kind, anagura::Size size) {
    using namespace anagura;
    std::vector<AnyStep> steps{RoomScatter{}, RoadCarver{}, Doors{}, Stairs{}, Spawns{}};
    const auto next = std::find_if(steps.begin(), steps.end(), [&](const AnyStep& step) {
        return usual_stage(step) > usual_stage(kind);
    });
    const bool adds = kind.name() == "prefabs" || kind.name() == "loops" || kind.name() == "role" ||
                      kind.name() == "secrets";
    if (kind.name() == "flow") {
        steps = {kind, Doors{}, Spawns{}};
    } else if (!adds && (next - 1)->order().stage == kind.order().stage) {
        *(next - 1) = kind;
    } else {
        steps.insert(next, kind);
    }

    Recipe recipe(size);
    for (const AnyStep& step : steps) static_cast<void>(recipe.add(step));
    for (const SettingState& setting : kind.settings()) {
        if (setting.type != ValueType::text) continue;
        const std::string address = std::string(kind.name()) + "." + setting.name;
        static_cast<void>(recipe.set(address, sample_text(kind, setting.name)));
    }
    return recipe;
}

/// One whole floor for each of the library's policies.
inline std::vector<anagura::Recipe> a_recipe_for_each_policy(anagura::Size size) {
    std::vector<anagura::Recipe> recipes;
    for (const anagura::AnyStep& kind : anagura::built_in_steps()) {
        recipes.push_back(recipe_around(kind, size));
    }
    return recipes;
}
