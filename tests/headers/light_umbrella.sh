#!/usr/bin/env bash
# The umbrella header leaves out the costly standard headers, and recipes and floor tables. In
# compiled mode it leaves out the library's code too. Arguments: the compiler's command.
set -euo pipefail

included() { "$@" -MM -x c++ - <<<'#include <anagura/anagura.hpp>' | grep -oE '[^ ]+\.[hi]pp'; }

headers=$(included "$@")
grep -q dungeon.ipp <<<"$headers"
if grep -E 'anagura/(recipe|floor_table)[./]' <<<"$headers"; then exit 1; fi

# Only our own includes count: which headers a standard header brings in is not ours to say.
while read -r header; do
    if grep -HE '#include <([io]*stream|[fs]stream|random|regex|functional)>' "$header"; then exit 1; fi
done <<<"$headers"

headers=$(included "$@" -DANAGURA_COMPILED)
grep -q dungeon.hpp <<<"$headers"
if grep -E '\.ipp|workshop|words' <<<"$headers"; then exit 1; fi
