#pragma once

#include "../core/linkage.hpp"
#include "meeting_roads.hpp"

namespace anagura {
namespace detail::carver {

inline Rect meet_area(const RoadCarver& rules, Size size) {
    const bool central = rules.digging == Digging::classic;
    const Range x = rules.meet_x.or_else(central ? Range{size.width / 4, size.width * 3 / 4 - 1}
                                                 : Range{0, size.width});
    const Range y = rules.meet_y.or_else(central ? Range{size.height / 4, size.height * 3 / 4 - 1}
                                                 : Range{0, size.height});
    // A wide road is planned on a narrower map, which a given range can overshoot.
    const Rect inside = Rect{0, 0, size.width, size.height}.grown(-1);
    return Rect::spanning(inside.nearest_to({x.lo, y.lo}), inside.nearest_to({x.hi, y.hi}));
}

}  // namespace detail::carver

ANAGURA_DETAIL_BODY Result RoadCarver::validate(Size size) const {
    if (meet_x.hi > size.width - 2) {
        return Result::failure(Error::does_not_fit, "meet_x",
                               "{} is not inside the rim of a map {} wide", meet_x.hi, size.width);
    }
    if (meet_y.hi > size.height - 2) {
        return Result::failure(Error::does_not_fit, "meet_y",
                               "{} is not inside the rim of a map {} high", meet_y.hi, size.height);
    }
    return detail::validate_road_width(width, size);
}

ANAGURA_DETAIL_BODY Result RoadCarver::operator()(Dungeon& dungeon, Rng& rng) const {
    using namespace detail::carver;
    detail::workshop(dungeon).has_roads(digging == Digging::classic && width == 1 ? 0 : width);
    auto& roads = dungeon.scratch<detail::MeetingRoads>();
    const bool classic = digging == Digging::classic;
    // The original algorithm connects plain rooms by itself, and its points stay in the rock.
    const bool original = classic && width == 1 && dungeon.is_plain_rooms();
    const auto dig = [&](Dungeon& map) {
        if (map.rooms().empty()) return;
        roads.draw_points(map, meet_area(*this, map.size()), meet_points,
                          heading == Heading::random, rng);
        if (!original && !roads.move_points_into_rooms(map)) return;
        roads.publish_points(map);
        classic ? roads.dig_classic(map, rng) : roads.dig_clean(map, rng);
    };
    if (!original) return dig_at_width(dungeon, width, dig);
    dig(dungeon);
    return {};
}

}  // namespace anagura
