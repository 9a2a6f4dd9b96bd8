#!/usr/bin/env bash
# Makes the npm tarball: pack.sh MODULE VERSION OUT_FOLDER
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
out=$(realpath "$3")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cp -R "$here"/{src,package.json} "$here/../../LICENSE" "$work"
cp "$here/../../docs/javascript.md" "$work/README.md"
cp "$1" "$work/src/anagura.wasm"
chmod -x "$work/src/anagura.wasm"
"$here/node_modules/.bin/tsc" -p "$here" --noEmit false --declaration --emitDeclarationOnly \
    --outDir "$work/types"
mv "$work/src/settings.d.ts" "$work/types"

cd "$work"
npm pkg set "version=$2"
npm pkg delete scripts devDependencies
npm pack --silent --pack-destination "$out"
