#pragma once

#include "boundary.hpp"

namespace anagura::c {
extern "C" {

ANAGURA_API const char* anagura_result_text(int32_t result) {
    switch (result) {
        case ANAGURA_NONE:
            return "there is nothing to give";
        case ANAGURA_BAD_SETTING:
            return "a setting is reversed, unreadable or past its limits";
        case ANAGURA_DOES_NOT_FIT:
            return "a setting cannot be met on this map";
        case ANAGURA_BAD_ORDER:
            return "a step needs another before it, or would undo one";
        case ANAGURA_UNLUCKY:
            return "no layout that was tried could take a step";
        case ANAGURA_SHORTFALL:
            return "less was placed than was asked for";
        case ANAGURA_BAD_SAVE:
            return "the save is cut, damaged or from a newer release";
        case ANAGURA_NULL_POINTER:
            return "a handle or a pointer is null";
        case ANAGURA_BAD_ARGUMENT:
            return "an index, a count or a constant is out of range";
        case ANAGURA_BAD_UTF8:
            return "the text is not UTF-8";
        case ANAGURA_OUT_OF_MEMORY:
            return "memory ran out";
        default:
            return result >= 0 ? "success" : "no such result";
    }
}

ANAGURA_API int32_t anagura_version() {
    return 10000 * ANAGURA_VERSION_MAJOR + 100 * ANAGURA_VERSION_MINOR + ANAGURA_VERSION_PATCH;
}

ANAGURA_API int32_t anagura_limit(int32_t which) {
    constexpr int32_t limits[] = {max_side, max_floor, newest_edition};
    return is_up_to(which, ANAGURA_LIMIT_EDITION) ? limits[which] : ANAGURA_BAD_ARGUMENT;
}

ANAGURA_API int32_t anagura_typed_seed(const char* text, uint64_t* seed) {
    if (any_null(text, seed)) return ANAGURA_NULL_POINTER;
    if (!is_utf8(text)) return ANAGURA_BAD_UTF8;
    return guarded([&]() -> int32_t {
        *seed = typed_seed(text);
        return ANAGURA_OK;
    });
}

ANAGURA_API uint64_t anagura_floor_seed(uint64_t run_seed, int64_t floor_number) {
    return floor_seed(run_seed, floor_number);
}

}  // extern "C"
}  // namespace anagura::c
