#!/usr/bin/env bash
# The linters that only the bindings and the packaging need. scripts/lint runs it.
source "$(dirname "$0")/../scripts/common.sh"
source bindings/tools.sh

install_packages clang-tidy-19 flake8 mypy
install_dotnet
status=0

# These include all of bindings/c.
clang-tidy-19 --quiet --header-filter=bindings/ bindings/js/module/*.cpp -- --target=wasm32-wasi \
    -std=c++17 -DANAGURA_COMPILED -Iinclude 2>&1 | sed '/ warnings* generated\.$/d' || status=1
clang-tidy-19 --quiet tests/bindings/c/*.c -- -std=c99 -Ibindings/c/include 2>&1 |
    sed '/ warnings* generated\.$/d' || status=1

dotnet build bindings/csharp --verbosity quiet || status=1
dotnet format bindings/csharp --no-restore --verify-no-changes || status=1
for folder in bindings/unity tests/bindings; do
    dotnet format whitespace --folder "$folder" --exclude node_modules --verify-no-changes || status=1
done

flake8 --max-line-length 100 packaging || status=1
# Conan has no types to check against.
mypy --strict --ignore-missing-imports "--cache-dir=$build/mypy" packaging/conan || status=1

exit "$status"
