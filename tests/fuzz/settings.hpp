#pragma once

#include "fuzz.hpp"

namespace fuzz {

inline std::string name_in(const std::string& line) { return line.substr(0, line.find('=')); }

inline anagura::Result set_line(anagura::Recipe& recipe, const std::string& line) {
    return recipe.set(name_in(line), line.substr(line.find('=') + 1));
}

/// Lines of `name=value` for one Recipe. Only the last is looked at closely, which is slow.
inline void settings(std::string_view input) {
    anagura::Recipe recipe(anagura::Size{30, 20}, anagura::RoomScatter{}, anagura::RoadCarver{});
    const std::vector<std::string> lines = split(input, '\n');
    for (std::size_t i = 0; i + 1 < lines.size(); ++i)
        static_cast<void>(set_line(recipe, lines[i]));

    const std::string name = name_in(lines.back());
    const std::optional<std::string> before = recipe.get(name);
    const anagura::Result result = set_line(recipe, lines.back());
    const std::optional<std::string> after = recipe.get(name);
    if (!result) {
        require_one_short_line(result);
        require(after == before, "a refused value changed " + name);
        return;
    }
    require(after && recipe.set(name, *after) && recipe.get(name) == after,
            name + " does not read back");
    if (is_sampled(input)) require_sound_floor(recipe);
}

}  // namespace fuzz
