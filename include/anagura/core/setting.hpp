#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>

#include "../bits/words.hpp"
#include "geometry.hpp"
#include "result.hpp"

namespace anagura {

inline constexpr int max_side = 32768;
inline constexpr std::int64_t max_cells = std::int64_t{1} << 28;
/// The most rooms, meet points or spawns that one step takes.
inline constexpr int max_count = 1 << 22;

/// The one description of a setting. A policy lists its own in a static member:
///
///     template <class Self, class Visit>
///     static void settings(Self& self, Visit&& visit) {
///         visit(Setting{"count", {0, 100}, "How many pools."}, self.count);
///     }
///
/// A value is an int, Range, bool, enum, std::optional<Point> or std::string. Its default is what
/// a default-made policy holds.
struct Setting {
    const char* name;
    Range limits;  ///< For an int, a Range or an enum. `{}` means any number.
    const char* help;
    const char* choices = "";  ///< An enum's names in order, with spaces between.
};

namespace detail {

inline Result outside_limits(const Setting& setting, Range value) {
    if (value.lo > value.hi) {
        return Result::failure(Error::bad_setting, setting.name,
                               "{}..{} is reversed; put the lower number first", value.lo,
                               value.hi);
    }
    return Result::failure(Error::bad_setting, setting.name, "{} is outside the limits {}..{}",
                           value.lo < setting.limits.lo ? value.lo : value.hi, setting.limits.lo,
                           setting.limits.hi);
}

/// A visitor that keeps the first setting that is reversed or past its limits.
struct LimitsVisitor {
    Result* first_fault;

    template <class T>
    ANAGURA_DETAIL_INLINE void operator()(const Setting& setting, const T& value) const {
        if constexpr (std::is_same_v<T, Range>) {
            if (value.given()) hold_to_limits(setting, value);
        } else if constexpr (std::is_same_v<T, int> || std::is_enum_v<T>) {
            hold_to_limits(setting, static_cast<int>(value));
        } else {
            static_assert(std::is_same_v<T, bool> || std::is_same_v<T, std::string> ||
                              std::is_same_v<T, std::optional<Point>>,
                          "anagura: a setting is an int, Range, bool, enum, std::optional<Point> "
                          "or std::string");
        }
    }

    ANAGURA_DETAIL_INLINE void hold_to_limits(const Setting& setting, Range value) const {
        if (value.lo < setting.limits.lo || value.lo > value.hi || value.hi > setting.limits.hi) {
            refuse(setting.name, setting.limits, value);
        }
    }

    void refuse(const char* name, Range limits, Range value) const {
        if (!limits.given() && value.lo <= value.hi) return;
        if (*first_fault) *first_fault = outside_limits({name, limits, ""}, value);
    }
};

inline Result validate_size(Size size) {
    for (const auto& [name, side] : {std::pair{"width", size.width}, {"height", size.height}}) {
        if (side < 1 || side > max_side) {
            return outside_limits({name, {1, max_side}, ""}, side).in_step("size");
        }
    }
    if (size.area() > max_cells) {
        return Result::failure(Error::bad_setting, "size",
                               "{}x{} is more than the limit of {} cells", size.width, size.height,
                               max_cells);
    }
    return {};
}

/// For steps that carve.
inline Result validate_interior(Size size) {
    if (size.width >= 3 && size.height >= 3) return {};
    return Result::failure(Error::does_not_fit, size.width < 3 ? "width" : "height",
                           "a {}x{} map has no cell inside its rim", size.width, size.height)
        .in_step("size");
}

}  // namespace detail
}  // namespace anagura
