#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../build/tunnels.hpp"
#include "../core/random.hpp"
#include "../dungeon.hpp"
#include "../floor/read_planes.hpp"
#include "maze_lattice.hpp"
#include "maze_walk.hpp"

namespace anagura::detail {

/// The thickest wall that the lattice leaves between the maze and other floor.
inline constexpr int thickest_maze_wall = 3;

/// Fits a maze to a map and carves it.
class MazePlan {
public:
    /// Covers a map of nothing but wall with one maze.
    void fill_blank(Dungeon& dungeon, int winding, Rng& rng) {
        lay_out(dungeon.size(), rng);
        const Size nodes = lattice_.nodes();
        walk_.walk_from(rng.in(Rect{0, 0, nodes.width, nodes.height}), winding, rng);
        const GridView<Tile> tiles = dungeon.edit_tiles();
        const std::ptrdiff_t down = tiles.stride();
        const std::array<std::ptrdiff_t, 5> backs{down, -1, -down, 1, 0};
        const int* const first_shifted_rows = lattice_.first_shifted_rows();
        for (int y = 0; y < nodes.height; ++y) {
            const std::uint8_t* const ways_in = walk_.ways_in(y);
            const int first_shifted = lattice_.first_shifted_columns()[y];
            Tile* const row = tiles.row(1 + 2 * y) + 1;
            for (int x = 0; x < nodes.width; ++x) {
                Tile* const cell = row + (2 * x + static_cast<int>(x >= first_shifted)) +
                                   (y >= first_shifted_rows[x] ? down : 0);
                // Two cells back is the node before, or the far half of a thick wall.
                const std::ptrdiff_t back = backs[ways_in[x]];
                cell[0] = cell[back] = cell[2 * back] = Tile::floor;
            }
        }
    }

    /// Grows a maze in each stretch of rock that has space for one, a wall away from all floor.
    void fill_gaps(Dungeon& dungeon, int winding, Rng& rng) {
        const bool alone = dungeon.region_count() == 0;
        read_walkable(dungeon, earlier_floor_);
        lay_out(dungeon.size(), rng);
        for_each_node([&](Point node) { fit_node(dungeon, node); });
        const Size nodes = lattice_.nodes();
        // A pocket with no straight way to any floor could often be connected only untidily.
        bool grown = false;
        for_each_node([&](Point node) {
            if (alone || !walk_.can_start(node) || !has_doorway(dungeon, lattice_.cell_of(node)))
                return;
            walk_.walk_from(node, winding, rng);
            grown = true;
        });
        if (!grown) {
            const auto grow = [&](Point node) {
                if (walk_.can_start(node)) walk_.walk_from(node, winding, rng);
            };
            grow(rng.in(Rect{0, 0, nodes.width, nodes.height}));
            for_each_node(grow);
        }
        for_each_node([&](Point node) {
            const std::uint8_t way = walk_.ways_in(node.y)[node.x];
            if (way >= MazeWalk::root) return;
            dungeon.carve(link(node, way ^ 2), Tile::floor);
        });
    }

    /// Opens walls between the maze and other floor: a few anywhere, so that most rooms can be
    /// walked through, then only those that join two regions.
    void open_doorways(Dungeon& dungeon, Rng& rng) const {
        for_each_doorway(dungeon, 16, rng, [&](const Road& doorway) {
            const Point step = heading(doorway.from, doorway.to);
            const Point along = Point{step.y, step.x} * 4;
            return dungeon.tile_at(doorway.to) == Tile::room_floor &&
                   dungeon.is_solid(
                       Rect::spanning(doorway.to - step - along, doorway.to - step + along));
        });
        for (const int percent : {15, 40, 100}) {
            if (dungeon.region_count() <= 1) return;
            for_each_doorway(dungeon, percent, rng, [&](const Road& doorway) {
                return dungeon.region_at(doorway.from) != dungeon.region_at(doorway.to);
            });
        }
    }

    /// Whether a cell was walkable before `fill_gaps`.
    [[nodiscard]] bool was_floor(Point cell) const { return earlier_floor_[cell]; }

    /// Calls `visit(Point)` with the cell of each node that the maze reached.
    template <class Visit>
    void for_each_cell(Visit&& visit) const {
        for_each_node([&](Point node) {
            if (walk_.is_visited(node)) visit(lattice_.cell_of(node));
        });
    }

private:
    void lay_out(Size map, Rng& rng) {
        lattice_.lay_out(map, rng);
        walk_.reset(lattice_.nodes());
        lattice_.for_each_jog([&](Point node, int way) { walk_.forbid_link(node, way); });
    }

    template <class Visit>
    void for_each_node(Visit&& visit) const {
        const Size nodes = lattice_.nodes();
        for (int y = 0; y < nodes.height; ++y) {
            for (int x = 0; x < nodes.width; ++x) visit(Point{x, y});
        }
    }

    /// The cells from a node to its neighbour, both included.
    [[nodiscard]] Rect link(Point node, int way) const {
        return Rect::spanning(lattice_.cell_of(node),
                              lattice_.cell_of(node + cardinals[to_size(way)]));
    }

    // The cells around two linked nodes cover those around their link, so nodes alone need space.
    void fit_node(const Dungeon& dungeon, Point node) {
        const Point cell = lattice_.cell_of(node);
        if (!dungeon.can_carve(cell) || !dungeon.is_solid({cell.x - 1, cell.y - 1, 3, 3})) {
            walk_.forbid_node(node);
        } else if (dungeon.has_keep_out()) {
            if (node.y > 0 && !dungeon.can_carve(link(node, 0))) walk_.forbid_link(node, 0);
            if (node.x > 0 && !dungeon.can_carve(link(node, 3))) walk_.forbid_link(node, 3);
        }
    }

    /// Whether a passage at this cell of rock could be opened to some floor.
    static bool has_doorway(Dungeon& dungeon, Point cell) {
        dungeon.carve(cell, Tile::floor);
        bool found = false;
        for (const Point step : cardinals)
            found = found || find_tunnel(dungeon, cell, step, thickest_maze_wall);
        dungeon.fill(cell);
        return found;
    }

    /// Offers `wanted` a share of the clean ways out of the maze, and digs those that it accepts.
    template <class Wanted>
    void for_each_doorway(Dungeon& dungeon, int percent, Rng& rng, const Wanted& wanted) const {
        for_each_node([&](Point node) {
            if (!walk_.is_visited(node)) return;
            for (const Point step : cardinals) {
                if (walk_.is_visited(node + step) || !rng.chance(percent)) continue;
                const Point from = lattice_.cell_of(node);
                const auto doorway = find_tunnel(dungeon, from, step, thickest_maze_wall);
                if (!doorway || !wanted(*doorway)) continue;
                // Not `add_road`: a doorway may be filled again, and must leave no record then.
                for (Point cell = from + step; cell != doorway->to; cell = cell + step) {
                    dungeon.carve_path(&cell, 1);
                }
            }
        });
    }

    MazeLattice lattice_;
    MazeWalk walk_;
    BitGrid earlier_floor_;
};

}  // namespace anagura::detail
