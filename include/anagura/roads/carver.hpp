#pragma once

#include <cstdint>

#include "../build/step.hpp"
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

    [[nodiscard]] Result validate(Size size) const;
    Result operator()(Dungeon& dungeon, Rng& rng) const;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "carver.ipp"
#endif
