#pragma once

#include <cstdint>
#include <utility>

#include "../bits/flood.hpp"
#include "../core/buffer.hpp"

namespace anagura::detail {

/// The cells of one-way doors, which a search may enter from one side alone. Cells go by the
/// indices of a Flood.
class Turnstiles {
public:
    [[nodiscard]] bool empty() const { return doors_.empty(); }

    void clear() { doors_.clear(); }
    /// `way` is the step that a walker may take.
    void add(Point cell, Point way) { doors_.push_back({cell, way}); }

    /// Takes them out of `unseen`. A search goes with the walker, or else back along its way.
    void start(Size size, bool with_walker, std::uint8_t* unseen) {
        if (empty()) return;
        down_ = size.width + 1;
        ways_.assign(Flood::indices(size), 0);
        for (const Door door : doors_) {
            const Point step = with_walker ? door.way : door.way * -1;
            const int cell = Flood::index_of(size, door.at);
            if (std::exchange(unseen[cell], std::uint8_t{0}) == 0) continue;
            for (unsigned way = 0; way < 4; ++way) {
                if (cardinals[way] != step) continue;
                ways_[to_size(cell - offset(way))] |= static_cast<std::uint8_t>(1U << way);
                ways_[to_size(cell)] |= static_cast<std::uint8_t>(16U << (way ^ 2));
            }
        }
    }

    /// Lists the doors that the search enters from `cell`, and returns the list's end.
    int* take_from(int cell, int* end) const {
        for (unsigned way = 0; way < 4; ++way) {
            if (((ways_[to_size(cell)] >> way) & 1) != 0) *end++ = cell + offset(way);
        }
        return end;
    }

    /// Whether a trail back from `cell` may take this one of the eight ways, the cardinals first.
    [[nodiscard]] bool lets_back(int cell, int way) const {
        const unsigned only = empty() ? 0 : ways_[to_size(cell)] >> 4U;
        return only == 0 || only == (1U << way);
    }

private:
    struct Door {
        Point at;
        Point way;
    };

    [[nodiscard]] int offset(unsigned way) const {
        return cardinals[way].y * down_ + cardinals[way].x;
    }

    Buffer<Door> doors_;
    Buffer<std::uint8_t> ways_;  // Low bits: the ways into doors. High bits: a door's one way back.
    int down_ = 0;
};

}  // namespace anagura::detail
