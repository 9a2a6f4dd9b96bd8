#pragma once

#include <cstddef>

#include "allocations.hpp"
#include "maps.hpp"

/// Allocations made by later floors, once a first one has been generated into the same Dungeon.
template <class... Steps>
std::size_t allocations_on_reuse(anagura::Size size, int floors, const Steps&... steps) {
    anagura::Dungeon dungeon = make(size, 0, steps...);
    anagura::Rng rng(1);
    bool all_made = true;
    const std::size_t before = allocations::count();
    for (int floor = 0; floor < floors; ++floor) {
        all_made = anagura::generate(dungeon, size, rng, steps...) && all_made;
    }
    const std::size_t made = allocations::count() - before;
    CHECK(all_made);
    return made;
}

/// The most memory in use while one floor is generated into a new Dungeon.
template <class... Steps>
double peak_bytes_a_cell(anagura::Size size, const Steps&... steps) {
    allocations::reset_peak();
    make(size, 0, steps...);
    return static_cast<double>(allocations::peak_bytes()) / static_cast<double>(size.area());
}
