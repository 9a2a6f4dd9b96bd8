#!/usr/bin/env bash
# Builds the WebAssembly module: compile.sh OUT COMPILER [FLAG...]
set -euo pipefail
here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

compile=("$2" --target=wasm32-wasi -std=c++17 -DANAGURA_COMPILED -DNDEBUG "-I$here/../../include"
    -fno-exceptions -fno-rtti -fno-threadsafe-statics -fno-c++-static-destructors
    -flto -mbulk-memory -msimd128 -Wall -Wextra -Wpedantic -Wconversion -Wshadow)
"${compile[@]}" -Os "${@:3}" -c "$here/module/fast.cpp" -o "$work/fast.o" &
"${compile[@]}" -Oz "${@:3}" -c "$here/module/small.cpp" -o "$work/small.o"
wait $!

# By name, since --export-dynamic would keep much of the standard library too.
exports=$(grep ANAGURA_API "$here/../c/include/anagura.h" | grep -oE 'anagura_[a-z0-9_]+\(' |
    sed 's/^/--export=/; s/(//' | paste -sd , -)

# Of two copies of an inline function, the linker keeps the first. Loop strength reduction (lsr)
# only adds bytes here.
"${compile[@]}" "${@:3}" "$work/fast.o" "$work/small.o" -mexec-model=reactor -o "$1" \
    -Wl,-z,stack-size=1048576,--stack-first,--strip-all,--compress-relocations \
    -Wl,-O2,-mllvm,-enable-merge-functions,-mllvm,-disable-lsr \
    "-Wl,$exports,--export=malloc,--export=free,--export=__stack_pointer"

# The module works without this, but is 3% larger. Low memory is the stack's far end.
if command -v wasm-opt >/dev/null && [[ " ${*:3} " != *" -O0 "* ]]; then
    wasm-opt --enable-{simd,bulk-memory,sign-ext,mutable-globals,reference-types,multivalue} \
        --{always,flexible,one-caller}-inline-max-function-size=0 --low-memory-unused -Oz \
        "$1" -o "$1"
fi
