#pragma once

#include <cstdint>

#include "../connect.hpp"
#include "../detail/bit_grid.hpp"
#include "../detail/meet_points.hpp"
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
    int meet_points = 0;  ///< 0: about one for every six rooms.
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
                      "Points that roads head for. 0 means about one for every six rooms."},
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
    // Each room digs one road into another region, which leaves a point in every region.
    void dig_clean(Dungeon& dungeon, Rng& rng) const {
        if (dungeon.rooms().empty() || dungeon.region_count() == 0) return;
        auto& points = dungeon.scratch<detail::MeetPoints>();
        const int count = draw(points, dungeon, rng);
        points.move_into_rooms(dungeon);
        if (points.size() == 0) return;
        publish(points, count, dungeon);
        for (const Room& room : dungeon.rooms()) {
            dig_toward(dungeon, room, goal_of(room, points, rng), rng);
        }
        points.for_each_neighbour_pair(
            rng, [&](const Room& a, const Room& b) { join_rooms(dungeon, a, b, rng); });
    }

    // A room that covers earlier floor is connected through it, and gets no road.
    void dig_classic(Dungeon& dungeon, Rng& rng) const {
        if (dungeon.rooms().empty()) return;
        auto& points = dungeon.scratch<detail::MeetPoints>();
        publish(points, draw(points, dungeon, rng), dungeon);
        auto& earlier = dungeon.scratch<detail::BitGrid>();
        earlier.reset(dungeon.size());
        const auto dig = [&](Point from, Point to) {
            const Road road = Road::elbow(from, to, (rng() & 1) != 0);
            dungeon.stamp_road(road);
            earlier.set(Rect::spanning(road.from, road.bend));
            earlier.set(Rect::spanning(road.bend, road.to));
        };
        earlier.set(points[0].anchor);
        for (int i = 1; i < points.size(); ++i) dig(points[i - 1].anchor, points[i].anchor);
        for (const Room& room : dungeon.rooms()) {
            if (earlier.set(room.bounds)) continue;
            const Point start = rng.in(room.bounds);
            dig(start, goal_of(room, points, rng).anchor);
        }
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
        for (int i = 0; i < count; ++i) dungeon.add_meet_point(points[i % points.size()].anchor);
    }

    const Room& goal_of(const Room& room, detail::MeetPoints& points, Rng& rng) const {
        if (points.size() == 1) return points[0];
        if (heading == Heading::random) return points[rng.below(points.size())];
        return points.nearest_to(room.anchor);
    }
};

}  // namespace anagura
