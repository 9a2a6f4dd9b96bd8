#pragma once

// The order in which rooms are placed. A *bridge* is a link that lies on no cycle, and a *branch*
// is all that lies beyond one. From the middle of the graph, branches with cycles come first, and
// among equals the largest: they need the most space. The cycles that a bridge leads to follow it
// at once.

#include <utility>

#include "../core/span.hpp"
#include "ears.hpp"

namespace anagura::detail::flow {

inline constexpr int large_plan = 150;  // Rooms.

class Itinerary {
public:
    /// Ends to walk through, one after another. The last of an ear leads to a placed room.
    struct Trip {
        int first = 0;
        int count = 0;
        bool is_ear = false;
    };

    void reserve(Capacity most) {
        reserve_each(most.rooms, rooms_, met_);
        ears_.reserve(most);
        reserve_each(most.links, ends, trips, known_);
        siblings_.reserve(most.rooms, most.rooms);
        by_weight_.reserve(2 * most.rooms + 1, most.rooms);
    }

    /// For a connected graph. Costs little if it has the links of the last one.
    void plan(const Graph& graph) {
        graph_ = &graph;
        if (is_known()) return;
        search_from(0);
        root = 0;
        for (int room = 0; room < graph.rooms(); ++room) {
            if (2 * rooms_[room].below > graph.rooms() && rooms_[room].below < rooms_[root].below)
                root = room;
        }
        search_from(root);
        ends.clear();
        trips.clear();
        ears_.reset(graph);
        siblings_.reset(graph.rooms(), graph.rooms());
        by_weight_.reset(2 * graph.rooms() + 1, graph.rooms());
        for (int room = 0; room < graph.rooms(); ++room) {
            if (!lies_beyond_bridge(room)) continue;
            const int end = rooms_[room].came_by;
            ears_.leave_out_bridge(end / 2);
            siblings_.file(branch_of(parent(room)), room);
            by_weight_.file(rooms_[room].below + (rooms_[room].has_cycle ? graph.rooms() : 0),
                            room);
            rooms_[graph.room_at(end)].load += rooms_[room].below;
        }
        add_ears_from(root);
        rooms_[root].stretch = {0, graph.rooms()};
        for (int weight = 2 * graph.rooms(); weight > 0; --weight) {
            for (int room = by_weight_.first(weight); room != none; room = by_weight_.after(room)) {
                share_out(room);
                add_bridge_to(room);
                if (graph.rooms() >= large_plan) add_siblings_of(room);
            }
        }
        known_ = graph.links;
    }

    /// How many rooms need space round this one: itself, and those that hang from it.
    [[nodiscard]] int weight(int room) const {
        return room == root || lies_beyond_bridge(room) ? rooms_[room].below : rooms_[room].load;
    }
    /// Whether the room is the root, is on a cycle, or leads from the root to one.
    [[nodiscard]] bool is_core(int room) const { return room == root || rooms_[room].has_cycle; }
    [[nodiscard]] int parent(int room) const {
        return room == root ? none : graph_->room_at(rooms_[room].came_by);
    }

    [[nodiscard]] bool lies_beyond_bridge(int room) const {
        return room != root && rooms_[room].low == rooms_[room].height;
    }
    /// For the first room of a branch: its place on a line that gives each branch one stretch.
    [[nodiscard]] int place_in_line(int room) const { return rooms_[room].stretch.home; }
    /// The room just beyond the last bridge on the way to this one, or else the root.
    [[nodiscard]] int branch_of(int room) const {
        while (room != root && !lies_beyond_bridge(room)) room = parent(room);
        return room;
    }
    /// For a room just beyond a bridge: all the rooms beyond that bridge.
    [[nodiscard]] Span<int> branch(int room) const {
        return {&met_[rooms_[room].number], rooms_[room].below};
    }
    [[nodiscard]] bool is_in_branch(int room, int branch) const {
        const int place = rooms_[room].number - rooms_[branch].number;
        return place >= 0 && place < rooms_[branch].below;
    }

