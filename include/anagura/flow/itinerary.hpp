#pragma once

// The order in which rooms are placed. A *bridge* is a link that lies on no cycle. From the middle
// of the graph, bridges that lead to cycles come first, and among equals the one with the most
// rooms beyond it: they need the most space. The cycles that a bridge leads to follow it at once,
// as *ears*: the shortest chain that leaves the placed rooms and comes back to them.
//
//     a - b - e       a b c d is the first ear, from a back to a
//     |   |   |       e f is the second, from b to c
//     d - c - f - g   g lies beyond a bridge

#include <utility>

#include "../core/span.hpp"
#include "graph.hpp"

namespace anagura::detail::flow {

class Itinerary {
public:
    /// Ends to walk through, one after another. The last of an ear leads to a placed room.
    struct Trip {
        int first = 0;
        int count = 0;
        bool is_ear = false;
    };

    void reserve(Capacity most) {
        reserve_each(most.rooms, rooms_, met_, queue_, placed_);
        reserve_each(most.links, ends, trips, is_free_, known_);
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
        is_free_.refill(graph.links.count(), true);
        by_weight_.reset(2 * graph.rooms() + 1, graph.rooms());
        for (int room = 0; room < graph.rooms(); ++room) {
            if (!lies_beyond_bridge(room)) continue;
            const int end = rooms_[room].came_by;
            is_free_[end / 2] = false;
            by_weight_.file(rooms_[room].below + (rooms_[room].has_cycle ? graph.rooms() : 0),
                            room);
            rooms_[graph.room_at(end)].load += rooms_[room].below;
        }
        add_ears_from(root);
        rooms_[root].stretch = {0, graph.rooms()};
        for (int weight = 2 * graph.rooms(); weight > 0; --weight) {
            for (int room = by_weight_.first(weight); room != none; room = by_weight_.after(room)) {
                trips.push_back({ends.count(), 1, false});
                ends.push_back(rooms_[room].came_by);
                share_out(room);
                add_ears_from(room);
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
        bool is_placed = false;
        // Of the search for an ear:
        int branch = none;  // The end by which its path left the placed rooms.
        int reached_by = none;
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

    void add_ears_from(int room) {
        if (!rooms_[room].has_cycle) return;
        placed_.refill(1, room);
        rooms_[room].is_placed = true;
        for (int meeting = find_ear(); meeting != none; meeting = find_ear()) {
            const int first = ends.count();
            for (int at = graph_->room_at(meeting); !rooms_[at].is_placed;
                 at = graph_->room_at(ends.back())) {
                ends.push_back(rooms_[at].reached_by);
            }
            for (int a = first, b = ends.count() - 1; a < b; ++a, --b) std::swap(ends[a], ends[b]);
            ends.push_back(meeting);
            while (!rooms_[graph_->room_beyond(ends.back())].is_placed)
                ends.push_back(rooms_[graph_->room_beyond(ends.back())].reached_by ^ 1);
            trips.push_back({first, ends.count() - first, true});
            for (int index = first; index < ends.count(); ++index) {
                is_free_[ends[index] / 2] = false;
                if (index == first) continue;
                placed_.push_back(graph_->room_at(ends[index]));
                rooms_[placed_.back()].is_placed = true;
            }
        }
    }

    /// Spreads from all placed rooms at once, and returns the end at which two paths meet.
    int find_ear() {
        int kept = 0;
        for (const int room : placed_) {
            if (has_free_link(room)) placed_[kept++] = room;
        }
        placed_.cut_to(kept);
        queue_ = placed_;
        int meeting = none;
        for (int next = 0; next < queue_.count() && meeting == none; ++next)
            meeting = spread_from(queue_[next]);
        for (const int room : queue_) rooms_[room].branch = none;
        return meeting;
    }

    [[nodiscard]] bool has_free_link(int room) const {
        int end = graph_->first_end(room);
        while (end != none && !is_free_[end / 2]) end = graph_->next_end(end);
        return end != none;
    }

    int spread_from(int room) {
        const Visit& here = rooms_[room];
        for (int end = graph_->first_end(room); end != none; end = graph_->next_end(end)) {
            if (!is_free_[end / 2] || (!here.is_placed && (end ^ 1) == here.reached_by)) continue;
            const int branch = here.is_placed ? end : here.branch;
            Visit& there = rooms_[graph_->room_beyond(end)];
            if (there.is_placed || (there.branch != none && there.branch != branch)) return end;
            if (there.branch != none) continue;
            there.branch = branch;
            there.reached_by = end;
            queue_.push_back(graph_->room_beyond(end));
        }
        return none;
    }

    const Graph* graph_ = nullptr;
    List<Link> known_;
    List<Visit> rooms_;
    List<bool> is_free_;  // A link that is on a cycle, and in no ear yet.
    List<int> met_;       // The rooms, as the search met them.
    List<int> placed_;
    List<int> queue_;
    Buckets by_weight_;
};

}  // namespace anagura::detail::flow
