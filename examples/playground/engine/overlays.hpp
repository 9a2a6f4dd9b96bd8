#pragma once

// The library's queries, as flat arrays that the page paints.

#include <algorithm>
#include <anagura/floor/paint.hpp>
#include <anagura/query/all.hpp>
#include <cstddef>
#include <string_view>
#include <vector>

namespace playground {

class Overlays {
public:
    /// A number for each cell, -1 for none: its chamber, its distance from the start, or the last
    /// lock on the way to it. Empty for a `name` that this floor cannot show.
    const std::vector<int>& shades(const anagura::Floor& floor, std::string_view name) {
        const anagura::Marker* const start = floor.find_marker(anagura::MarkerKind::start);
        shades_.clear();
        if (name == "chambers") {
            chambers_.compute(floor);
            shade(floor, [&](anagura::Point cell, int& value) { value = chambers_.at(cell); });
        } else if (name == "distance" && start != nullptr) {
            distances_.compute(floor, start->at);
            shade(floor, [&](anagura::Point cell, int& value) { value = distances_.at(cell); });
        } else if (name == "locks" && start != nullptr) {
            shade_behind_locks(floor, start->at);
        }
        return shades_;
    }

    /// Kind, x, y and id of each.
    const std::vector<int>& markers(const anagura::Floor& floor) {
        markers_.clear();
        for (const anagura::Marker& marker : floor.markers()) {
            markers_.insert(markers_.end(),
                            {static_cast<int>(marker.kind), marker.at.x, marker.at.y, marker.id});
        }
        return markers_;
    }

    /// For each chamber and each road at it: the chamber's middle, the road's middle, and whether
    /// the route from start to exit goes that way.
    const std::vector<int>& links(const anagura::Floor& floor) {
        graph_.compute(floor);
        std::vector<Node> nodes(static_cast<std::size_t>(graph_.node_count()));
        const auto node = [&](int index) -> Node& {
            return nodes[static_cast<std::size_t>(index)];
        };
        for (const anagura::Entrance& way : graph_.entrances()) node(way.road).add(way.at);
        for (const int index : graph_.route()) node(index).on_route = true;

        links_.clear();
        for (int chamber = 0; chamber < graph_.chambers().count(); ++chamber) {
            const anagura::Point from = graph_.chambers().bounds(chamber).centre();
            // A link to itself shows a chamber that has no road.
            links_.insert(links_.end(), {from.x, from.y, from.x, from.y, 0});
            for (const int road : graph_.neighbours(chamber)) {
                const anagura::Point to = node(road).middle();
                const bool on_route = node(chamber).on_route && node(road).on_route;
                links_.insert(links_.end(), {from.x, from.y, to.x, to.y, on_route ? 1 : 0});
            }
        }
        return links_;
    }

private:
    struct Node {
        long long x_sum = 0;
        long long y_sum = 0;
        int entrances = 0;
        bool on_route = false;

        void add(anagura::Point entrance) {
            x_sum += entrance.x;
            y_sum += entrance.y;
            ++entrances;
        }
        [[nodiscard]] anagura::Point middle() const {
            return {static_cast<int>(x_sum / entrances), static_cast<int>(y_sum / entrances)};
        }
    };

    template <class Update>
    void shade(const anagura::Floor& floor, const Update& update) {
        shades_.resize(static_cast<std::size_t>(floor.size().area()), -1);
        int* value = shades_.data();
        anagura::paint(floor, [&](anagura::Point cell, anagura::Tile tile) {
            if (is_walkable(tile)) update(cell, *value);
            ++value;
        });
    }

    // The nearest lock goes first, so that one behind it paints over it.
    void shade_behind_locks(const anagura::Floor& floor, anagura::Point start) {
        std::vector<anagura::Marker> locks;
        for (const anagura::Marker& marker : floor.markers()) {
            if (marker.kind == anagura::MarkerKind::lock) locks.push_back(marker);
        }
        distances_.compute(floor, start);
        std::sort(locks.begin(), locks.end(), [&](const auto& a, const auto& b) {
            return distances_.at(a.at) < distances_.at(b.at);
        });
        for (const anagura::Marker& lock : locks) {
            distances_.compute(floor, start, anagura::Moves::four, [&](anagura::Point cell) {
                return cell != lock.at && is_walkable(floor.tiles()[cell]);
            });
            shade(floor, [&](anagura::Point cell, int& value) {
                if (!distances_.reaches(cell)) value = lock.id;
            });
        }
    }

    anagura::Chambers chambers_;
    anagura::ChamberGraph graph_;
    anagura::DistanceMap distances_;
    std::vector<int> shades_;
    std::vector<int> markers_;
    std::vector<int> links_;
};

}  // namespace playground
