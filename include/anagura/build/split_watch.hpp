#pragma once

#include <cstddef>

#include "../dungeon.hpp"
#include "step.hpp"

namespace anagura::detail {

/// Catches a step that splits a floor which an earlier one had connected.
class SplitWatch {
public:
    void before_step(Dungeon& dungeon) {
        revision_ = revision(dungeon);
        forgotten_ = workshop(dungeon).rooms_forgotten;
    }

    Result after_step(Dungeon& dungeon, const StepRef& step) {
        const bool digs_roads = step.order.stage == Stage::roads;
        const bool changed = revision(dungeon) != revision_;
        if (after_roads_ && !digs_roads && changed && dungeon.region_count() > 1) {
            return split_by(step, dungeon.region_count());
        }
        after_roads_ = after_roads_ || digs_roads;
        if (digs_roads || step.order.stage == Stage::rooms || step.order.connects) {
            connected_ = digs_roads || step.order.connects;
            suspect_ = nullptr;
        } else if (connected_ && !step.has_order &&
                   (changed || workshop(dungeon).rooms_forgotten != forgotten_)) {
            suspect_ = &step;
        }
        return {};
    }

    /// Before a road policy, a split may be mended by any later step. So only the end can tell.
    Result at_end(Dungeon& dungeon) const {
        const int regions = suspect_ != nullptr ? workshop(dungeon).links.count_as_it_is() : 1;
        return regions > 1 ? split_by(*suspect_, regions) : Result{};
    }

private:
    /// Changes with each raw verb and each new room.
    static std::size_t revision(Dungeon& dungeon) {
        return workshop(dungeon).links.raw_changes() + dungeon.rooms().size();
    }

    static Result split_by(const StepRef& step, int regions) {
        return Result::failure(Error::bad_order, "",
                               "split the floor into {} regions; run it before the road policy, or "
                               "end it with connect_all",
                               regions)
            .in_step(step.name);
    }

    std::size_t revision_ = 0;
    std::size_t forgotten_ = 0;
    bool after_roads_ = false;
    bool connected_ = false;
    const StepRef* suspect_ = nullptr;
};

}  // namespace anagura::detail
