#!/usr/bin/env bash
# Makes the Unity package's tarball: pack.sh NATIVE_FOLDER VERSION OUT_FOLDER
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
native=$(realpath "$1")
tarball=$(realpath "$3")/com.anagura.anagura-$2.tgz
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cp -R "$root/bindings/unity/package" "$work"
cd "$work/package"
sed "s/\"0.0.0\"/\"$2\"/" package.json.in >package.json
rm package.json.in
mkdir -p Documentation~ Runtime/Plugins/{Linux,Windows,macOS,Source}
cp "$root/docs/csharp.md" README.md
cp "$root/docs/csharp.md" Documentation~/com.anagura.anagura.md
cp "$root/CHANGELOG.md" .
cp "$root/LICENSE" LICENSE.md
cp "$root"/bindings/csharp/src/*.cs Runtime

cp "$native/linux-x64/native/libanagura_c.so" Runtime/Plugins/Linux
cp "$native/win-x64/native/anagura_c.dll" Runtime/Plugins/Windows
llvm-lipo-19 -create "$native"/osx-*/native/libanagura_c.dylib \
    -output Runtime/Plugins/macOS/libanagura_c.dylib

# One file that includes no other, since Unity gives a source plug-in no include path.
cmake "-DOUTPUT=$work/joined" -DHEADERS="anagura.hpp;floor_table.hpp;save.hpp;../../bindings/c/src/anagura.cpp" \
    -P "$root/cmake/single_header.cmake"
{
    printf '#ifndef NDEBUG\n#define NDEBUG\n#endif\n'
    grep -vE '^#(include <anagura/|pragma once)' "$work/joined"
} >Runtime/Plugins/Source/anagura_c.cpp

# platform "GROUP: NAME" ENABLED [SETTING...]
platform() {
    printf '  - first:\n      %s\n    second:\n      enabled: %s\n      settings:' "$1" "$2"
    if (($# > 2)); then printf '\n        %s' "${@:3}"; else printf ' {}'; fi
    echo
}

# desktop EDITOR_OS PLAYER CPU
desktop() {
    platform "Editor: Editor" 1 "CPU: $3" "DefaultValueInitialized: true" "OS: $1"
    platform "Standalone: $2" 1 "CPU: $3"
}

plugin() {
    printf 'PluginImporter:\n  serializedVersion: 2\n  platformData:\n'
    platform "Any: " 0
    case $1 in
    *.so) desktop Linux Linux64 x86_64 ;;
    *.dll) desktop Windows Win64 x86_64 ;;
    *.dylib) desktop OSX OSXUniversal AnyCPU ;;
    *.cpp) # The platforms on which Native.g.cs asks for __Internal.
        platform "Editor: Editor" 0 "DefaultValueInitialized: true"
        platform "Android: Android" 1 "CPU: AnyCPU"
        platform "WebGL: WebGL" 1
        platform "iPhone: iOS" 1 "CompileFlags: -std=c++17"
        ;;
    esac
}

importer() {
    case $1 in
    *.so | *.dll | *.dylib | *.cpp) plugin "$1" ;;
    *.cs) printf 'MonoImporter:\n  serializedVersion: 2\n' ;;
    *.asmdef) echo 'AssemblyDefinitionImporter:' ;;
    package.json) echo 'PackageManifestImporter:' ;;
    *.md) echo 'TextScriptImporter:' ;;
    *) printf 'folderAsset: yes\nDefaultImporter:\n' ;;
    esac
    echo '  externalObjects: {}'
}

# Unity ignores an asset of an installed package that has no .meta file. A GUID follows the path, so
# that a game's references outlive an update. Unity reads no folder that ends in ~, but copies the
# samples out of one.
find . -mindepth 1 ! -name '*~' ! -path './Documentation~/*' -printf '%P\n' >"$work/assets"
while read -r asset; do
    guid=$(md5sum <<<"com.anagura.anagura/$asset")
    printf 'fileFormatVersion: 2\nguid: %s\n%s\n' "${guid%% *}" "$(importer "$asset")" >"$asset.meta"
done <"$work/assets"

tar -czf "$tarball" --sort=name --owner=0 --group=0 -C "$work" package
