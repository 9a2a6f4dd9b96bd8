#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "../core/span.hpp"
#include "../dungeon.hpp"
#include "../floor/access.hpp"
#include "split_watch.hpp"
#include "step.hpp"

namespace anagura::detail {

/// Empties the dungeon on every way out but success, a throwing allocation included.
class ClearUnlessKept {
public:
    explicit ClearUnlessKept(Dungeon& dungeon) : dungeon_(&dungeon) {}
    ClearUnlessKept(const ClearUnlessKept&) = delete;
    ClearUnlessKept& operator=(const ClearUnlessKept&) = delete;
    ~ClearUnlessKept() {
        if (dungeon_ != nullptr) DungeonAccess::abandon(*dungeon_);
    }
    void keep() { dungeon_ = nullptr; }

private:
    Dungeon* dungeon_;
};

/// Runs the steps over one layout after another, until they all pass.
class Runner {
public:
    Runner(Dungeon& dungeon, Size size, Span<StepRef> steps, int edition)
        : dungeon_(dungeon),
          size_(size),
          steps_(steps),
          edition_(edition),
          retries_(edition > 1 ? Retries::Repairs::watching : Retries::Repairs::off) {
        for (const StepRef& step : steps) {
            if (step.order.starts_over) last_risky_ = &step;
        }
    }

    Result run(std::uint64_t seed) {
        const Layout first{seed_after(seed), 0};
        Layout layout = first;
        Result result = try_from(layout);
        const bool repair_was_unlucky = result.code() == Error::unlucky && retries_.is_repairing();
        if (repair_was_unlucky || (result && retries_.owes_repair(true))) {
            result = repair(layout, repair_was_unlucky);
        } else if (!result && retries_.owes_repair(false)) {
            retries_.switch_repairs(Retries::Repairs::on);
            result = try_from(layout = first);
        }
        retries_.finish();
        if (result) workshop(dungeon_).set_retries(retries_);
        return result;
    }

private:
    struct Layout {
        std::uint64_t seed;
        int attempt;
    };

    static std::uint64_t seed_after(std::uint64_t seed) { return scramble(seed + golden_step); }

    /// A floor with a fault is still better than an error, should no repair succeed.
    Result repair(Layout faulty, bool was_tried) {
        Layout layout{was_tried ? seed_after(faulty.seed) : faulty.seed,
                      lesser(faulty.attempt + (was_tried ? 1 : 0), last_attempt - 1)};
        retries_.switch_repairs(Retries::Repairs::on);
        Result result = try_from(layout);
        if (result.code() != Error::unlucky) return result;
        retries_.switch_repairs(Retries::Repairs::off);
        return attempt(faulty, false) ? Result{} : std::move(result);
    }

    /// Leaves `layout` at the last one tried. Stops early if a step switches repairs on.
    Result try_from(Layout& layout) {
        // Some twenty attempts at a large map; all of them at a small one; two at an absurd one.
        const std::int64_t full_budget = greater<std::int64_t>(1 << 21, 28 * size_.area());
        std::int64_t budget = full_budget;
        const bool was_repairing = retries_.is_repairing();
        for (int tries = 1;; ++tries) {
            Result result =
                attempt(layout, 5 * tries > 4 * last_attempt || 5 * budget < full_budget);
            if (result.code() != Error::unlucky || layout.attempt == last_attempt ||
                retries_.is_repairing() != was_repairing) {
                return result;
            }
            budget -= work_done();
            const bool more_follow = budget > 0 && tries < last_attempt;
            layout = {seed_after(layout.seed),
                      more_follow ? lesser(layout.attempt + 1, last_attempt - 1) : last_attempt};
        }
    }

    /// About what an attempt cost, in cells.
    [[nodiscard]] std::int64_t work_done() const {
        const std::size_t features = dungeon_.rooms().size() + dungeon_.meet_points().size();
        return size_.area() + 64 * static_cast<std::int64_t>(features);
    }

