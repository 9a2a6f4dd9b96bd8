#pragma once

#include <optional>
#include <utility>

#include "../build/dig_to.hpp"
#include "../build/step.hpp"
#include "../query/markers.hpp"
#include "stair_search.hpp"

namespace anagura {

/// A start and an exit, about as far apart as the floor allows: in different chambers where there
/// are two, and in dead ends in a maze. One that the floor already has stays where it is.
struct Stairs {
    int min_distance = 0;          ///< The least walk between them, in 4-way steps.
    std::optional<Point> start{};  ///< Pins the start, and digs a road to it if it is in rock.

    static constexpr const char* name = "stairs";
    static constexpr Order order{Stage::stairs, Stage::doors};

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"min_distance",
                      {0, static_cast<int>(max_cells)},
                      "The least number of steps from the start to the exit."},
              self.min_distance);
        visit(Setting{"start", {}, "The start's cell, so that floors line up. Left alone, any."},
              self.start);
    }

    [[nodiscard]] Result validate(Size size) const {
        const Rect interior = Rect{0, 0, size.width, size.height}.grown(-1);
        if (start && !interior.contains(*start)) {
            return Result::failure(Error::does_not_fit, "start",
                                   "({}, {}) is not inside the rim of a {}x{} map", start->x,
                                   start->y, size.width, size.height);
        }
        if (interior.empty() || interior.size().area() < 2) {
            return Result::failure(Error::does_not_fit, "size", "two stairs do not fit a {}x{} map",
                                   size.width, size.height);
        }
        if (min_distance >= interior.size().area()) {
            return Result::failure(Error::does_not_fit, "min_distance",
                                   "{} steps do not fit a {}x{} map", min_distance, size.width,
                                   size.height);
        }
        return {};
    }

    Result operator()(Dungeon& dungeon, Rng& rng) const {
        dungeon.reserve_markers(2);
        if (start) {
            if (Result result = pin_start(dungeon); !result) return result;
        }
        const std::optional<Point> given_start = cell_of(dungeon, MarkerKind::start);
        const std::optional<Point> given_exit = cell_of(dungeon, MarkerKind::exit);
        const std::optional<Point> given = given_start ? given_start : given_exit;

        detail::StairSearch search(dungeon);
        const std::optional<Point> first = given ? given : search.any_floor(rng);
        if (!first) return no_floor();
        if (!search.start_at(*first)) return detail::split_floor();
        if (given_start && given_exit)
            return hold_to_distance(search.between(*given_start, *given_exit));
        if (!given) search.survey(rng);

        const Aim aim = given ? with_fixed_end : with_free_ends;
        detail::Walk walk = longest_walk(search, given, detail::Spot::room);
        if (is_short(search, walk, aim.sought) && search.has_two_chambers() &&
            dungeon.attempt() < choosy_attempts) {
            return Result::failure(Error::unlucky, "", "no two chambers are far enough apart");
        }
        const int enough = search.has_two_chambers() ? enough_between_chambers : aim.sought;
        for (const detail::Spot spot : {detail::Spot::dead_end, detail::Spot::road}) {
            if (is_short(search, walk, enough)) walk = longest_walk(search, given, spot);
        }
        if (Result result = hold_to_distance(walk); !result) return result;

        const int leeway = leeway_of(walk, search.share_of_longest(aim.kept));
        walk.to = search.eased(walk.to, leeway, rng);
        if (!given) walk.from = search.eased(walk.from, leeway, rng);
        if (given ? !given_start : rng.chance(even_odds)) std::swap(walk.from, walk.to);
        if (!given_start) dungeon.add_marker({MarkerKind::start, walk.from});
        if (!given_exit) dungeon.add_marker({MarkerKind::exit, walk.to});
        return {};
    }

private:
    /// After this many layouts it settles for a shorter walk, so that it never fails for that.
    static constexpr int choosy_attempts = 6;

    /// Percentages of the floor's longest walk.
    struct Aim {
        int sought;  ///< A walk below this is worth another layout, or ends outside the rooms.
        int kept;    ///< Easing the ends out of their corners stops at this.
    };
    static constexpr Aim with_free_ends{80, 90};
    /// A fixed end may lie in the middle of the map, half of the longest walk from everywhere.
    static constexpr Aim with_fixed_end{50, 55};
    /// Down to this percentage, two chambers are better than a longer walk between roads.
    static constexpr int enough_between_chambers = 50;
    static constexpr int most_easing_steps = 6;
    static constexpr int even_odds = 50;

    [[nodiscard]] detail::Walk longest_walk(detail::StairSearch& search,
                                            std::optional<Point> fixed_end,
                                            detail::Spot spot) const {
        return fixed_end ? search.from_fixed_end(*fixed_end, spot)
                         : search.between_free_ends(spot, min_distance);
    }

    static bool is_short(const detail::StairSearch& search, detail::Walk walk, int percent) {
        return walk.length < detail::greater(search.share_of_longest(percent), 1);
    }

    /// The steps that each end may move. One step brings it at most one nearer to the other.
    [[nodiscard]] int leeway_of(detail::Walk walk, int length_kept) const {
        const int spare = walk.length - detail::greater(min_distance, length_kept);
        return detail::clamped(spare / 2, 0, most_easing_steps);
    }

    static std::optional<Point> cell_of(const Dungeon& dungeon, MarkerKind kind) {
        const Marker* const marker = dungeon.find_marker(kind);
        return marker != nullptr ? std::optional<Point>(marker->at) : std::nullopt;
    }

    static Result no_floor() {
        return Result::failure(Error::bad_order, "",
                               "there is no floor; put a room policy before this step");
    }

    [[nodiscard]] Result hold_to_distance(detail::Walk walk) const {
        if (walk.length >= detail::greater(min_distance, 1)) return {};
        if (walk.length <= 0) {
            return Result::failure(Error::unlucky, start ? "start" : "min_distance",
                                   "no free cell is far enough from the start to be the exit");
        }
        return Result::failure(Error::unlucky, "min_distance",
                               "the longest walk found is {} steps, {} short of {}", walk.length,
                               min_distance - walk.length, min_distance);
    }

    [[nodiscard]] Result pin_start(Dungeon& dungeon) const {
        const Point cell = start.value_or(Point{});
        const auto refuse = [&](Error code, const auto& pattern) {
            return Result::failure(code, "start", pattern, cell.x, cell.y);
        };
        if (const std::optional<Point> given = cell_of(dungeon, MarkerKind::start)) {
            if (*given == cell) return {};
            return refuse(Error::does_not_fit, "cannot be ({}, {}): the floor already has a start");
        }
        if (dungeon.is_solid(dungeon.interior())) return no_floor();
        detail::reserve_for_searches(dungeon);
        if (marker_at(dungeon, cell) != nullptr) {
            return refuse(Error::unlucky, "({}, {}) already holds a marker");
        }
        const bool on_door = dungeon.tile_at(cell) == Tile::door;
        if (on_door ? !dungeon.carve(cell, Tile::floor)
                    : !dungeon.is_walkable(cell) && !dig_to(dungeon, cell)) {
            return refuse(Error::unlucky, "({}, {}) is kept out, or no clean road reaches it");
        }
        dungeon.add_marker({MarkerKind::start, cell});
        return {};
    }
};

}  // namespace anagura
