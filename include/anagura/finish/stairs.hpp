#pragma once

#include <cstdint>
#include <optional>

#include "../build/step.hpp"

namespace anagura {

enum class StairPlacement : std::uint8_t { apart, random };

/// A start and an exit, about as far apart as the floor allows: in different chambers where there
/// are two, and in dead ends in a maze. One that the floor already has stays where it is.
struct Stairs {
    int min_distance = 0;          ///< The least walk between them, in 4-way steps.
    std::optional<Point> start{};  ///< Pins the start, and gives it a room if it has none.
    int exits = 1;
    StairPlacement placement = StairPlacement::apart;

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
        visit(
            Setting{
                "exits", {1, detail::most_exits}, "Exits, numbered from 0 by their markers' id."},
            self.exits);
        visit(Setting{"placement",
                      {0, 1},
                      "As far apart as they can be, or in chambers drawn at random.",
                      "apart random"},
              self.placement);
    }

    [[nodiscard]] Result validate(Size size) const;
    Result operator()(Dungeon& dungeon, Rng& rng) const;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "stairs.ipp"
#endif
