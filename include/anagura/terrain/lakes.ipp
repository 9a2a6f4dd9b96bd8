#pragma once

#include <cstdint>

#include "../build/places.hpp"
#include "../core/linkage.hpp"
#include "blob.hpp"
#include "flooder.hpp"

namespace anagura {
namespace detail::terrain::lakes {

inline constexpr int shortest = 5;
inline constexpr int least_breadth = 4;
inline constexpr Range breadth_percent{70, 95};
inline constexpr int cells_a_lake = 1400;
inline constexpr int places_compared = 5;
/// The first half of a lake's tries are for a good place, and the rest for any.
inline constexpr int tries = 16;
/// How much of its outline a lake must keep, on those tries.
inline constexpr int good_percent = 85;
inline constexpr int bearable_percent = 40;
/// What a good lake has left once roads and bridges are taken out, in cells.
inline constexpr int plain_to_see = 20;
/// After so many lakes in a row that found no place, the map is full.
inline constexpr int most_misses = 8;

/// Lakes keep off the rim, which belongs to the next chunk as much as to this one.
inline Rect space_in(Size map) { return rect_at({}, map).grown(-1); }

inline bool fits(int length, Rect space) {
    return length <= greater(space.width, space.height) &&
           least_breadth <= lesser(space.width, space.height);
}

inline Range usual_length(Size map) {
    const Rect space = space_in(map);
    const int most = lesser(lesser(10 + rounded_root(map.area()) / 6, 20),
                            greater(space.width, space.height) * 2 / 3);
    return {greater(most * 3 / 5, shortest), greater(most, shortest)};
}

class Placer {
public:
    Placer(Flooder& flooder, Size map, Range length, Rng& rng)
        : flooder_(flooder), space_(space_in(map)), length_(length), rng_(rng) {}

    /// The lake with this number, of `count`.
    bool place(int number, int count) {
        for (int tried = 0; tried < tries; ++tried) {
            const bool choosy = tried < tries / 2;
            // Each try is smaller, to fit between the doors of a crowded floor.
            const int longest =
                length_.hi - (length_.hi - length_.lo) * lesser(tried, tries / 2) / (tries / 2);
            const Size size = roll_size(rng_.in(Range{length_.lo, longest}));
            const Rect corners = corners_in(space_, size);
            const Rect bounds =
                best_place(choosy ? sector_of(corners, number, count) : corners, size);
            const Site site = flooder_.site_round(bounds, false);
            const Patch blob = Blob(size, rng_).at(site.local(bounds), site.area.height);
            const Patch wet = largest_part(blob & flooder_.allowed_cells(site, blob));
            const int least = blob.count() * (choosy ? good_percent : bearable_percent) / 100;
            if (wet.count() < least) continue;
            const Patch water = flooder_.settle(site, wet);
            const bool shows = water.with_sides().meets(site.open);
            const int least_left =
                choosy ? greater(least / 2, lesser(least, plain_to_see)) : least / 2;
            if (water.count() < greater(least_left, least_water) || (!shows && tried < tries - 1))
                continue;
            flooder_.lay(site, water);
            return true;
        }
        return false;
    }

private:
    Size roll_size(int length) {
        const int breadth = greater(length * rng_.in(breadth_percent) / 100, least_breadth);
        const bool upright = rng_.below(space_.width + space_.height) < space_.height;
        if (length <= space_.height && (upright || length > space_.width))
            return {lesser(breadth, space_.width), length};
        return {length, lesser(breadth, space_.height)};
    }

    /// Of what is at least two cells thick.
    static Patch largest_part(const Patch& cells) {
        Patch largest(cells.height());
        for (Patch due = cells.places_for(2); due.any();) {
            const Patch part = due.part_at(due);
            due -= part;
            if (!largest.any() || part.count() > largest.count()) largest = part;
        }
        return largest.covered_by(2);
    }

    /// A sector for each lake, row by row, spreads them and keeps the work in the cache.
    static Rect sector_of(Rect all, int number, int count) {
        const int rows =
            clamped(rounded_root(std::int64_t{count} * all.height / all.width), 1, count);
        const auto share = [](int whole, std::int64_t part, int parts) {
            return static_cast<int>(whole * part / parts);
        };
        const int row = share(rows, number, count);
        const auto first_of = [&](std::int64_t line) {
            return static_cast<int>(divide_up<std::int64_t>(line * count, rows));
        };
        const int columns = first_of(row + 1) - first_of(row);
        return {all.x + share(all.width, number - first_of(row), columns),
                all.y + share(all.height, row, rows), greater(all.width / columns, 1),
                greater(all.height / rows, 1)};
    }

    /// Best is half in a room and half in rock, clear of roads.
    Rect best_place(Rect corners, Size size) {
        Rect best;
        int least = 0;
        for (int compared = 0; compared < places_compared; ++compared) {
            const Rect bounds = rect_at(rng_.in(corners), size);
            const Rect core = bounds.grown(-1);
            const int trouble = flooder_.trouble_in(core, core.width * core.height / 2);
            if (compared > 0 && trouble >= least) continue;
            best = bounds;
            least = trouble;
        }
        return best;
    }

    Flooder& flooder_;
    Rect space_;
    Range length_;
    Rng& rng_;
};

}  // namespace detail::terrain::lakes

ANAGURA_DETAIL_BODY Result Lakes::validate(Size size) const {
    using namespace detail::terrain;
    using namespace detail::terrain::lakes;
    if (Result result = TerrainNames(*this).validate(); !result) return result;
    if (length.given() && !fits(length.hi, space_in(size))) {
        return Result::failure(Error::does_not_fit, "length", "{} does not fit a {}x{} map",
                               length.hi, size.width, size.height);
    }
    const int least = count.or_else(0).lo;
    const std::int64_t least_area = Size{shortest, least_breadth}.area();
    if (least == 0 || (fits(shortest, space_in(size)) && least * least_area <= size.area()))
        return {};
    return Result::failure(Error::does_not_fit, "count", "{} lakes do not fit a {}x{} map", least,
                           size.width, size.height);
}

ANAGURA_DETAIL_BODY Result Lakes::operator()(Dungeon& dungeon, Rng& rng) const {
    using namespace detail::terrain;
    using namespace detail::terrain::lakes;
    const Size size = dungeon.size();
    const std::int64_t free_cells = size.area() - dungeon.kept_out_cells();
    const int usual = static_cast<int>((free_cells + cells_a_lake / 2) / cells_a_lake);
    const int wanted = rng.in(count.or_else(detail::greater(usual, 1)));
    Flooder flooder(dungeon, TerrainNames(*this));
    if (Result result = flooder.validate(); !result) return result;
    const Range lengths = length.or_else(usual_length(size));
    int placed = 0;
    Placer placer(flooder, size, lengths, rng);
    for (int misses = 0;
         fits(lengths.hi, space_in(size)) && placed < wanted && misses < most_misses;) {
        misses = placer.place(placed, wanted) ? 0 : misses + 1;
        placed += static_cast<int>(misses == 0);
    }
    flooder.move_anchors();
    if (placed >= count.or_else(0).lo) return {};
    return Result::failure(Error::shortfall, "count", "only {} of {} lakes found a place", placed,
                           count.lo);
}

}  // namespace anagura
