#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace anagura {

enum class Error : std::uint8_t {
    none,
    bad_setting,   ///< Reversed, unreadable or past its limits, on any map.
    does_not_fit,  ///< Cannot be met on this map, with any seed.
    bad_order,     ///< The step needs another before it, or would undo one.
    unlucky,       ///< This layout cannot take the step. `generate` starts over a few times.
    shortfall,     ///< Less was placed than was asked for, and `generate` did not start over.
    bad_save,      ///< The bytes given to `load` are cut, damaged or from a newer release.
};

/// Success when default-made. Step and setting names must outlive it, as literals do.
class [[nodiscard]] Result {
public:
    Result() = default;

    /// Each `{}` in `pattern` stands for the next number. A literal is kept as it is, which
    /// allocates nothing; any other text is copied.
    template <class Text, class... Numbers>
    static Result failure(Error code, const char* setting, Text&& pattern, Numbers... numbers) {
        Result result;
        result.code_ = code;
        result.setting_ = setting;
        result.numbers_ = {static_cast<std::int64_t>(numbers)...};
        result.count_ = sizeof...(numbers);
        using Bare = std::remove_reference_t<Text>;
        if constexpr (std::is_array_v<Bare> && std::is_const_v<Bare>) {
            result.literal_ = pattern;
        } else {
            result.text_ = std::forward<Text>(pattern);
        }
        return result;
    }

    /// Names the step at fault, unless one is named already. `generate` does this for each step.
    Result in_step(const char* name) && {
        if (*step_ == '\0') step_ = name;
        return std::move(*this);
    }

    explicit operator bool() const { return code_ == Error::none; }
    [[nodiscard]] Error code() const { return code_; }
    [[nodiscard]] std::string_view step() const { return step_; }
    [[nodiscard]] std::string_view setting() const { return setting_; }

    /// What is wrong, without the names: "30 does not fit a map 20 wide".
    [[nodiscard]] std::string reason() const;

    /// "scatter.width: 30 does not fit a map 20 wide". Empty on success.
    [[nodiscard]] std::string message() const;

private:
    Error code_ = Error::none;
    std::uint8_t count_ = 0;
    const char* step_ = "";
    const char* setting_ = "";
    const char* literal_ = "";
    std::array<std::int64_t, 5> numbers_{};
    std::string text_;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "result.ipp"
#endif
