#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "chambers.hpp"

namespace anagura {

/// A side where a road or door cell meets a chamber.
struct Entrance {
    Point at;      ///< The road or door cell.
    Point inside;  ///< The room floor beside it.
    int chamber = 0;
    int road = 0;  ///< The node of the graph that holds `at`.
};

/// How chambers and roads connect. Nodes are numbered from 0: first the chambers, by their own
/// numbers, then the roads. A road is a 4-connected part of road and door cells, forks included.
class ChamberGraph {
public:
    void compute(const Dungeon& dungeon) {
        size_ = dungeon.size();
        chambers_.compute(dungeon);
        detail::read_roads(dungeon, road_cells_);
        roads_.compute(road_cells_, size_);
        find_entrances(dungeon);
        link_nodes();
        find_dead_ends(dungeon);
        find_route(dungeon);
    }

    [[nodiscard]] const Chambers& chambers() const { return chambers_; }
    [[nodiscard]] int node_count() const { return chambers_.count() + roads_.count(); }
    [[nodiscard]] bool is_chamber(int node) const { return node >= 0 && node < chambers_.count(); }
    /// -1 for a cell that is not walkable.
    [[nodiscard]] int node_at(Point cell) const {
        const int road = roads_.at(cell);
        return road < 0 ? chambers_.at(cell) : chambers_.count() + road;
    }
    /// The roads of a chamber or the chambers of a road, each once.
    [[nodiscard]] Span<int> neighbours(int node) const { return neighbours_[node]; }

    /// All of them, chamber by chamber.
    [[nodiscard]] Span<Entrance> entrances() const { return entrances_.all(); }
    [[nodiscard]] Span<Entrance> entrances(int chamber) const { return entrances_[chamber]; }

    /// The chambers with one way in, in rising order. Entrances side by side are one way.
    [[nodiscard]] Span<int> dead_ends() const { return dead_ends_; }
    [[nodiscard]] bool is_dead_end(int node) const {
        return std::binary_search(dead_ends_.begin(), dead_ends_.end(), node);
    }

    /// The fewest nodes that lead from the start to the exit, both included, through any locks.
    /// Empty if either is missing, or no way joins them.
    [[nodiscard]] Span<int> route() const { return route_; }

private:
    void find_entrances(const Dungeon& dungeon) {
        detail::read_tiles<Tile::room_floor>(dungeon, room_cells_);
        detail::restart_list(found_, 4 * chambers_.count(), size_);
        detail::for_each_strip(size_, [&](detail::Strip strip) {
            const detail::Word beside_room = detail::Around(room_cells_, size_, strip).any();
            strip.for_each(strip.of(road_cells_) & beside_room, [&](Point cell) {
                for (const Point step : cardinals) {
                    if (dungeon.tile_at(cell + step) != Tile::room_floor) continue;
                    found_.push_back({cell, cell + step, chambers_.at(cell + step),
                                      chambers_.count() + roads_.of(cell)});
                }
            });
        });
        entrances_.build(chambers_.count(), size_, [&](const auto& add) {
            for (const Entrance& entrance : found_) add(entrance.chamber, entrance);
        });
    }

    void link_nodes() {
        neighbours_.build(node_count(), size_, [&](const auto& add) {
            std::vector<int>& last_chamber = note_;
            detail::refill_list(last_chamber, node_count(), size_, -1);
            for (const Entrance& entrance : entrances()) {
                int& last = last_chamber[detail::to_size(entrance.road)];
                if (last == entrance.chamber) continue;
                last = entrance.chamber;
                add(entrance.chamber, entrance.road);
                add(entrance.road, entrance.chamber);
            }
        });
    }

    void find_dead_ends(const Dungeon& dungeon) {
        detail::restart_list(dead_ends_, chambers_.count(), size_);
        for (int chamber = 0; chamber < chambers_.count(); ++chamber) {
            int ways = 0;
            for (const Entrance& entrance : entrances(chamber)) {
                const Point before =
                    entrance.at.x == entrance.inside.x ? Point{-1, 0} : Point{0, -1};
                const bool widens = roads_.at(entrance.at + before) >= 0 &&
                                    dungeon.tile_at(entrance.inside + before) == Tile::room_floor;
                ways += static_cast<int>(!widens);
            }
            if (ways == 1) dead_ends_.push_back(chamber);
        }
    }

    [[nodiscard]] int node_of(const Marker* marker) const {
        return marker != nullptr ? node_at(marker->at) : -1;
    }

    // Searches from the exit, so that the trail back runs from the start.
    void find_route(const Dungeon& dungeon) {
        std::vector<int>& toward_exit = note_;
        std::vector<int>& queue = route_;
        detail::restart_list(queue, node_count(), size_);
        const int start = node_of(dungeon.find_marker(MarkerKind::start));
        const int goal = node_of(dungeon.find_marker(MarkerKind::exit));
        if (start < 0 || goal < 0) return;
        detail::refill_list(toward_exit, node_count(), size_, -1);
        toward_exit[detail::to_size(goal)] = goal;
        queue.push_back(goal);
        for (std::size_t head = 0; head < queue.size(); ++head) {
            for (const int next : neighbours(queue[head])) {
                if (toward_exit[detail::to_size(next)] >= 0) continue;
                toward_exit[detail::to_size(next)] = queue[head];
                queue.push_back(next);
            }
        }
        route_.clear();
        if (toward_exit[detail::to_size(start)] < 0) return;
        route_.push_back(start);
        while (route_.back() != goal) route_.push_back(toward_exit[detail::to_size(route_.back())]);
    }

    Size size_;
    Chambers chambers_;
    detail::BitGrid room_cells_;
    detail::BitGrid road_cells_;
    detail::RunLabels roads_;
    std::vector<Entrance> found_;
    detail::Groups<Entrance> entrances_;
    detail::Groups<int> neighbours_;
    std::vector<int> dead_ends_;
    std::vector<int> route_;
    std::vector<int> note_;  // One number for each node, for whichever pass is running.
};

}  // namespace anagura
