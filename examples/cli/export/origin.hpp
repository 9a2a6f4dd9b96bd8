#pragma once

#include <anagura/recipe.hpp>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace tool {

/// All that it takes to make one map again.
struct Origin {
    anagura::Recipe recipe;
    std::string seed;            ///< As typed: a number or any text.
    std::optional<int> floor{};  ///< With a floor, `seed` is that of the whole run.
    std::string note{};
    std::map<std::string, std::string> columns{};  ///< The game's own cells, by name.
    bool is_known = true;  ///< False for a floor from a save, which holds no seed or recipe.

    [[nodiscard]] anagura::Rng rng() const {
        const std::uint64_t number = anagura::typed_seed(seed);
        return anagura::Rng(floor ? anagura::floor_seed(number, *floor) : number);
    }
};

}  // namespace tool
