#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "build/generate.hpp"
#include "recipe/any_step.hpp"
#include "recipe/built_in.hpp"
#include "world/chunk.hpp"

namespace anagura {

/// A size, an edition and steps chosen at run time. It makes the same map as the same steps in C++.
/// A call that fails changes nothing. Any number of threads may call the const members at once.
class Recipe {
public:
    /// A setting by its address, as `set` takes it.
    struct Entry {
        std::string address;
        std::string value;
    };

    /// 80x25 in the newest edition, with no steps.
    Recipe() = default;

    /// Here and in `add` and `insert`, an `Edition` sets the edition, and is not kept as a step.
    template <class... Steps>
    explicit Recipe(Size size, Steps... steps) : size_(size) {
        static_assert(sizeof...(Steps) <= max_steps, "anagura: too many steps for a Recipe");
        (static_cast<void>(add(std::move(steps))), ...);
    }

    [[nodiscard]] Size size() const { return size_; }
    void set_size(Size size) { size_ = size; }

    [[nodiscard]] int edition() const { return edition_; }
    void set_edition(int edition) { edition_ = edition; }

    [[nodiscard]] const std::vector<AnyStep>& steps() const { return steps_; }
    /// What the settings of a step start with: "spawns", or "spawns2" for the second of that name.
    [[nodiscard]] std::string_view address(std::size_t index) const;

    Result add(AnyStep step);

    Result insert(std::size_t index, AnyStep step);

    void remove(std::size_t index);

    /// Moves a step, with its settings, so that its index becomes `to`.
    void move(std::size_t from, std::size_t to);

    /// `name` is an address such as "scatter.count", or "size", or "edition", or "steps", which
    /// replaces every step with one from `kinds`. Blank text means the default, and so does "auto"
    /// for all but a text setting.
    Result set(std::string_view name, std::string_view text,
               const StepKinds& kinds = built_in_steps());

    /// The text that `set` would take, or nothing for a name that this recipe lacks.
    [[nodiscard]] std::optional<std::string> get(std::string_view name) const;

    /// Every setting of every step.
    [[nodiscard]] std::vector<Entry> settings() const;
    /// The settings that differ from their defaults.
    [[nodiscard]] std::vector<Entry> changes() const;

    /// Whatever `generate` would refuse before it rolls anything.
    Result validate() const;

    template <class Engine>
    friend Result generate(Dungeon& dungeon, const Recipe& recipe, Engine&& engine);
    friend Result generate_chunk(Dungeon& dungeon, const Recipe& recipe, std::uint64_t world_seed,
                                 Point chunk);

private:
    static Result too_many_steps();

    Result check_edition() const;
    Result run(Dungeon& dungeon, std::uint64_t seed) const;

    Result set_steps(std::string_view text, const StepKinds& kinds);

    Result set_setting(const std::string& name, std::string_view text, const StepKinds& kinds);

    [[nodiscard]] std::string step_names() const;

    [[nodiscard]] std::vector<Entry> entries(bool only_changed) const;

    /// Keeps the array that `generate` runs, so that generating allocates nothing.
    void link_steps();

    Size size_{80, 25};
    int edition_ = newest_edition;
    std::vector<AnyStep> steps_;
    std::vector<detail::StepRef> refs_;
};

/// As `generate` with the recipe's size, edition and steps.
template <class Engine>
Result generate(Dungeon& dungeon, const Recipe& recipe, Engine&& engine) {
    if constexpr (detail::require_engine<std::remove_reference_t<Engine>>()) {
        return recipe.run(dungeon, detail::draw_seed(engine));
    } else {
        return {};
    }
}

/// As `generate_chunk` with the recipe's size, edition and steps.
Result generate_chunk(Dungeon& dungeon, const Recipe& recipe, std::uint64_t world_seed,
                      Point chunk);

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "recipe.ipp"
#endif
