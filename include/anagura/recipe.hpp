#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "build/generate.hpp"
#include "recipe/address.hpp"
#include "recipe/any_step.hpp"
#include "recipe/built_in.hpp"
#include "world/chunk.hpp"

namespace anagura {

/// A size and steps chosen at run time. It makes the same map as the same steps written in C++.
/// A call that fails changes nothing. Any number of threads may call the const members at once.
class Recipe {
public:
    /// A setting by its address, as `set` takes it.
    struct Entry {
        std::string address;
        std::string value;
    };

    /// 80x25, with no steps.
    Recipe() = default;

    template <class... Steps>
    explicit Recipe(Size size, Steps... steps) : size_(size), steps_{AnyStep(std::move(steps))...} {
        static_assert(sizeof...(Steps) <= max_steps, "anagura: too many steps for a Recipe");
        link_steps();
    }

    [[nodiscard]] Size size() const { return size_; }
    void set_size(Size size) { size_ = size; }

    [[nodiscard]] const std::vector<AnyStep>& steps() const { return steps_; }
    /// What the settings of a step start with: "spawns", or "spawns2" for the second of that name.
    [[nodiscard]] std::string_view address(std::size_t index) const {
        ANAGURA_ASSERT(index < refs_.size(), "there is no such step");
        return refs_[index].name;
    }

    Result add(AnyStep step) { return insert(steps_.size(), std::move(step)); }

    Result insert(std::size_t index, AnyStep step) {
        ANAGURA_ASSERT(index <= steps_.size(), "the index is past the end");
        if (steps_.size() == max_steps) return too_many_steps();
        refs_.reserve(steps_.size() + 1);
        steps_.insert(steps_.begin() + static_cast<std::ptrdiff_t>(index), std::move(step));
        link_steps();
        return {};
    }

    void remove(std::size_t index) {
        ANAGURA_ASSERT(index < steps_.size(), "there is no such step");
        steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(index));
        link_steps();
    }

    /// Moves a step, with its settings, so that its index becomes `to`.
    void move(std::size_t from, std::size_t to) {
        ANAGURA_ASSERT(from < steps_.size() && to < steps_.size(), "there is no such step");
        for (; from < to; ++from) std::swap(steps_[from], steps_[from + 1]);
        for (; from > to; --from) std::swap(steps_[from], steps_[from - 1]);
        link_steps();
    }

    /// `name` is an address such as "scatter.count", or "size", or "steps", which replaces every
    /// step with one from `kinds`. Blank text and "auto" mean the default.
    Result set(std::string_view name, std::string_view text,
               const StepKinds& kinds = built_in_steps()) {
        const std::string plain = detail::folded(name);
        const bool by_default =
            detail::folded(text).empty() || detail::plain_value(text) == detail::left_alone;
        if (plain == "steps") return set_steps(by_default ? default_steps : text, kinds);
        if (plain != "size")
            return set_setting(plain, by_default ? std::nullopt : std::optional(text), kinds);
        if (!by_default) return detail::read_size(text, size_);
        size_ = Recipe().size();
        return {};
    }

    /// The text that `set` would take, or nothing for a name that this recipe lacks.
    [[nodiscard]] std::optional<std::string> get(std::string_view name) const {
        const std::string plain = detail::folded(name);
        if (plain == "size") return detail::size_text(size_);
        if (plain == "steps") return step_names();
        detail::Address wanted;
        if (!detail::read_address(steps_, plain, wanted)) return std::nullopt;
        for (Entry& entry : settings()) {
            if (entry.address == wanted.text()) return std::move(entry.value);
        }
        return std::nullopt;
    }

    /// Every setting of every step.
    [[nodiscard]] std::vector<Entry> settings() const { return entries(false); }
    /// The settings that differ from their defaults.
    [[nodiscard]] std::vector<Entry> changes() const { return entries(true); }

    /// Whatever `generate` would refuse before it rolls anything.
    Result validate() const { return detail::validate_steps(size_, refs_.data(), refs_.size()); }

