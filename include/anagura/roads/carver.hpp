#pragma once

#include <cstdint>
#include <vector>

#include "../connect.hpp"
#include "../detail/bit_grid.hpp"
#include "../detail/meet_points.hpp"
#include "../detail/read_ahead.hpp"
#include "../step.hpp"
#include "width.hpp"

namespace anagura {

enum class Heading : std::uint8_t { nearest, random };

/// `classic` digs through whatever lies on the way, faults included. It applies to roads of width 1
/// between plain rectangular rooms; any other floor gets clean roads.
enum class Digging : std::uint8_t { clean, classic };

/// L-shaped roads from the rooms toward random meet points. A clean road stops at the first floor
/// that it was not yet connected to.
struct RoadCarver {
    int meet_points = 0;  ///< 0: about one for every four rooms.
    int width = 1;
    Heading heading = Heading::nearest;
    Range
        meet_x{};  ///< Where points are drawn. Left alone: anywhere, or the classic's central half.
    Range meet_y{};
    Digging digging = Digging::clean;

    static constexpr const char* name = "roads";
    static constexpr Order order{Stage::roads, Stage::roads};

    static constexpr RoadCarver classic() {
        return {1, 1, Heading::nearest, {}, {}, Digging::classic};
    }

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"meet_points",
                      {0, max_count},
                      "Points that roads head for. 0 means about one for every four rooms."},
              self.meet_points);
        visit(road_width_setting, self.width);
        visit(Setting{"heading", {0, 1}, "Which point each room heads for.", "nearest random"},
              self.heading);
        visit(Setting{"meet_x",
                      {1, max_side},
                      "Columns that points are drawn in, before each moves into a room."},
              self.meet_x);
        visit(Setting{"meet_y",
                      {1, max_side},
                      "Rows that points are drawn in, before each moves into a room."},
              self.meet_y);
        visit(Setting{"digging",
                      {0, 1},
                      "Clean roads, or the classic's, which cut through everything.",
                      "clean classic"},
              self.digging);
    }

    [[nodiscard]] Result validate(Size size) const {
        if (meet_x.hi > size.width - 2) {
            return Result::failure(Error::does_not_fit, "meet_x",
                                   "{} is not inside the rim of a map {} wide", meet_x.hi,
                                   size.width);
        }
        if (meet_y.hi > size.height - 2) {
            return Result::failure(Error::does_not_fit, "meet_y",
                                   "{} is not inside the rim of a map {} high", meet_y.hi,
                                   size.height);
        }
        return validate_road_width(width, size);
    }

    Result operator()(Dungeon& dungeon, Rng& rng) const {
        if (digging == Digging::classic && width == 1 && dungeon.is_plain_rooms()) {
            dig_classic(dungeon, rng);
            return {};
        }
        return dig_at_width(dungeon, width, [&](Dungeon& map) { dig_clean(map, rng); });
    }