    Result attempt(Layout layout, bool is_late) {
        if (std::exchange(has_begun_, true)) {
            for (const StepRef& step : steps_) step.start_over(step.policy);
        }
        retries_.start_attempt(layout.attempt, is_late);
        DungeonAccess::start_blank(dungeon_, size_, retries_);
        FloorAccess::edition(dungeon_) = edition_;
        SplitWatch splits;
        for (const StepRef& step : steps_) {
            if (Result result = do_work_due_before(step.order.stage); !result) return result;
            splits.before_step(dungeon_);
            if (Result result = run_step(step, layout.seed); !result) {
                return std::move(result).in_step(step.name);
            }
            if (Result result = splits.after_step(dungeon_, step); !result) return result;
            // The rest would be run again anyway.
            if (&step >= last_risky_ && retries_.owes_repair(true)) return {};
        }
        Result result = do_work_due_before(Stage::spawns);
        if (result && edition_ > 1) result = splits.at_end(dungeon_);
        if (result && edition_ > 1) result = require_floor();
        put_finishing_touches();
        return result;
    }

    Result do_work_due_before(Stage stage) {
        LaterWork& later = workshop(dungeon_).later;
        Result result;
        while (result && later.run != nullptr && later.after < stage) {
            result = std::exchange(later.run, nullptr)(dungeon_);
            retries_ = retries(dungeon_);
        }
        return result;
    }

    void put_finishing_touches() {
        Workshop& shop = workshop(dungeon_);
        shop.links.ground.wall_in_edits();
        for (const LateTile late : shop.late_tiles) {
            shop.links.ground.holds(Content::roads);
            shop.links.ground.tiles[late.at] = late.tile;
            if (late.is_secret)
                FloorAccess::annex(dungeon_).doors.add({late.at, DoorKind::secret, {}});
            if (is_walkable(late.tile)) shop.links.ground.wall_in(rect_at(late.at));
            shop.links.outdate();
        }
    }

    Result run_step(const StepRef& step, std::uint64_t seed) {
        retries(dungeon_).start_step(&step >= last_risky_);
        Rng rng(seed + stream_of(step));
        Result result = step.run(step.policy, dungeon_, rng);
        // A step may have assigned the dungeon a finished one, which knows nothing of this run.
        Workshop& shop = workshop(dungeon_);
        if (shop.retries.is_running()) {
            retries_ = shop.retries;
        } else {
            shop.set_retries(retries_);
        }
        FloorAccess::edition(dungeon_) = edition_;
        return result;
    }

    /// Follows the step's name, not its place, so that other steps can come and go around it.
    [[nodiscard]] std::uint64_t stream_of(const StepRef& step) const {
        std::uint64_t stream = step.name_seed;
        for (const StepRef* earlier = steps_.begin(); earlier != &step; ++earlier) {
            stream += earlier->name_seed == step.name_seed ? 1U : 0U;
        }
        return stream;
    }

    /// Solid rock is a mistake where some step needs floor and none is there to make it.
    [[nodiscard]] Result require_floor() const {
        if (!dungeon_.rooms().empty() || !dungeon_.is_solid(rect_at({}, size_))) return {};
        const StepRef* needy = nullptr;
        for (const StepRef& step : steps_) {
            if (step.order.stage == Stage::rooms) return {};
            if (needy == nullptr && step.has_order && step.order.latest != Stage::ground)
                needy = &step;
        }
        if (needy == nullptr) return {};
        return Result::failure(Error::bad_order, "",
                               "no step makes floor; put a room policy before this step")
            .in_step(needy->name);
    }

    Dungeon& dungeon_;
    Size size_;
    Span<StepRef> steps_;
    int edition_;
    Retries retries_;
    const StepRef* last_risky_ = steps_.begin();  // The last step that may be unlucky.
    bool has_begun_ = false;
};

}  // namespace anagura::detail
