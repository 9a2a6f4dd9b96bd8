#!/usr/bin/env bash
# The umbrella header leaves out the costly standard headers, and recipes and floor tables.
# Arguments: the compiler's command.
set -euo pipefail

direct=$("$@" -MM -x c++ - <<<'#include <anagura/anagura.hpp>' | grep -oE '[^ ]+\.hpp')
grep -q dungeon.hpp <<<"$direct"
if grep -E 'anagura/(recipe|floor_table)[./]' <<<"$direct"; then exit 1; fi

# Only our own includes count: which headers a standard header brings in is not ours to say.
mapfile -t headers <<<"$direct"
if grep -E '#include <([io]*stream|[fs]stream|random|regex|functional)>' "${headers[@]}"; then
    exit 1
fi
