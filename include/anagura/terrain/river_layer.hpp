#pragma once

#include "detour.hpp"
#include "river_bed.hpp"

namespace anagura::detail::terrain {

/// Lays the slices of a river, as many at a time as fit a site.
class RiverLayer {
public:
    /// With `pins_ends`, the slices on the rim are laid whole, since the next chunk counts on them.
    RiverLayer(Flooder& flooder, Valley valley, const Buffer<Rect>& slices, bool pins_ends)
        : flooder_(flooder), valley_(valley), slices_(slices), pins_ends_(pins_ends) {}

    void lay() {
        // Each piece starts on the last places of the one before.
        for (int end = lay_from(0); end < count();) end = lay_from(end - narrowest_river);
    }

private:
    [[nodiscard]] int count() const { return static_cast<int>(slices_.size()); }

    /// Round as many slices as fit, with space for detours.
    [[nodiscard]] Rect bounds_from(int first) const {
        const int most = flooder_.most_side();
        int top = slices_[to_size(first)].y;
        int bottom = top;
        int end = first;
        for (; end < lesser(count(), first + most); ++end) {
            const Rect slice = slices_[to_size(end)];
            if (greater(bottom, slice.bottom()) - lesser(top, slice.y) > most - 2 * detour_reach)
                break;
            top = lesser(top, slice.y);
            bottom = greater(bottom, slice.bottom());
        }
        const Rect roomy{first, top - detour_reach, end - first, bottom - top + 2 * detour_reach};
        // A site lets water go one cell past its bounds.
        return roomy.intersection({0, valley_.strip.y + 1, count(), valley_.strip.height - 2});
    }

    [[nodiscard]] Patch cells_of(const Site& site, int first, int end) const {
        Patch cells(site.area.height);
        for (int x = first; x < end; ++x)
            cells.add(site.local(valley_.on_map(slices_[to_size(x)])));
        return cells;
    }

    /// The places from which the river covers the rim at `x`, if that is in this piece.
    [[nodiscard]] Patch shore(const Site& site, Rect bounds, int x) const {
        Patch places(site.area.height);
        if (x < bounds.x || x >= bounds.right()) return places;
        const Rect along = pins_ends_ ? slices_[to_size(x)] : bounds;
        places.add(site.local(valley_.on_map({greater(x - 1, 0), along.y, 1, along.height - 1})));
        return places;
    }

    /// Where the floor could not be bridged, and so dams the river, it tries another way round.
    [[nodiscard]] Patch flow(const Site& site, const Patch& bed, Patch allowed,
                             const Patch (&shores)[2]) const {
        constexpr int most_tries = 3;
        Patch first_try(bed.height());
        for (int tried = 0; tried < most_tries; ++tried) {
            const Patch wet = unbroken(bed, allowed, shores);
            const Patch water = flooder_.settle(site, wet - site.earlier);
            const Patch under = flooder_.with_bridges(site, water);
            const Patch dams = (wet - under) & site.room;
            if (tried == 0 && (!dams.any() || !flooder_.blocks())) return water;
            if (is_one_piece(under & wet.with_ring())) return water;
            if (tried == 0) first_try = water;
            allowed -= dams;
        }
        return first_try;
    }

    static bool is_one_piece(const Patch& cells) {
        return cells.any() && !(cells - cells.part_at(cells)).any();
    }

    /// Returns where it stopped.
    int lay_from(int first) {
        const Rect bounds = bounds_from(first);
        const Site site = flooder_.site_round(valley_.on_map(bounds), true);
        int end = bounds.right();
        Patch bed = cells_of(site, first, end);
        Patch allowed = flooder_.allowed_cells(site, bed) | (site.earlier & site.inside);
        // It stops where its bed is clear, so that the next piece can go on from there.
        while (end < count() && end > first + bounds.width / 2 + narrowest_river &&
               (cells_of(site, end - narrowest_river - 1, end) - (allowed - site.road)).any()) {
            --end;
        }
        if (end < bounds.right()) bed = cells_of(site, first, end);
        Patch pinned(site.area.height);
        if (pins_ends_) {
            Patch rims(site.area.height);
            for (const int x : {0, count() - 1}) {
                if (x < first || x >= end) continue;
                pinned |= cells_of(site, x, x + 1);
                rims.add(site.local(site.area.intersection(valley_.on_map({x, 0, 1, max_side}))));
            }
            allowed -= rims - pinned;
        }
        const Patch shores[] = {shore(site, bounds, 0), shore(site, bounds, count() - 1)};
        flooder_.lay(site,
                     flow(site, bed, allowed, shores) | ((pinned - site.open) - site.kept_out));
        return end;
    }

    Flooder& flooder_;
    Valley valley_;
    const Buffer<Rect>& slices_;
    bool pins_ends_;
};

}  // namespace anagura::detail::terrain
