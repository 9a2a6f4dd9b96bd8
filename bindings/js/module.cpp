// The WebAssembly module: the C interface, and a way to survive a failed allocation.
//
// A player downloads it, so only the code that runs for each cell of a usual floor is compiled for
// speed. The rest is compiled for size, which is about half as fast.

#define ANAGURA_COMPILED

#pragma clang attribute push(__attribute__((minsize)), apply_to = function)
#include <algorithm>
#include <memory>
#include <string>
#include <vector>
#pragma clang attribute pop

#include <anagura/anagura.hpp>

// First, since the others work through it.
#include <anagura/dungeon.ipp>

#include <anagura/build/connect.ipp>
#include <anagura/finish/doors.ipp>
#include <anagura/finish/locks.ipp>
#include <anagura/finish/spawns.ipp>
#include <anagura/finish/stairs.ipp>
#include <anagura/query/distance.ipp>
#include <anagura/roads/carver.ipp>
#include <anagura/rooms/caves.ipp>
#include <anagura/rooms/scatter.ipp>

#pragma clang attribute push(__attribute__((minsize)), apply_to = function)
#include "../c/standalone.cpp"  // NOLINT(bugprone-suspicious-include)
#pragma clang attribute pop

#include <cstddef>
#include <cstdlib>
#include <new>

#ifdef __wasm__
/// The module has no C++ exceptions. This throws one of JavaScript, which src/runtime.js catches.
extern "C" [[noreturn]] __attribute__((import_module("anagura"), import_name("out_of_memory"))) void
out_of_memory();

void* operator new(std::size_t bytes) {
    void* const memory = std::malloc(bytes > 0 ? bytes : 1);
    if (memory == nullptr) out_of_memory();
    return memory;
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }
#endif
