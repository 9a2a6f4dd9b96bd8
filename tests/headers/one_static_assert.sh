#!/usr/bin/env bash
# A wrong argument to generate gives one error, and it is ours. Arguments: the compiler's command.
set -euo pipefail
compiler=("$@")

expect() {
    local words=$1 call=$2 errors
    errors=$(LC_ALL=C "${compiler[@]}" -fsyntax-only -x c++ - 2>&1 <<CODE | grep 'error:' || true
#include <anagura/anagura.hpp>
using namespace anagura;
Result f(Dungeon& dungeon, Grid<int>& grid, const Rng& const_rng) { return $call; }
CODE
    )
    if [[ $errors != *"anagura: "*"$words"* || $errors == *$'\n'* ]]; then
        printf '%s\nshould give one error about "%s", and gave:\n%s\n' "$call" "$words" "$errors"
        exit 1
    fi
}

expect 'random engine' 'generate(dungeon, Size{40, 20}, 42, RoomScatter{})'
expect 'random engine' 'generate(dungeon, Size{40, 20}, RoomScatter{}, RoadCarver{})'
expect 'random engine' 'generate(dungeon, Size{40, 20}, const_rng, RoomScatter{})'
expect 'random engine' 'generate(grid, Palette<int>(9, 0), Size{40, 20}, 42, RoomScatter{})'
expect 'policy' 'generate(dungeon, Size{40, 20}, Rng(1), RoomScatter{}, 7, "roads")'
expect 'policy' 'generate(dungeon, Size{40, 20}, Rng(1), [](Dungeon&) {})'
expect 'policy' 'generate(dungeon, Size{40, 20}, Rng(1), [](Dungeon&, Rng&) { return true; })'
