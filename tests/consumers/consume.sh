#!/usr/bin/env bash
# Builds and runs a small game outside the checkout, in the way named by the first argument.
# CMakeLists.txt, beside this file, sets the variables in capitals.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$SOURCE"/tests/consumers/game/* "$work"
cd "$work"

expect_map() {
    "$@" | tee map.txt
    grep -q '^#.*\..*#$' map.txt
}

compile() {
    "$CXX" -std=c++17 "$@" game.cpp -o game
    expect_map ./game
}

build() {
    "$CMAKE" -S . -B out -DCMAKE_DISABLE_FIND_PACKAGE_Catch2=ON "-DWANTED=$VERSION" "$@"
    "$CMAKE" --build out
    expect_map out/game
}

# Until something links it, the library is not compiled. Then it gives the same map.
build_compiled() {
    [[ -z $(find out -name '*anagura_compiled.a') ]]
    "$CMAKE" --build out --target compiled_game
    out/compiled_game | cmp - map.txt
}

install_and_move() {
    "$CMAKE" --install "$BUILD" --prefix "$work/first" >/dev/null
    mv first moved
}

pack() { "$CPACK" --config "$BUILD/CPackConfig.cmake" -G "$1" -B "$work/packages"; }

case $1 in
copy)
    cp -R "$SOURCE/include" .
    compile -Iinclude
    ;;
single_header)
    "$CMAKE" -DOUTPUT=one/anagura/anagura.hpp -P "$SOURCE/cmake/single_header.cmake"
    compile -Ione
    ;;
subdirectory)
    build "-DSUBDIRECTORY=$SOURCE"
    build_compiled
    ;;
fetch_content)
    git init -q --initial-branch main origin
    cp -R "$SOURCE"/{CMakeLists.txt,LICENSE,cmake,include} origin
    git -C origin add .
    git -C origin -c user.name=test -c user.email= -c commit.gpgsign=false commit -qm library
    build "-DGIT_URL=file://$work/origin"
    ;;
find_package)
    install_and_move
    build "-DINSTALLED=$work/moved"
    build_compiled
    ;;
pkg_config)
    install_and_move
    export PKG_CONFIG_LIBDIR=$work/moved/share/pkgconfig PKG_CONFIG_PATH=
    "$PKG_CONFIG" --exact-version "$VERSION" anagura
    compile "$("$PKG_CONFIG" --cflags anagura | xargs)"
    ;;
archive)
    pack TGZ
    mkdir unpacked
    tar -xzf packages/*.tar.gz -C unpacked --strip-components 1
    build "-DINSTALLED=$work/unpacked"
    ;;
deb)
    pack DEB
    [[ $(dpkg-deb --field packages/*.deb Version) == "$VERSION" ]]
    dpkg-deb --extract packages/*.deb root
    build "-DINSTALLED=$work/root/usr"
    ;;
installed_tool)
    install_and_move
    expect_map moved/bin/anagura --seed 1 --steps "scatter roads"
    ;;
*)
    echo "There is no way named $1." >&2
    exit 2
    ;;
esac
