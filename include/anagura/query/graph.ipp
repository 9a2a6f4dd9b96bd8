#pragma once

#include <algorithm>
#include <cstddef>

#include "../bits/run_labels.hpp"
#include "../core/buffer.hpp"
#include "../core/linkage.hpp"
#include "../floor/access.hpp"
#include "../floor/read_planes.hpp"

namespace anagura {
namespace detail {

class GraphLinks {
public:
    void compute(const Floor& floor) {
        size_ = floor.size();
        chambers_.compute(floor);
        const auto& special_doors = FloorAccess::annex(floor).doors.items();
        if (!special_doors.empty()) find_open_route(floor, special_doors);
        read_roads(floor, road_cells_);
        link_roads(floor);
        find_dead_ends(floor);
        if (special_doors.empty() || route_.empty()) return find_route(floor);
        for (int& node : route_) {
            if (node >= chambers_.count())
                node = node_at(cell_of_road_[to_size(node - chambers_.count())]);
        }
    }

private:
    friend ChamberGraph;

    [[nodiscard]] int node_count() const { return chambers_.count() + roads_.count(); }
    [[nodiscard]] int node_at(Point cell) const {
        const int road = roads_.at(cell);
        return road < 0 ? chambers_.at(cell) : chambers_.count() + road;
    }

    void link_roads(const Floor& floor) {
        roads_.compute(road_cells_, size_);
        find_entrances(floor);
        link_nodes();
    }

    /// A shut door parts its road in two, so this route's roads are numbered in their own way.
    void find_open_route(const Floor& floor, Span<SpecialDoor> shut) {
        read_roads(floor, road_cells_);
        for (const SpecialDoor& door : shut) {
            if (floor.tile_at(door.at) == Tile::door) clear_cell(road_cells_, door.at);
        }
        link_roads(floor);
        find_route(floor);
        refill_list(cell_of_road_, roads_.count(), size_);
        roads_.for_each_run(
            [&](int road, Run run) { cell_of_road_[to_size(road)] = {run.x, run.y}; });
    }

    void find_entrances(const Floor& floor) {
        read_tiles<Tile::room_floor>(floor, room_cells_);
        restart_list(found_, 4 * chambers_.count(), size_);
        for_each_strip(size_, [&](Strip strip) {
            const Word beside_room = Around(room_cells_, size_, strip).any();
            strip.for_each(strip.of(road_cells_) & beside_room, [&](Point cell) {
                for (const Point step : cardinals) {
                    if (floor.tile_at(cell + step) != Tile::room_floor) continue;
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
            Buffer<int>& last_chamber = note_;
            refill_list(last_chamber, node_count(), size_, -1);
            for (const Entrance& entrance : entrances_.all()) {
                int& last = last_chamber[to_size(entrance.road)];
                if (last == entrance.chamber) continue;
                last = entrance.chamber;
                add(entrance.chamber, entrance.road);
                add(entrance.road, entrance.chamber);
            }
        });
    }

    void find_dead_ends(const Floor& floor) {
        restart_list(dead_ends_, chambers_.count(), size_);
        for (int chamber = 0; chamber < chambers_.count(); ++chamber) {
            int ways = 0;
            for (const Entrance& entrance : entrances_[chamber]) {
                const Point before =
                    entrance.at.x == entrance.inside.x ? Point{-1, 0} : Point{0, -1};
                const bool widens = roads_.at(entrance.at + before) >= 0 &&
                                    floor.tile_at(entrance.inside + before) == Tile::room_floor;
                ways += static_cast<int>(!widens);
            }
            if (ways == 1) dead_ends_.push_back(chamber);
        }
    }

    [[nodiscard]] int node_of(const Marker* marker) const {
        return marker != nullptr ? node_at(marker->at) : -1;
    }

    // Searches from the exit, so that the trail back runs from the start.
    void find_route(const Floor& floor) {
        Buffer<int>& toward_exit = note_;
        Buffer<int>& queue = route_;
        restart_list(queue, node_count(), size_);
        const int start = node_of(floor.find_marker(MarkerKind::start));
        const int goal = node_of(floor.find_marker(MarkerKind::exit));
        if (start < 0 || goal < 0) return;
        refill_list(toward_exit, node_count(), size_, -1);
        toward_exit[to_size(goal)] = goal;
        queue.push_back(goal);
        for (std::size_t head = 0; head < queue.size(); ++head) {
            for (const int next : neighbours_[queue[head]]) {
                if (toward_exit[to_size(next)] >= 0) continue;
                toward_exit[to_size(next)] = queue[head];
                queue.push_back(next);
            }
        }
        route_.clear();
        if (toward_exit[to_size(start)] < 0) return;
        route_.push_back(start);
        while (route_.back() != goal) route_.push_back(toward_exit[to_size(route_.back())]);
    }

    Size size_;
    Chambers chambers_;
    BitGrid room_cells_;
    BitGrid road_cells_;
    RunLabels roads_;
    Buffer<Entrance> found_;
    Groups<Entrance> entrances_;
    Groups<int> neighbours_;
    Buffer<int> dead_ends_;
    Buffer<int> route_;
    Buffer<Point> cell_of_road_;
    Buffer<int> note_;  // One number for each node, for whichever pass is running.
};

}  // namespace detail

ANAGURA_DETAIL_BODY void ChamberGraph::compute(const Floor& floor) { links_.edit().compute(floor); }
ANAGURA_DETAIL_BODY const Chambers& ChamberGraph::chambers() const { return links_->chambers_; }
ANAGURA_DETAIL_BODY int ChamberGraph::node_count() const { return links_->node_count(); }
ANAGURA_DETAIL_BODY int ChamberGraph::node_at(Point cell) const { return links_->node_at(cell); }
ANAGURA_DETAIL_BODY Span<int> ChamberGraph::neighbours(int node) const {
    return links_->neighbours_[node];
}
ANAGURA_DETAIL_BODY Span<Entrance> ChamberGraph::entrances() const {
    return links_->entrances_.all();
}
ANAGURA_DETAIL_BODY Span<Entrance> ChamberGraph::entrances(int chamber) const {
    return links_->entrances_[chamber];
}
ANAGURA_DETAIL_BODY Span<int> ChamberGraph::dead_ends() const { return links_->dead_ends_; }
ANAGURA_DETAIL_BODY bool ChamberGraph::is_dead_end(int node) const {
    return std::binary_search(links_->dead_ends_.begin(), links_->dead_ends_.end(), node);
}
ANAGURA_DETAIL_BODY Span<int> ChamberGraph::route() const { return links_->route_; }

}  // namespace anagura
