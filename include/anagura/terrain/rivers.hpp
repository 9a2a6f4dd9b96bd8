#pragma once

#include <cstdint>
#include <string>

#include "../build/step.hpp"

namespace anagura {

/// `across` is from the west edge to the east, and `down` from the north edge to the south.
enum class Course : std::uint8_t { any, across, down };

/// Terrain that winds from edge to edge, and on into the next chunk. Every room and road still
/// leads where it did. It goes anywhere after the layout.
struct Rivers {
    std::string terrain = "water";
    bool blocks = true;             ///< Off, it covers floor alone, which stays walkable.
    Range count{};                  ///< Left alone: one, or one for each 100 cells of the edge.
    Range width{};                  ///< Left alone: 2..4, less on small maps.
    std::string shallows{};         ///< A terrain for the floor along the banks. Empty: none.
    std::string bridge = "bridge";  ///< The terrain of the ways across.
    Course course = Course::any;

    static constexpr const char* name = "rivers";
    static constexpr Order order = Order{Stage::doors, Stage::spawns}.never_unlucky();

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"terrain", {}, "What the rivers are of, in your own word."}, self.terrain);
        visit(Setting{"blocks", {}, "Nobody can walk on a river. Off, it covers floor alone."},
              self.blocks);
        visit(Setting{"count",
                      {0, max_side},
                      "Rivers side by side. Left alone, one for each 100 cells of the edge."},
              self.count);
        visit(Setting{"width",
                      {2, 16},
                      "A river swells and narrows within this. Left alone, 2..4 or less."},
              self.width);
        visit(Setting{"shallows", {}, "A walkable terrain along the banks. Left empty, none."},
              self.shallows);
        visit(Setting{"bridge", {}, "The walkable terrain of the ways across."}, self.bridge);
        visit(Setting{"course",
                      {0, 2},
                      "Either way by chance, from west to east, or from north to south.",
                      "any across down"},
              self.course);
    }

    [[nodiscard]] Result validate(Size size) const;
    Result operator()(Dungeon& dungeon, Rng& rng) const;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "rivers.ipp"
#endif
