// One program for libFuzzer. The variable FUZZ_TARGET names the parser that gets the bytes.

#include <cstdint>

#include "targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const name = std::getenv("FUZZ_TARGET");
    fuzz::require(name != nullptr && fuzz::targets.count(name) == 1, "FUZZ_TARGET names no target");
    fuzz::targets.at(name)({reinterpret_cast<const char*>(data), size});
    return 0;
}
