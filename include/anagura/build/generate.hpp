#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>

#include "../core/random.hpp"
#include "../core/result.hpp"
#include "../dungeon.hpp"
#include "../floor/paint.hpp"
#include "step.hpp"

namespace anagura {
namespace detail {

inline Result validate_steps(Size size, const StepRef* steps, std::size_t count) {
    if (Result result = validate_size(size); !result) return result;
    const StepRef* furthest = nullptr;
    for (const StepRef* step = steps; step != steps + count; ++step) {
        if (Result result = step->validate(step->policy, size); !result) {
            return std::move(result).in_step(step->name);
        }
        if (furthest != nullptr && furthest->order.stage > step->order.latest) {
            const std::string earlier = furthest->name;
            return Result::failure(
                       Error::bad_order, "",
                       "cannot run after " + earlier +
                           ", whose guarantees it would undo; change the order of steps")
                .in_step(step->name);
        }
        if (furthest == nullptr || step->order.stage > furthest->order.stage) furthest = step;
    }
    return {};
}

/// About what an attempt cost, in cells.
inline std::int64_t work_of(const Dungeon& dungeon) {
    const auto features =
        static_cast<std::int64_t>(dungeon.rooms().size() + dungeon.meet_points().size());
    return dungeon.size().area() + 64 * features;
}

/// Empties the dungeon on every way out but success, a throwing allocation included.
class ClearUnlessKept {
public:
    explicit ClearUnlessKept(Dungeon& dungeon) : dungeon_(&dungeon) {}
    ClearUnlessKept(const ClearUnlessKept&) = delete;
    ClearUnlessKept& operator=(const ClearUnlessKept&) = delete;
    ~ClearUnlessKept() {
        if (dungeon_ != nullptr) dungeon_->clear();
    }
    void keep() { dungeon_ = nullptr; }

private:
    Dungeon* dungeon_;
};

/// One run through the steps, on a Dungeon that is all wall.
class Attempt {
public:
    static Result run(Dungeon& dungeon, std::uint64_t seed, const StepRef* steps,
                      std::size_t count) {
        bool connected = false;
        for (const StepRef* step = steps; step != steps + count; ++step) {
            const std::size_t before = revision(dungeon);
            Rng rng(seed + stream_of(step, steps));
            if (Result result = step->run(step->policy, dungeon, rng); !result) {
                return std::move(result).in_step(step->name);
            }
            const bool connects = step->order.stage == Stage::roads;
            if (connected && !connects && revision(dungeon) != before &&
                dungeon.region_count() > 1) {
                return split_by(*step, dungeon.region_count());
            }
            connected = connected || connects;
        }
        dungeon.terrain_.ground.wall_in_edits();
        return {};
    }

private:
    /// Follows the step's name, not its place, so that other steps can come and go around it.
    static std::uint64_t stream_of(const StepRef* step, const StepRef* first) {
        std::uint64_t stream = step->name_seed;
        for (; first != step; ++first) stream += first->name_seed == step->name_seed ? 1U : 0U;
        return stream;
    }

    /// Changes whenever a verb may have split the floor.
    static std::size_t revision(const Dungeon& dungeon) {
        return dungeon.terrain_.raw_changes() + dungeon.rooms().size();
    }

    static Result split_by(const StepRef& step, int regions) {
        return Result::failure(Error::bad_order, "",
                               "split the floor into {} regions; run it before the road policy, or "
                               "end it with connect_all",
                               regions)
            .in_step(step.name);
    }
};

inline Result run_steps(Dungeon& dungeon, Size size, std::uint64_t seed, const StepRef* steps,
                        std::size_t count) {
    ClearUnlessKept guard(dungeon);
    if (Result result = validate_steps(size, steps, count); !result) return result;
    // Some twenty attempts at a large map; all of them at a small one; two at an absurd one.
    std::int64_t budget = greater<std::int64_t>(1 << 21, 28 * size.area());
    for (int attempt = 0;; attempt = budget > 0 ? attempt + 1 : Dungeon::last_attempt) {
        seed = scramble(seed + golden_step);
        dungeon.reset(size, attempt);
        Result result = Attempt::run(dungeon, seed, steps, count);
        if (result) guard.keep();
        if (result.code() != Error::unlucky || attempt == Dungeon::last_attempt) return result;
        budget -= work_of(dungeon);
    }
}

/// Whether all are policies, with one readable message where one is not.
template <class... Steps>
constexpr bool require_policies() {
    static_assert((is_policy<Steps> && ...),
                  "anagura: each step must be a policy: an object with a const "
                  "operator()(anagura::Dungeon&, anagura::Rng&) that returns void or a Result");
    return (is_policy<Steps> && ...);
}

template <class Engine>
constexpr bool require_engine() {
    static_assert(is_engine<Engine>,
                  "anagura: the third argument must be a random engine that is not const, such as "
                  "std::mt19937 or anagura::Rng(seed)");
    return is_engine<Engine>;
}

}  // namespace detail

/// Fills `dungeon` with wall and runs the steps in order. On failure `dungeon` is empty.
/// Takes the same few draws from `engine` whatever the steps do.
template <class Engine, class... Steps>
Result generate(Dungeon& dungeon, Size size, Engine&& engine, const Steps&... steps) {
    if constexpr (detail::require_engine<std::remove_reference_t<Engine>>() &&
                  detail::require_policies<Steps...>()) {
        const std::array<detail::StepRef, sizeof...(Steps)> refs{detail::step_ref(steps)...};
        return detail::run_steps(dungeon, size, detail::draw_seed(engine), refs.data(),
                                 refs.size());
    } else {
        return {};
    }
}

/// Generates straight into a game's own grid, which is left as it was on failure.
template <class T, class Engine, class... Steps>
Result generate(Grid<T>& map, const Palette<T>& palette, Size size, Engine&& engine,
                const Steps&... steps) {
    Dungeon dungeon;
    Result result = generate(dungeon, size, engine, steps...);
    if (result) paint(dungeon, map, palette);
    return result;
}

}  // namespace anagura