    int root = 0;
    int depth = 0;  ///< The most rooms in a chain from the root.
    List<int> ends;
    List<Trip> trips;

private:
    /// Of a line with a place for each room: where a branch begins, and where its free part ends.
    struct Stretch {
        int home = 0;
        int away = 0;
    };
    struct Visit {
        int height = none;
        int came_by = none;  // An end, at the parent.
        int cursor = none;
        int low = 0;    // The least height that the rooms below it have a link to.
        int below = 1;  // Rooms, itself included.
        int load = 1;
        Stretch stretch{};
        int number = 0;  // In `met_`.
        bool has_cycle = false;
        bool has_trip = false;
        bool has_branched = false;
    };

    [[nodiscard]] bool is_known() const {
        if (rooms_.count() != graph_->rooms() || known_.count() != graph_->links.count())
            return false;
        for (int link = 0; link < known_.count(); ++link) {
            const Link& now = graph_->links[link];
            if (known_[link].from != now.from || known_[link].to != now.to) return false;
        }
        return true;
    }

    /// Heavier branches take the far part of their parent's stretch. The root's heaviest runs the
    /// other way, so that the root is in the middle.
    void share_out(int room) {
        const int owner = branch_of(parent(room));
        Stretch& above = rooms_[owner].stretch;
        const int rooms = rooms_[room].below;
        if (owner == root && above.home == 0) {
            rooms_[room].stretch = {above.home = rooms, 0};
            return;
        }
        const int home = above.away - sign(above.away - above.home) * rooms;
        rooms_[room].stretch = {home, std::exchange(above.away, home)};
    }

    void search_from(int first) {
        rooms_.refill(graph_->rooms());
        rooms_[first] = {0, none, graph_->first_end(first)};
        met_.refill(1, first);
        depth = 0;
        for (int room = first;;) {
            Visit& here = rooms_[room];
            const int end = here.cursor;
            if (end == none) {
                if (room == first) return;
                room = graph_->room_at(here.came_by);
                rooms_[room].low = lesser(rooms_[room].low, here.low);
                rooms_[room].below += here.below;
                rooms_[room].has_cycle = rooms_[room].has_cycle || here.has_cycle;
                continue;
            }
            here.cursor = graph_->next_end(end);
            const int next = graph_->room_beyond(end);
            if (rooms_[next].height == none) {
                rooms_[next] = {here.height + 1, end, graph_->first_end(next), here.height + 1};
                rooms_[next].number = met_.count();
                met_.push_back(next);
                depth = greater(depth, here.height + 1);
                room = next;
            } else if ((end ^ 1) != here.came_by) {
                here.low = lesser(here.low, rooms_[next].height);
                here.has_cycle = true;
            }
        }
    }

    void add_bridge_to(int room) {
        if (std::exchange(rooms_[room].has_trip, true)) return;
        trips.push_back({ends.count(), 1, false});
        ends.push_back(rooms_[room].came_by);
        add_ears_from(room);
    }

    /// In a large plan, a door that waited for its turn would be walled in by then. So the other
    /// branches from the same place get their first room at once, and small ones all their rooms.
    void add_siblings_of(int room) {
        constexpr int small_branch = 8;
        const int owner = branch_of(parent(room));
        if (std::exchange(rooms_[owner].has_branched, true)) return;
        for (const bool whole : {false, true}) {
            for (int other = siblings_.first(owner); other != none;
                 other = siblings_.after(other)) {
                add_bridge_to(other);
                if (!whole || rooms_[other].below > small_branch) continue;
                for (const int next : branch(other)) {
                    if (lies_beyond_bridge(next)) add_bridge_to(next);
                }
            }
        }
    }

    void add_ears_from(int room) {
        if (!rooms_[room].has_cycle) return;
        ears_.begin_at(room);
        for (int first = ends.count(); ears_.append_next(ends); first = ends.count())
            trips.push_back({first, ends.count() - first, true});
    }

    const Graph* graph_ = nullptr;
    List<Link> known_;
    List<Visit> rooms_;
    Ears ears_;
    List<int> met_;  // The rooms, as the search met them.

    Buckets by_weight_;
    Buckets siblings_;  // Under the first room of each branch: those of the branches off it.
};

}  // namespace anagura::detail::flow
