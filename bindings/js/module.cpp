// The WebAssembly module: the C interface, and a way to survive a failed allocation.

#include <cstddef>
#include <cstdlib>
#include <new>

#include "../c/standalone.cpp"  // NOLINT(bugprone-suspicious-include)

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
