#pragma once

#include "../core/linkage.hpp"
#include "../rooms/room_sizes.hpp"
#include "workbench.ipp"

namespace anagura {

ANAGURA_DETAIL_BODY Result validate_plan(std::string_view text) {
    detail::flow::Script script;
    return detail::flow::read_plan(text, script).in_step(Flow::name);
}

ANAGURA_DETAIL_BODY Result Flow::validate(Size size) const {
    Dungeon memory;
    return validate(size, memory);
}

ANAGURA_DETAIL_BODY Result Flow::validate(Size size, Dungeon& memory) const {
    if (Result result = detail::validate_sides(width, height, size); !result) return result;
    return memory.scratch<detail::flow::Workbench>().read(*this, memory);
}

ANAGURA_DETAIL_BODY Result Flow::operator()(Dungeon& dungeon, Rng& rng) const {
    auto& bench = dungeon.scratch<detail::flow::Workbench>();
    if (Result result = bench.read(*this, dungeon); !result) return result;
    if (Result result = detail::flow::require_solid_rock(dungeon); !result) return result;
    detail::workshop(dungeon).has_roads(road_width);
    return bench.make_floor(*this, dungeon, rng);
}

}  // namespace anagura
