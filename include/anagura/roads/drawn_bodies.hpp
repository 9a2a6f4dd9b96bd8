#pragma once

#include "../bits/run_labels.hpp"
#include "../build/carvable.hpp"
#include "../dungeon.hpp"

namespace anagura::detail {

/// Where a square body could stand in the drawings that it can enter. Their floor is kept out, and
/// yet a body may cover it. As on a BodyMap, a cell stands for the body whose top-left it is.
///
///     # + + #        # b # #
///     # . . #   ->   # b # #      for a body 2 wide
///     # . . #        # # # #
class DrawnBodies {
public:
    /// Returns whether some drawing has an entrance that wide, and no body can reach it yet.
    bool any_cut_off(const Dungeon& dungeon, int width) {
        const Size size = dungeon.size();
        read_walkable(dungeon, open_);
        read_carvable(dungeon, allowed_);
        drawn_.reset(size);
        for (const PlacedDrawing& drawing : dungeon.drawings()) drawn_.set(drawing.bounds);
        for_each_strip(
            size, [&](Strip strip) { strip.in(drawn_) &= strip.of(open_) & ~strip.of(allowed_); });
        free_ = allowed_;
        for_each_strip(size, [&](Strip strip) { strip.in(allowed_) |= strip.of(drawn_); });
        for (BitGrid* plane : {&open_, &allowed_, &free_, &drawn_})
            shrink_to_blocks(*plane, size, {width, width});
        drop_sealed(size);
        return is_split(size);
    }

    /// Those bodies, and all that cover no kept-out cell.
    [[nodiscard]] const BitGrid& allowed() const { return allowed_; }

private:
    /// A body that lies wholly on drawn floor needs a way to one that does not.
    void drop_sealed(Size size) {
        labels_.compute(allowed_, size);
        refill_list(leads_out_, labels_.count(), size);
        for_each_strip(size, [&](Strip strip) {
            const Word partly_out = strip.of(allowed_) & ~strip.of(drawn_);
            strip.for_each(partly_out & ~(partly_out << 1),
                           [&](Point body) { leads_out_[to_size(labels_.of(body))] = true; });
        });
        labels_.for_each_run([&](int label, Run run) {
            if (!leads_out_[to_size(label)]) take_stretch(allowed_, run.y, run.x, run.end);
        });
    }

    /// Whether the bodies on drawn floor stand apart from one another, or from those on the roads.
    bool is_split(Size size) {
        labels_.compute(open_, size);
        int home = -1;
        bool is_apart = false;
        const auto meet = [&](Point body) {
            if (home < 0) home = labels_.of(body);
            is_apart = is_apart || labels_.of(body) != home;
        };
        for_each_strip(size, [&](Strip strip) {
            strip.for_each(strip.of(drawn_) & strip.of(allowed_), meet);
        });
        if (home < 0 || is_apart) return is_apart;
        // The roads have joined all the other bodies, so one of them stands for the rest.
        bool has_others = false;
        bool meets_others = false;
        for_each_strip(size, [&](Strip strip) {
            const Word others = strip.of(open_) & strip.of(free_);
            strip.for_each(others & ~(others << 1), [&](Point body) {
                has_others = true;
                meets_others = meets_others || labels_.of(body) == home;
            });
        });
        return has_others && !meets_others;
    }

    BitGrid open_;   // All on floor.
    BitGrid drawn_;  // All on the floor of a drawing.
    BitGrid free_;   // On no kept-out cell.
    BitGrid allowed_;
    RunLabels labels_;
    Buffer<bool> leads_out_;
};

}  // namespace anagura::detail
