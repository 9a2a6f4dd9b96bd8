#include "allocations.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

namespace {

struct Tally {
    std::size_t count = 0;
    std::ptrdiff_t bytes = 0;
    std::ptrdiff_t peak = 0;
    std::size_t until_failure = 0;
};

thread_local Tally tally;

// Each block starts with its size.
constexpr std::size_t header = alignof(std::max_align_t);

void* allocate(std::size_t size) noexcept {
    if (tally.until_failure > 0 && --tally.until_failure == 0) return nullptr;
    auto* block = static_cast<char*>(std::malloc(size + header));
    if (block == nullptr) return nullptr;
    std::memcpy(block, &size, sizeof size);
    ++tally.count;
    tally.bytes += static_cast<std::ptrdiff_t>(size);
    tally.peak = std::max(tally.peak, tally.bytes);
    return block + header;
}

void release(void* memory) noexcept {
    if (memory == nullptr) return;
    char* block = static_cast<char*>(memory) - header;
    std::size_t size = 0;
    std::memcpy(&size, block, sizeof size);
    tally.bytes -= static_cast<std::ptrdiff_t>(size);
    std::free(block);
}

}  // namespace

std::size_t allocations::count() { return tally.count; }
void allocations::reset_peak() { tally.bytes = tally.peak = 0; }
std::size_t allocations::peak_bytes() { return static_cast<std::size_t>(tally.peak); }
void allocations::fail_at(std::size_t nth) { tally.until_failure = nth; }

void* operator new(std::size_t size) {
    void* memory = allocate(size);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}
void* operator new[](std::size_t size) { return operator new(size); }
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return allocate(size);
}
void* operator new[](std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return allocate(size);
}
void operator delete(void* memory) noexcept { release(memory); }
void operator delete[](void* memory) noexcept { release(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { release(memory); }
void operator delete[](void* memory, std::size_t /*size*/) noexcept { release(memory); }