    template <class Engine>
    friend Result generate(Dungeon& dungeon, const Recipe& recipe, Engine&& engine);
    friend Result generate_chunk(Dungeon& dungeon, const Recipe& recipe, std::uint64_t world_seed,
                                 Point chunk);

private:
    static Result too_many_steps() {
        return Result::failure(Error::bad_setting, "steps", "more than the limit of {} steps",
                               max_steps);
    }

    Result set_steps(std::string_view text, const StepKinds& kinds) {
        const std::string plain = detail::folded(text);
        const auto names = detail::words(plain, " ,;", max_steps + 1);
        if (names.size() > max_steps) return too_many_steps();
        if (names.empty()) return detail::unreadable("steps", text, "names like \"scatter roads\"");
        Recipe fresh(size_);
        for (const std::string_view name : names) {
            const AnyStep* kind = detail::find_kind(kinds, name);
            if (kind == nullptr) return detail::unknown_step(kinds, name).in_step("steps");
            fresh.steps_.push_back(*kind);
        }
        fresh.link_steps();
        *this = std::move(fresh);
        return {};
    }

    Result set_setting(const std::string& name, std::optional<std::string_view> text,
                       const StepKinds& kinds) {
        detail::Address wanted;
        if (!detail::read_address(steps_, name, wanted)) {
            StepKinds known = steps_;
            known.insert(known.end(), kinds.begin(), kinds.end());
            if (name.find('.') == detail::nowhere) {
                return detail::bad_text(
                    detail::unknown_name("setting", name, detail::all_addresses(known)));
            }
            if (Result result = detail::read_address(known, name, wanted); !result) return result;
        }
        for (std::size_t i = 0; i < steps_.size(); ++i) {
            if (address(i) != wanted.step) continue;
            Result result =
                steps_[i].write(wanted.setting.name, text.value_or(wanted.setting.default_value));
            refs_[i].policy = steps_[i].ref_.policy;
            return std::move(result).in_step(refs_[i].name);
        }
        return detail::bad_text(wanted.text() + ": " + wanted.step + " is not among the steps " +
                                in_quotes(step_names()));
    }

    [[nodiscard]] std::string step_names() const {
        std::vector<std::string_view> names;
        names.reserve(steps_.size());
        for (const AnyStep& step : steps_) names.push_back(step.name());
        return detail::joined(names, " ");
    }

    [[nodiscard]] std::vector<Entry> entries(bool only_changed) const {
        std::vector<Entry> all;
        for (std::size_t i = 0; i < steps_.size(); ++i) {
            for (SettingState& setting : steps_[i].settings()) {
                if (only_changed && !setting.changed()) continue;
                all.push_back(
                    {std::string(address(i)) + "." + setting.name, std::move(setting.value)});
            }
        }
        return all;
    }

    /// Keeps the array that `generate` runs, so that generating allocates nothing.
    void link_steps() {
        refs_.clear();
        for (const AnyStep& step : steps_) {
            std::size_t nth = 1;
            for (std::size_t i = 0; i < refs_.size(); ++i) {
                if (steps_[i].name() == step.name()) ++nth;
            }
            refs_.push_back(step.ref_);
            if (nth > 1) refs_.back().name = step.repeat_name_(nth);
        }
    }

    Size size_{80, 25};
    std::vector<AnyStep> steps_;
    std::vector<detail::StepRef> refs_;
};

/// As `generate` with the recipe's size and steps.
template <class Engine>
Result generate(Dungeon& dungeon, const Recipe& recipe, Engine&& engine) {
    if constexpr (detail::require_engine<std::remove_reference_t<Engine>>()) {
        return detail::run_steps(dungeon, recipe.size_, detail::draw_seed(engine),
                                 recipe.refs_.data(), recipe.refs_.size());
    } else {
        return {};
    }
}

/// As `generate_chunk` with the recipe's size and steps.
inline Result generate_chunk(Dungeon& dungeon, const Recipe& recipe, std::uint64_t world_seed,
                             Point chunk) {
    return detail::run_chunk(dungeon, recipe.size_, world_seed, chunk, recipe.refs_.data(),
                             recipe.refs_.size());
}

}  // namespace anagura
