#pragma once

#include <optional>
#include <string>
#include <vector>

#include "boundary.hpp"

namespace anagura::c {

static_assert(static_cast<int>(ValueType::text) == ANAGURA_TYPE_TEXT);

/// Changes a copy, and keeps it only if all went well.
template <class Change>
Outcome change_recipe(anagura_recipe& recipe, const Change& change) {
    anagura_recipe changed{recipe.steps, recipe.mask, {}};
    if (Result result = change(changed); !result) return result;
    if (changed.mask) {
        changed.masked = changed.steps;
        if (Result result = changed.masked.insert(0, KeepOut{*changed.mask}); !result)
            return result;
    }
    recipe = std::move(changed);
    return ANAGURA_OK;
}

/// As `change_recipe`, for a change to the steps that only memory can stop.
template <class Change>
int32_t change_steps(anagura_recipe& recipe, const Change& change) {
    const auto always = [&](anagura_recipe& changed) {
        change(changed.steps);
        return Result{};
    };
    return guarded([&] { return change_recipe(recipe, always).code; });
}

inline bool has_step(const anagura_recipe& recipe, int32_t index) {
    return is_below(index, recipe.steps.steps().size());
}

extern "C" {

ANAGURA_API anagura_recipe* anagura_recipe_new() { return new_handle<anagura_recipe>(); }

ANAGURA_API anagura_recipe* anagura_recipe_new_of_every_step() {
    std::unique_ptr<anagura_recipe> recipe(anagura_recipe_new());
    if (!recipe) return nullptr;
    const int32_t code = change_steps(*recipe, [](Recipe& steps) {
        for (const AnyStep& kind : built_in_steps()) static_cast<void>(steps.add(kind));
    });
    return code == ANAGURA_OK ? recipe.release() : nullptr;
}

ANAGURA_API void anagura_recipe_free(anagura_recipe* recipe) { delete recipe; }

ANAGURA_API int32_t anagura_recipe_set(anagura_recipe* recipe, const char* name, const char* text,
                                       anagura_error* error) {
    return reported(error, [&]() -> Outcome {
        if (any_null(recipe, name, text)) return ANAGURA_NULL_POINTER;
        if (!is_utf8(name) || !is_utf8(text)) return ANAGURA_BAD_UTF8;
        return change_recipe(
            *recipe, [&](anagura_recipe& changed) { return changed.steps.set(name, text); });
    });
}

ANAGURA_API int32_t anagura_recipe_get(const anagura_recipe* recipe, const char* name, char* out,
                                       int32_t capacity) {
    if (any_null(recipe, name)) return ANAGURA_NULL_POINTER;
    if (!is_utf8(name)) return ANAGURA_BAD_UTF8;
    return guarded([&] {
        const std::optional<std::string> text = recipe->steps.get(name);
        return text ? give_text(*text, out, capacity) : ANAGURA_NONE;
    });
}

ANAGURA_API int32_t anagura_recipe_set_mask(anagura_recipe* recipe, const uint8_t* cells,
                                            int32_t width, int32_t height, anagura_error* error) {
    return reported(error, [&]() -> Outcome {
        if (any_null(recipe)) return ANAGURA_NULL_POINTER;
        std::shared_ptr<Grid<bool>> mask;
        if (const Size size{width, height}; size != Size{}) {
            if (Result result = detail::validate_size(size); !result)
                return std::move(result).in_step(KeepOut::name);
            if (any_null(cells)) return ANAGURA_NULL_POINTER;
            mask = std::make_shared<Grid<bool>>(size);
            for (bool& kept_out : *mask) kept_out = *cells++ != 0;
        }
        return change_recipe(*recipe, [&](anagura_recipe& changed) {
            changed.mask = mask;
            return Result{};
        });
    });
}

ANAGURA_API int32_t anagura_recipe_insert(anagura_recipe* recipe, int32_t index, const char* step,
                                          anagura_error* error) {
    return reported(error, [&]() -> Outcome {
        if (any_null(recipe, step)) return ANAGURA_NULL_POINTER;
        if (!is_utf8(step)) return ANAGURA_BAD_UTF8;
        if (!is_below(index, recipe->steps.steps().size() + 1)) return ANAGURA_BAD_ARGUMENT;
        Recipe named;
        if (Result result = named.set("steps", step); !result) return result;
        if (named.steps().size() != 1)
            return Result::failure(Error::bad_setting, "steps", "name one step to insert");
        return change_recipe(*recipe, [&](anagura_recipe& changed) {
            return changed.steps.insert(to_size(index), named.steps().front());
        });
    });
}

ANAGURA_API int32_t anagura_recipe_remove(anagura_recipe* recipe, int32_t index) {
    if (any_null(recipe)) return ANAGURA_NULL_POINTER;
    if (!has_step(*recipe, index)) return ANAGURA_BAD_ARGUMENT;
    return change_steps(*recipe, [&](Recipe& steps) { steps.remove(to_size(index)); });
}

ANAGURA_API int32_t anagura_recipe_move(anagura_recipe* recipe, int32_t from, int32_t to) {
    if (any_null(recipe)) return ANAGURA_NULL_POINTER;
    if (!has_step(*recipe, from) || !has_step(*recipe, to)) return ANAGURA_BAD_ARGUMENT;
    return change_steps(*recipe, [&](Recipe& steps) { steps.move(to_size(from), to_size(to)); });
}

ANAGURA_API int32_t anagura_recipe_validate(const anagura_recipe* recipe, anagura_error* error) {
    return reported(error, [&]() -> Outcome {
        if (any_null(recipe)) return ANAGURA_NULL_POINTER;
        return recipe->to_run().validate();
    });
}

ANAGURA_API int32_t anagura_recipe_steps(const anagura_recipe* recipe, anagura_step* out,
                                         int32_t capacity) {
    if (any_null(recipe)) return ANAGURA_NULL_POINTER;
    return give_list(recipe->steps.steps(), out, capacity, [](const AnyStep& step) {
        return anagura_step{static_cast<int32_t>(step.order().stage),
                            static_cast<int32_t>(step.order().latest)};
    });
}

ANAGURA_API int32_t anagura_recipe_step_text(const anagura_recipe* recipe, int32_t step,
                                             int32_t which, char* out, int32_t capacity) {
    if (any_null(recipe)) return ANAGURA_NULL_POINTER;
    if (!has_step(*recipe, step) || !is_up_to(which, ANAGURA_STEP_HELP))
        return ANAGURA_BAD_ARGUMENT;
    const AnyStep& found = recipe->steps.steps()[to_size(step)];
    const std::string_view texts[] = {found.name(), recipe->steps.address(to_size(step)),
                                      found.type_name(), found.help()};
    return give_text(texts[which], out, capacity);
}

ANAGURA_API int32_t anagura_recipe_settings(const anagura_recipe* recipe, int32_t step,
                                            anagura_setting* out, int32_t capacity) {
    if (any_null(recipe)) return ANAGURA_NULL_POINTER;
    if (!has_step(*recipe, step)) return ANAGURA_BAD_ARGUMENT;
    return guarded([&] {
        return give_list(recipe->steps.steps()[to_size(step)].settings(), out, capacity,
                         [](const SettingState& setting) {
                             const Range limits = setting.limits.or_else(0);
                             return anagura_setting{static_cast<int32_t>(setting.type), limits.lo,
                                                    limits.hi};
                         });
    });
}

ANAGURA_API int32_t anagura_recipe_setting_text(const anagura_recipe* recipe, int32_t step,
                                                int32_t setting, int32_t which, char* out,
                                                int32_t capacity) {
    if (any_null(recipe)) return ANAGURA_NULL_POINTER;
    if (!has_step(*recipe, step) || !is_up_to(which, ANAGURA_SETTING_DEFAULT))
        return ANAGURA_BAD_ARGUMENT;
    return guarded([&]() -> int32_t {
        const std::vector<SettingState> all = recipe->steps.steps()[to_size(step)].settings();
        if (!is_below(setting, all.size())) return ANAGURA_BAD_ARGUMENT;
        const SettingState& found = all[to_size(setting)];
        const std::string_view texts[] = {found.name,    found.member, found.help,
                                          found.choices, found.value,  found.default_value};
        return give_text(texts[which], out, capacity);
    });
}

}  // extern "C"
}  // namespace anagura::c
