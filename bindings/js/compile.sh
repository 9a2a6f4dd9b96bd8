#!/usr/bin/env bash
# Builds the WebAssembly module: compile.sh COMPILER ARGUMENT...
set -euo pipefail
root=$(dirname "$0")/../..

# By name, since --export-dynamic would keep much of the standard library too.
exports=$(grep -oE 'anagura_[a-z0-9_]+\(' "$root/bindings/c/include/anagura.h" |
    sed 's/^/--export-if-defined=/; s/(//' | paste -sd , -)

exec "$1" --target=wasm32-wasi -std=c++17 -DNDEBUG -fno-exceptions -fno-rtti \
    -fno-threadsafe-statics -fno-c++-static-destructors -mbulk-memory -msimd128 -mmutable-globals \
    -mexec-model=reactor -Wall -Wextra -Wpedantic -Wconversion -Wshadow "-I$root/include" \
    -Wl,-z,stack-size=1048576,--stack-first,--strip-all,--compress-relocations \
    "-Wl,$exports,--export=malloc,--export=free,--export=__stack_pointer" "${@:2}"
