#pragma once

#include "fuzz.hpp"

namespace fuzz {

/// Lines of `name=value` for one Recipe.
inline void settings(std::string_view input) {
    anagura::Recipe recipe(anagura::Size{30, 20}, anagura::RoomScatter{}, anagura::RoadCarver{});
    std::string before = promises::describe(recipe);
    for (const std::string& line : split(input, '\n')) {
        const std::size_t sign = std::min(line.find('='), line.size());
        const std::string name = line.substr(0, sign);
        const anagura::Result result =
            recipe.set(name, line.substr(std::min(sign + 1, line.size())));
        const std::string after = promises::describe(recipe);
        if (result) {
            const std::optional<std::string> text = recipe.get(name);
            require(text && recipe.set(name, *text) && promises::describe(recipe) == after,
                    "a value does not read back in " + after);
        } else {
            require_one_short_line(result);
            require(after == before, "a refused value changed " + before + " to " + after);
        }
        before = after;
    }
    require_sound_floor(recipe);
}

}  // namespace fuzz
