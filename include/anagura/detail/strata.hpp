#pragma once

#include <cstdint>

#include "../geometry.hpp"
#include "../random.hpp"

namespace anagura::detail {

/// Cuts a map into `count` sectors of equal area and visits them in bands from the top. One random
/// place in each sector leaves no part empty, and the work stays in cache. The place can be
/// anywhere in its sector, so no lattice shows.
class Strata {
public:
    Strata(Size size, int count, Rng& rng)
        : count_(count),
          bands_(clamped(rounded_root(std::int64_t{count} * size.height / size.width), 1, count)),
          carry_(rng.below(bands_)),
          height_per_sector_(whole / static_cast<std::uint32_t>(count)) {}

    void next_sector() {
        left_ += width_;
        if (--left_in_band_ > 0) return;
        carry_ += count_;
        left_in_band_ = carry_ / bands_;
        carry_ %= bands_;
        top_ += height_;
        height_ = height_per_sector_ * static_cast<std::uint32_t>(left_in_band_);
        left_ = 0;
        width_ = whole / static_cast<std::uint32_t>(left_in_band_);
    }

    /// A cell of `area`, from this sector's share of it.
    Point place_in(Rect area, Rng& rng) const {
        const std::uint64_t bits = rng();
        return {area.x + scale(left_ + ((bits & whole) * width_ >> 32), area.width),
                area.y + scale(top_ + ((bits >> 32) * height_ >> 32), area.height)};
    }

private:
    static constexpr std::uint32_t whole = 0xFFFFFFFF;

    int count_;
    int bands_;
    int carry_;
    int left_in_band_ = 0;
    // Fractions of `whole`.
    std::uint32_t height_per_sector_;
    std::uint32_t left_ = 0;
    std::uint32_t top_ = 0;
    std::uint32_t width_ = 0;
    std::uint32_t height_ = 0;
};

}  // namespace anagura::detail
