# shellcheck shell=bash
# Sourced by each script: moves to the project's root and gives the ways to install things.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

build=${ANAGURA_BUILD_DIR:-$PWD/build}
mkdir -p "$build"

# Installs those of the named Debian packages that are missing. Other systems are only told.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "No apt-get here; going on as if these were installed: $*" >&2
        return
    fi
    local package missing=() sudo=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    ((EUID == 0)) || sudo=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${sudo[@]}" apt-get update -qq >&2
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}" >&2
}

# Installs the npm packages of each named folder, unless they are newer than its lock file.
install_node_modules() {
    command -v npm >/dev/null || install_packages nodejs npm
    local folder
    for folder in "$@"; do
        [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] ||
            (cd "$folder" && npm ci --no-audit --no-fund >&2)
    done
}

# The folders under the named ones that hold a package.json.
node_folders() {
    find "$@" -name node_modules -prune -o -name package.json -exec dirname {} \;
}

cores() { echo "${ANAGURA_JOBS:-$(getconf _NPROCESSORS_ONLN)}"; }

# Installs what every program and test needs, and configures them all in $build/test.
configure_everything() {
    local packages folders
    mapfile -t packages < <(sed 's/#.*//' scripts/packages.txt | xargs -n 1)
    install_packages "${packages[@]}"
    mapfile -t folders < <(node_folders bindings examples tests)
    install_node_modules "${folders[@]}"
    cmake -S . -B "$build/test" -G Ninja -DANAGURA_REQUIRE_ALL=ON \
        -DCMAKE_COMPILE_WARNING_AS_ERROR=ON
}
