name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            install: sudo apt-get update && sudo apt-get install -y catch2
          - os: macos-latest
            install: brew install catch2
          - os: windows-latest
            install: |
              vcpkg install catch2:x64-windows
              echo "CMAKE_TOOLCHAIN_FILE=$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake" >> "$GITHUB_ENV"
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Install Catch2
        run: ${{ matrix.install }}
      - run: cmake -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_REQUIRE_FIND_PACKAGE_Catch2=ON
      - run: cmake --build build --config Release --parallel 4
      - run: ctest --test-dir build --build-config Release --parallel 4 --output-on-failure

  # With the tool, the game, the playground and the sanitizers.
  debian:
    runs-on: ubuntu-latest
    container: node:22-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test
