// The whole WebAssembly module, compiled for size since a player downloads it. That is about half
// as fast, so its bodies are weak, and give way to those of fast.cpp.

#include <cstddef>
#include <cstdlib>
#include <new>

#include "inlining.hpp"

#undef ANAGURA_DETAIL_BODY
#define ANAGURA_DETAIL_BODY __attribute__((weak))
#undef ANAGURA_DETAIL_HOT_BODY
#define ANAGURA_DETAIL_HOT_BODY ANAGURA_DETAIL_BODY

#include "../../c/standalone.cpp"  // NOLINT(bugprone-suspicious-include)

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

// The standard library's own would bring in printf. It aborts on a size that no memory could hold.
void std::__libcpp_verbose_abort(const char* /*format*/, ...) { out_of_memory(); }
extern "C" void __cxa_pure_virtual() { __builtin_trap(); }
