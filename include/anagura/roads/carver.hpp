#pragma once

#include <cstdint>

#include "../build/step.hpp"
#include "meeting_roads.hpp"
#include "width.hpp"

namespace anagura {

enum class Heading : std::uint8_t { nearest, random };

/// `classic` digs through whatever lies on the way, faults included.
enum class Digging : std::uint8_t { clean, classic };

/// L-shaped roads from the rooms toward random meet points. A clean road stops at the first floor
/// that it was not yet connected to.
struct RoadCarver {
    int meet_points = 0;  ///< 0: about one for every four rooms.
    int width = 1;
    Heading heading = Heading::nearest;
    Range meet_x{};  ///< Where points are drawn. Left alone: anywhere; classic: the central half.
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
        visit(detail::road_width_setting, self.width);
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
        return detail::validate_road_width(width, size);
    }

    Result operator()(Dungeon& dungeon, Rng& rng) const {
        auto& roads = dungeon.scratch<detail::MeetingRoads>();
        const bool classic = digging == Digging::classic;
        // The original algorithm connects plain rooms by itself, and its points stay in the rock.
        const bool original = classic && width == 1 && dungeon.is_plain_rooms();
        const auto dig = [&](Dungeon& map) {
            if (map.rooms().empty()) return;
            roads.draw_points(map, meet_area(map.size()), meet_points, heading == Heading::random,
                              rng);
            if (!original && !roads.move_points_into_rooms(map)) return;
            roads.publish_points(map);
            classic ? roads.dig_classic(map, rng) : roads.dig_clean(map, rng);
        };
        if (!original) return dig_at_width(dungeon, width, dig);
        dig(dungeon);
        return {};
    }

private:
    [[nodiscard]] Rect meet_area(Size size) const {
        const bool central = digging == Digging::classic;
        const Range x = meet_x.or_else(central ? Range{size.width / 4, size.width * 3 / 4 - 1}
                                               : Range{0, size.width});
        const Range y = meet_y.or_else(central ? Range{size.height / 4, size.height * 3 / 4 - 1}
                                               : Range{0, size.height});
        // A wide road is planned on a narrower map, which a given range can overshoot.
        const Rect inside = Rect{0, 0, size.width, size.height}.grown(-1);
        return Rect::spanning(inside.nearest_to({x.lo, y.lo}), inside.nearest_to({x.hi, y.hi}));
    }
};

}  // namespace anagura
