#pragma once

// Each target takes any bytes, and aborts if the library breaks a promise.

#include <algorithm>
#include <anagura/recipe.hpp>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "robustness/promises.hpp"

namespace fuzz {

[[noreturn]] inline void stop(const std::string& fault) {
    std::fprintf(stderr, "%s\n", fault.c_str());
    std::abort();
}

inline void require(bool holds, const std::string& fault) {
    if (!holds) stop(fault);
}

inline std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> parts(1);
    for (const char byte : text) {
        if (byte == separator) {
            parts.emplace_back();
        } else {
            parts.back() += byte;
        }
    }
    return parts;
}

inline void require_one_short_line(const anagura::Result& error) {
    const std::string message = error.message();
    const bool plain = std::all_of(message.begin(), message.end(), [](char byte) {
        return static_cast<unsigned char>(byte) >= ' ';
    });
    require(plain && !message.empty() && message.size() < 2000, "a poor message: " + message);
}

/// One input in sixteen. Generating a floor costs as much as parsing very many inputs.
inline bool is_sampled(std::string_view input) { return anagura::text_seed(input) % 16 == 0; }

/// Generates, if that is quick: the random recipes test has the large settings.
inline void require_sound_floor(const anagura::Recipe& recipe) {
    if (recipe.size().area() > 4096 || recipe.steps().size() > 8) return;
    for (const anagura::Recipe::Entry& entry : recipe.changes()) {
        const std::size_t last_number = entry.value.rfind('.') + 1;
        if (std::strtol(entry.value.c_str() + last_number, nullptr, 10) > 300) return;
    }
    anagura::Dungeon dungeon;
    const anagura::Result result = generate(dungeon, recipe, anagura::Rng(1));
    if (!result) require_one_short_line(result);
    const std::string fault = promises::broken(recipe, result, dungeon);
    if (!fault.empty()) stop("--seed 1 " + promises::describe(recipe) + "\n" + fault);
}

}  // namespace fuzz
