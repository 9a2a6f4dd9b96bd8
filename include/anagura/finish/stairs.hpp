#pragma once

#include <optional>
#include <utility>

#include "../detail/stair_search.hpp"
#include "../dig_to.hpp"
#include "../query/markers.hpp"
#include "../step.hpp"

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

        // A fixed end may lie in the middle of the map, half of the longest walk from everywhere.
        const int aim = given ? 50 : 80;
        const auto longest_walk = [&](detail::Spot spot) {
            return given ? search.from_fixed_end(*given, spot)
                         : search.between_free_ends(spot, min_distance);
        };
        detail::Walk walk = longest_walk(detail::Spot::room);
        const auto is_short_of = [&](int percent) {
            return walk.length < detail::greater(search.share_of_longest(percent), 1);
        };
        if (is_short_of(aim) && search.has_two_chambers() && dungeon.attempt() < choosy_attempts) {
            return Result::failure(Error::unlucky, "", "no two chambers are far enough apart");
        }
        for (const detail::Spot spot : {detail::Spot::dead_end, detail::Spot::road}) {
            if (is_short_of(search.has_two_chambers() ? 50 : aim)) walk = longest_walk(spot);
        }
        if (Result result = hold_to_distance(walk); !result) return result;

        // A step moves an end at most one step nearer to the other.
        const int least = detail::greater(min_distance, search.share_of_longest(given ? 55 : 90));
        const int leeway = detail::clamped((walk.length - least) / 2, 0, 6);
        walk.to = search.eased(walk.to, leeway, rng);
        if (!given) walk.from = search.eased(walk.from, leeway, rng);
        if (given ? !given_start : rng.chance(50)) std::swap(walk.from, walk.to);
        if (!given_start) dungeon.add_marker({MarkerKind::start, walk.from});
        if (!given_exit) dungeon.add_marker({MarkerKind::exit, walk.to});
        return {};
    }

private:
    /// After this many layouts it settles for a shorter walk, so that it never fails for that.
    static constexpr int choosy_attempts = 6;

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
