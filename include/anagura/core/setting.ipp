#pragma once

#include <utility>

#include "linkage.hpp"

namespace anagura::detail {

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

ANAGURA_DETAIL_BODY void LimitsVisitor::refuse(const char* name, Range limits, Range value) const {
    if (!limits.given() && value.lo <= value.hi) return;
    if (*first_fault) *first_fault = outside_limits({name, limits, ""}, value);
}

ANAGURA_DETAIL_BODY Result validate_size(Size size) {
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

ANAGURA_DETAIL_BODY Result validate_interior(Size size) {
    if (size.width >= 3 && size.height >= 3) return {};
    return Result::failure(Error::does_not_fit, size.width < 3 ? "width" : "height",
                           "a {}x{} map has no cell inside its rim", size.width, size.height)
        .in_step("size");
}

}  // namespace anagura::detail
