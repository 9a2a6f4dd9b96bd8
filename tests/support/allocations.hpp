#pragma once

// Watches the calling thread's operator new.

#include <cstddef>

namespace allocations {

/// How many allocations this thread has made.
std::size_t count();

/// Starts measuring the peak from the bytes in use now.
void reset_peak();
std::size_t peak_bytes();

/// The nth allocation from now throws std::bad_alloc, once. 0 turns that off.
void fail_at(std::size_t nth);

}  // namespace allocations
