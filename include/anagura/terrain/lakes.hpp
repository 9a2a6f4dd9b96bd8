#pragma once

#include <string>

#include "../build/step.hpp"

namespace anagura {

/// Natural blobs of terrain over rock and floor alike. Every room and road still leads where it
/// did. It goes anywhere after the layout.
struct Lakes {
    std::string terrain = "water";
    bool blocks = true;             ///< Off, it covers floor alone, which stays walkable.
    Range count{};                  ///< Left alone: about one for each 1,400 cells.
    Range length{};                 ///< Left alone: 12..20, less on small maps.
    std::string shallows{};         ///< A terrain for the floor along the shore. Empty: none.
    std::string bridge = "bridge";  ///< The terrain of the ways across.

    static constexpr const char* name = "lakes";
    static constexpr Order order = Order{Stage::doors, Stage::spawns}.never_unlucky();

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"terrain", {}, "What the lakes are of, in your own word."}, self.terrain);
        visit(Setting{"blocks", {}, "Nobody can walk on a lake. Off, it covers floor alone."},
              self.blocks);
        visit(
            Setting{"count", {0, max_count}, "Lakes. Left alone, about one for each 1,400 cells."},
            self.count);
        visit(Setting{"length",
                      {5, 44},
                      "A lake's longer side. Left alone, 12..20, or less on a small map."},
              self.length);
        visit(Setting{"shallows", {}, "A walkable terrain along the shore. Left empty, none."},
              self.shallows);
        visit(Setting{"bridge", {}, "The walkable terrain of the ways across."}, self.bridge);
    }

    [[nodiscard]] Result validate(Size size) const;
    Result operator()(Dungeon& dungeon, Rng& rng) const;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "lakes.ipp"
#endif
