#pragma once

#include "boundary.hpp"

namespace anagura::c {

/// Stands in for the later steps of a recipe, whose bad luck made `generate` start over.
struct SkipToAttempt {
    int attempt = 0;

    Result operator()(const Dungeon& dungeon, Rng& /*rng*/) const {
        if (dungeon.attempt() >= attempt) return {};
        return Result::failure(Error::unlucky, "", "a later step starts over");
    }
};

template <class Source, class Generate>
int32_t fill_floor(anagura_floor* floor, const Source* source, anagura_error* error,
                   const Generate& generate) {
    return reported(
        error,
        [&]() -> Outcome {
            if (any_null(floor, source)) return ANAGURA_NULL_POINTER;
            return generate(floor->dungeon);
        },
        [&] { floor->dungeon.clear(); });
}

extern "C" {

ANAGURA_API anagura_floor* anagura_floor_new() { return new_handle<anagura_floor>(); }
ANAGURA_API void anagura_floor_free(anagura_floor* floor) { delete floor; }

ANAGURA_API int32_t anagura_generate(anagura_floor* floor, const anagura_recipe* recipe,
                                     uint64_t seed, anagura_error* error) {
    return fill_floor(floor, recipe, error, [&](Dungeon& dungeon) {
        return generate(dungeon, recipe->to_run(), Rng(seed));
    });
}

ANAGURA_API int32_t anagura_generate_until(anagura_floor* floor, const anagura_recipe* recipe,
                                           uint64_t seed, int32_t steps, anagura_error* error) {
    return fill_floor(floor, recipe, error, [&](Dungeon& dungeon) -> Outcome {
        const std::size_t all = recipe->steps.steps().size();
        if (!is_below(steps, all + 1)) return ANAGURA_BAD_ARGUMENT;
        Recipe first = recipe->to_run();
        Result result = generate(dungeon, first, Rng(seed));
        if (!result || to_size(steps) == all) return result;
        for (std::size_t left = all; left > to_size(steps); --left)
            first.remove(first.steps().size() - 1);
        static_cast<void>(first.add(SkipToAttempt{dungeon.attempt()}));  // A removed step's place.
        return generate(dungeon, first, Rng(seed));
    });
}

ANAGURA_API int32_t anagura_generate_chunk(anagura_floor* floor, const anagura_recipe* recipe,
                                           uint64_t world_seed, int32_t x, int32_t y,
                                           anagura_error* error) {
    return fill_floor(floor, recipe, error, [&](Dungeon& dungeon) {
        return generate_chunk(dungeon, recipe->to_run(), world_seed, {x, y});
    });
}

ANAGURA_API int32_t anagura_generate_from_table(anagura_floor* floor, const anagura_table* table,
                                                int32_t floor_number, uint64_t run_seed,
                                                anagura_error* error) {
    return fill_floor(floor, table, error, [&](Dungeon& dungeon) {
        return table->floors.generate(dungeon, floor_number, run_seed);
    });
}

}  // extern "C"
}  // namespace anagura::c
