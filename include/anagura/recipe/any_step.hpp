#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "../build/generate.hpp"
#include "values.hpp"

namespace anagura {

/// The most steps in a Recipe.
inline constexpr std::size_t max_steps = 100;

/// A setting's description, with its value and its default as text.
struct SettingState : Setting {
    ValueType type = ValueType::integer;
    std::string value;
    std::string default_value;
    std::string member;  ///< Where it is in the C++ policy: "count", "shapes.round".

    [[nodiscard]] bool changed() const { return value != default_value; }
};

namespace detail {

template <class T, class = void>
inline constexpr bool has_shapes = false;
template <class T>
inline constexpr bool has_shapes<T, std::void_t<decltype(T::shapes)>> =
    has_settings<decltype(T::shapes)>;

template <class Policy>
std::string member_path([[maybe_unused]] const Policy& policy, const char* name,
                        [[maybe_unused]] const void* value) {
    std::string path = name;
    if constexpr (has_shapes<Policy>) {
        policy.shapes.settings(policy.shapes, [&](const Setting& /*weight*/, const auto& nested) {
            if (&nested == value) path.insert(0, "shapes.");
        });
    }
    return path;
}

template <class Policy>
std::vector<SettingState> describe_settings([[maybe_unused]] const void* erased) {
    std::vector<SettingState> states;
    if constexpr (has_settings<Policy>) {
        const Policy& policy = *static_cast<const Policy*>(erased);
        Policy::settings(policy, [&](const Setting& setting, const auto& value) {
            states.push_back({setting, value_type<std::decay_t<decltype(value)>>,
                              value_text(setting, value), "",
                              member_path(policy, setting.name, &value)});
        });
        const Policy untouched{};
        std::size_t index = 0;
        Policy::settings(untouched, [&](const Setting& setting, const auto& value) {
            states[index++].default_value = value_text(setting, value);
        });
    }
    return states;
}

/// Puts a changed copy in the policy's place, so that steps which share it are not touched.
template <class Policy>
Result write_setting([[maybe_unused]] std::shared_ptr<const void>& erased,
                     [[maybe_unused]] std::string_view name,
                     [[maybe_unused]] std::string_view text) {
    Result result;
    if constexpr (has_settings<Policy>) {
        auto policy = std::make_shared<Policy>(*static_cast<const Policy*>(erased.get()));
        Policy::settings(*policy, [&](const Setting& setting, auto& value) {
            if (name == setting.name) result = read_value(setting, text, value);
        });
        if (result) erased = std::move(policy);
    }
    return result;
}

std::vector<std::string> numbered_names(const char* name);

/// "spawns2" for 2. It lasts as long as the program, since a Result borrows its step's name.
template <class Policy>
const char* repeat_name(std::size_t nth) {
    static const std::vector<std::string> names = numbered_names(name_of<Policy>);
    return names[nth - 1].c_str();
}

}  // namespace detail

/// A copy of a policy of any type, whose settings are read and written as text.
class AnyStep {
public:
    /// `type_name` and `help` must outlive the step, as literals do.
    template <class Policy, class = std::enable_if_t<!std::is_same_v<Policy, AnyStep>>>
    AnyStep(Policy policy, const char* type_name = "", const char* help = "")
        : type_name_(type_name),
          help_(help),
          describe_(detail::describe_settings<Policy>),
          write_(detail::write_setting<Policy>),
          repeat_name_(detail::repeat_name<Policy>) {
        if constexpr (detail::require_policies<Policy>()) {
            if constexpr (std::is_same_v<Policy, Edition>) {
                is_edition_ = true;
                edition_ = policy.number;
            }
            auto copy = std::make_shared<Policy>(std::move(policy));
            ref_ = detail::step_ref(*copy);
            policy_ = std::move(copy);
        }
    }

    /// "scatter".
    [[nodiscard]] std::string_view name() const { return ref_.name; }
    /// "RoomScatter", for a step that came from a list of kinds.
    [[nodiscard]] std::string_view type_name() const { return type_name_; }
    [[nodiscard]] std::string_view help() const { return help_; }
    [[nodiscard]] Order order() const { return ref_.order; }
    [[nodiscard]] std::vector<SettingState> settings() const { return describe_(policy_.get()); }

private:
    friend class Recipe;

    Result write(std::string_view setting, std::string_view text) {
        Result result = write_(policy_, setting, text);
        ref_.policy = policy_.get();
        return result;
    }

    std::shared_ptr<const void> policy_;
    detail::StepRef ref_{};
    // No std::optional: GCC warns that a moved one may be uninitialised.
    bool is_edition_ = false;
    int edition_ = 0;
    const char* type_name_;
    const char* help_;
    std::vector<SettingState> (*describe_)(const void*);
    Result (*write_)(std::shared_ptr<const void>&, std::string_view, std::string_view);
    const char* (*repeat_name_)(std::size_t);
};

/// The steps that text may name.
using StepKinds = std::vector<AnyStep>;

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "any_step.ipp"
#endif
