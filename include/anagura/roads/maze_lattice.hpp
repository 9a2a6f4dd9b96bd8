#pragma once

#include "../core/buffer.hpp"
#include "../core/geometry.hpp"
#include "../core/random.hpp"

namespace anagura::detail {

/// Where a maze's junctions, its nodes, stand: on every second cell. An even side has one cell to
/// spare, which each line of nodes takes up as one thicker wall. That wall wanders from line to
/// line, so the maze reaches the rim all round and shows no band.
///
///     o # o # # o # o
///     o # # o # o # o
class MazeLattice {
public:
    static constexpr Size nodes_for(Size map) {
        return {(map.width - 1) / 2, (map.height - 1) / 2};
    }

    void lay_out(Size map, Rng& rng) {
        nodes_ = nodes_for(map);
        wander(first_shifted_column_, nodes_.height, nodes_.width, map.width % 2 == 0, rng);
        wander(first_shifted_row_, nodes_.width, nodes_.height, map.height % 2 == 0, rng);
    }

    [[nodiscard]] Size nodes() const { return nodes_; }
    [[nodiscard]] const int* first_shifted_columns() const { return first_shifted_column_.data(); }
    [[nodiscard]] const int* first_shifted_rows() const { return first_shifted_row_.data(); }

    [[nodiscard]] Point cell_of(Point node) const {
        return {1 + 2 * node.x + static_cast<int>(node.x >= first_shifted_columns()[node.y]),
                1 + 2 * node.y + static_cast<int>(node.y >= first_shifted_rows()[node.x])};
    }

    /// Calls `visit(node, way)` for each node that is out of line with its neighbour to the east
    /// (way 1) or south (way 2).
    template <class Visit>
    void for_each_jog(Visit&& visit) const {
        const int* columns = first_shifted_columns();
        for (int y = 0; y + 1 < nodes_.height; ++y) {
            if (columns[y] != columns[y + 1]) visit({lesser(columns[y], columns[y + 1]), y}, 2);
        }
        const int* rows = first_shifted_rows();
        for (int x = 0; x + 1 < nodes_.width; ++x) {
            if (rows[x] != rows[x + 1]) visit({x, lesser(rows[x], rows[x + 1])}, 1);
        }
    }

private:
    // Moving by one node at most keeps a wall between any two passages. Moving on every second
    // line at most, and never to an end, keeps the lattice in one piece.
    static void wander(Buffer<int>& places, int lines, int length, bool has_spare, Rng& rng) {
        places.assign(to_size(lines), length);
        if (!has_spare || length < 2) return;
        int place = rng.in(Range{1, length - 1});
        int drift = rng.chance(50) ? 1 : -1;
        for (int line = 0; line < lines; ++line) {
            places[to_size(line)] = place;
            if (line % 2 != 0) continue;
            if (rng.chance(30) || place + drift < 1 || place + drift >= length) drift = -drift;
            place = clamped(place + drift, 1, length - 1);
        }
    }

    Size nodes_;
    Buffer<int> first_shifted_column_;  // For each row of nodes.
    Buffer<int> first_shifted_row_;     // For each column.
};

}  // namespace anagura::detail
