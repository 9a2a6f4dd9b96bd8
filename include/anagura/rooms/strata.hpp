#pragma once

#include <cstdint>

#include "../core/geometry.hpp"
#include "../core/random.hpp"

namespace anagura::detail {

/// Cuts an area into `count` sectors of equal size and visits them in bands from the top. One room
/// in each sector leaves no part of the map empty, and the work stays in cache.
///
///     | 1    | 2    | 3    |
///     | 4 | 5  | 6  | 7  | 8
///     | 9    | 10   | 11   |
class Strata {
public:
    Strata(Rect area, int count, Rng& rng)
        : area_(area),
          count_(count),
          bands_(clamped(rounded_root(std::int64_t{count} * area.height / area.width), 1, count)),
          carry_(rng.below(bands_)),
          height_per_sector_(whole / static_cast<std::uint32_t>(count)),
          tried_depth_(static_cast<std::uint32_t>(rng())) {}

    void next_sector(Rng& rng) {
        left_ += width_;
        depth_ = tried_depth_;
        if (--left_in_band_ <= 0) next_band(rng);
        sector_.x = area_.x - shift_ + scale(left_, area_.width);
    }

    /// A top-left cell for a room that lies mostly in this sector, and wholly in the area.
    Point place(Size room, std::uint64_t bits) {
        // A quarter to three quarters of the band away from the last room, so that rooms zigzag.
        const std::uint32_t up_to_half = static_cast<std::uint32_t>(bits >> 32) / 2;
        tried_depth_ = depth_ + whole / 4 + up_to_half;
        const int x = along(sector_.x, sector_.width, room.width, bits);
        const int y = along(sector_.y, sector_.height, room.height, tried_depth_);
        return {clamped(x, area_.x, area_.right() - room.width),
                clamped(y, area_.y, area_.bottom() - room.height)};
    }

private:
    static constexpr std::uint32_t whole = 0xFFFFFFFF;
    /// A band of this many sectors starts anywhere in its first, or columns would show.
    static constexpr std::uint32_t long_band = 6;
    /// A room's middle stays this many eighths of its side inside its sector.
    static constexpr int eighths_inside = 3;

    /// A little of the room may reach into the next sector.
    static int along(int start, int length, int room, std::uint64_t bits) {
        const int reach = (lesser(room, length) * eighths_inside) >> 3;
        return start + reach - (room >> 1) + scale(bits, length + 1 - 2 * reach);
    }

    void next_band(Rng& rng) {
        carry_ += count_;
        left_in_band_ = carry_ / bands_;
        carry_ %= bands_;
        const auto sectors = static_cast<std::uint32_t>(left_in_band_);
        width_ = whole / sectors;
        left_ = sectors < long_band ? 0 : static_cast<std::uint32_t>(rng()) % width_;
        shift_ = sectors < long_band ? 0 : scale(width_ / 2, area_.width);
        const int top = scale(bottom_, area_.height);
        bottom_ += height_per_sector_ * sectors;
        sector_ = {0, area_.y + top, scale(width_, area_.width) + 1,
                   scale(bottom_, area_.height) - top};
    }

    Rect area_;
    Rect sector_;
    int count_;
    int bands_;
    int carry_;
    int left_in_band_ = 0;
    int shift_ = 0;
    // Fractions of `whole`.
    std::uint32_t height_per_sector_;
    std::uint32_t tried_depth_;
    std::uint32_t depth_ = 0;
    std::uint32_t left_ = 0;
    std::uint32_t width_ = 0;
    std::uint32_t bottom_ = 0;
};

}  // namespace anagura::detail