private:
    struct Work {
        detail::MeetPoints points;
        std::vector<detail::Word> leaders;  // For each region, its room that is nearest to a point.
        detail::BitGrid earlier_floor;
    };

    // Each region but the hub's digs one road into another, which connects them all. One that is
    // at its point already heads for the next point on the way to the hub.
    void dig_clean(Dungeon& dungeon, Rng& rng) const {
        if (dungeon.rooms().empty()) return;
        Work& work = dungeon.scratch<Work>();
        detail::MeetPoints& points = work.points;
        const int count = draw(points, dungeon, rng);
        if (!choose_leaders(dungeon, work)) return;
        points.move_into_rooms(dungeon);
        publish(points, count, dungeon);

        const int hub = points.nearest_to(dungeon.interior().centre());
        const int hub_region = dungeon.region_at(points[hub].anchor);
        work.leaders[detail::to_size(hub_region)] = detail::unranked;
        std::size_t leaders = 0;
        for (const detail::Word leader : work.leaders) {
            work.leaders[leaders] = leader;
            leaders += static_cast<std::size_t>(leader != detail::unranked);
        }
        detail::ReadAhead read_ahead(dungeon, static_cast<std::int64_t>(leaders));
        for (std::size_t i = 0; i < leaders; ++i) {
            read_ahead.step();
            const std::size_t index = detail::index_of(work.leaders[i]);
            const Room& room = dungeon.rooms()[index];
            const int region = dungeon.region_at(room.anchor);
            if (region < 0) continue;
            const auto is_reached = [&](int point) {
                return dungeon.region_at(points[point].anchor) == region;
            };
            // A room that a point moved into need not look for the nearest.
            int goal = points.held_by(index, room.anchor);
            if (goal >= 0 && heading == Heading::nearest) {
                goal = points.next_toward(hub, goal);
            } else {
                goal = goal_of(room, points, rng);
            }
            while (goal != hub && is_reached(goal)) goal = points.next_toward(hub, goal);
            detail::dig_from(dungeon, region, room, points[goal], rng);
        }
    }

    /// False if no room has any floor left.
    static bool choose_leaders(Dungeon& dungeon, Work& work) {
        const std::vector<Room>& rooms = dungeon.rooms();
        work.leaders.reserve(rooms.capacity());
        work.leaders.assign(detail::to_size(dungeon.region_limit()), detail::unranked);
        const std::size_t prefetched =
            detail::ReadAhead::pays_off(dungeon.size()) ? rooms.size() : 0;
        bool any = false;
        for (std::size_t i = 0; i < rooms.size(); ++i) {
            if (i + 16 < prefetched) dungeon.prefetch(rooms[i + 16].anchor);
            const int region = dungeon.region_at(rooms[i].anchor);
            if (region < 0) continue;
            detail::Word& leader = work.leaders[detail::to_size(region)];
            leader = detail::lesser(leader, detail::ranked(work.points.offer(rooms[i], i), i));
            any = true;
        }
        return any;
    }

    // A room that covers earlier floor is connected through it, and gets no road.
    void dig_classic(Dungeon& dungeon, Rng& rng) const {
        if (dungeon.rooms().empty()) return;
        Work& work = dungeon.scratch<Work>();
        const detail::MeetPoints& points = work.points;
        publish(points, draw(work.points, dungeon, rng), dungeon);
        detail::BitGrid& earlier = work.earlier_floor;
        earlier.reset(dungeon.size());
        Point previous = points[points.all().front()].anchor;
        earlier.set(previous);
        for (std::size_t i = 1; i < points.all().size(); ++i) {
            const Point point = points[points.all()[i]].anchor;
            dig_through(dungeon, earlier, std::exchange(previous, point), point, rng);
        }
        for (const Room& room : dungeon.rooms()) {
            if (earlier.set(room.bounds)) continue;
            const Point start = rng.in(room.bounds);
            const Point goal = points[goal_of(room, points, rng)].anchor;
            dig_through(dungeon, earlier, start, goal, rng);
        }
    }

    ANAGURA_DETAIL_INLINE static void dig_through(Dungeon& dungeon, detail::BitGrid& earlier,
                                                  Point from, Point to, Rng& rng) {
        const Road road = Road::elbow(from, to, (rng() & 1) != 0);
        dungeon.stamp_road(road);
        earlier.set(road.across());
        earlier.set(road.down());
    }

    int draw(detail::MeetPoints& points, const Dungeon& dungeon, Rng& rng) const {
        const auto stretch = [&](Range given, int side) {
            const Range usual = digging == Digging::classic ? Range{side / 4, side * 3 / 4 - 1}
                                                            : Range{1, side - 2};
            // A wide road is planned on a narrower map, which a given range can overshoot.
            const Range range = given.or_else(usual);
            return Range{detail::clamped(range.lo, 1, side - 2),
                         detail::clamped(range.hi, 1, side - 2)};
        };
        const Range x = stretch(meet_x, dungeon.size().width);
        const Range y = stretch(meet_y, dungeon.size().height);
        return points.draw(Rect::spanning({x.lo, y.lo}, {x.hi, y.hi}), meet_points,
                           static_cast<int>(dungeon.rooms().size()), rng);
    }

    /// Points that found no place of their own coincide with others.
    static void publish(const detail::MeetPoints& points, int count, Dungeon& dungeon) {
        dungeon.reserve_meet_points(
            detail::greater(count, static_cast<int>(dungeon.rooms().capacity()) / 2));
        const std::vector<int>& all = points.all();
        for (std::size_t i = 0; i < detail::to_size(count); ++i) {
            dungeon.add_meet_point(points[all[i < all.size() ? i : i % all.size()]].anchor);
        }
    }

    ANAGURA_DETAIL_INLINE int goal_of(const Room& room, const detail::MeetPoints& points,
                                      Rng& rng) const {
        const auto count = static_cast<int>(points.all().size());
        if (count == 1) return points.all().front();
        if (heading == Heading::random) return points.all()[detail::to_size(rng.below(count))];
        return points.nearest_to(room.anchor);
    }
};

}  // namespace anagura
