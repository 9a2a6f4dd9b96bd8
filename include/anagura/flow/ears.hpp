#pragma once

// Takes cycles apart into *ears*: each is the shortest chain that leaves the placed rooms and comes
// back to them.
//
//     a - b - e       a b c d is the first ear, from a back to a
//     |   |   |       e f is the second, from b to c
//     d - c - f - g   g lies beyond a bridge, and is in no ear

#include <utility>

#include "graph.hpp"

namespace anagura::detail::flow {

class Ears {
public:
    void reserve(Capacity most) {
        reserve_each(most.rooms, rooms_, queue_, placed_);
        reserve_each(most.links, is_free_);
    }
    void reset(const Graph& graph) {
        graph_ = &graph;
        rooms_.refill(graph.rooms());
        is_free_.refill(graph.links.count(), true);
    }
    void leave_out_bridge(int link) { is_free_[link] = false; }

    /// Turns to the cycles that can be reached from a room without crossing a bridge.
    void begin_at(int room) {
        placed_.refill(1, room);
        rooms_[room].is_placed = true;
    }

    /// Appends the ends to walk through, one after another. False if no ear is left.
    bool append_next(List<int>& ends) {
        const int meeting = find_ear();
        if (meeting == none) return false;
        const int first = ends.count();
        for (int at = graph_->room_at(meeting); !rooms_[at].is_placed;
             at = graph_->room_at(ends.back()))
            ends.push_back(rooms_[at].reached_by);
        for (int a = first, b = ends.count() - 1; a < b; ++a, --b) std::swap(ends[a], ends[b]);
        ends.push_back(meeting);
        while (!rooms_[graph_->room_beyond(ends.back())].is_placed)
            ends.push_back(rooms_[graph_->room_beyond(ends.back())].reached_by ^ 1);
        for (int index = first; index < ends.count(); ++index) {
            is_free_[ends[index] / 2] = false;
            if (index == first) continue;
            placed_.push_back(graph_->room_at(ends[index]));
            rooms_[placed_.back()].is_placed = true;
        }
        return true;
    }

private:
    struct Visit {
        bool is_placed = false;
        int path = none;  // The end by which the search left the placed rooms on its way here.
        int reached_by = none;
    };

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
        for (const int room : queue_) rooms_[room].path = none;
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
            const int path = here.is_placed ? end : here.path;
            Visit& there = rooms_[graph_->room_beyond(end)];
            if (there.is_placed || (there.path != none && there.path != path)) return end;
            if (there.path != none) continue;
            there.path = path;
            there.reached_by = end;
            queue_.push_back(graph_->room_beyond(end));
        }
        return none;
    }

    const Graph* graph_ = nullptr;
    List<Visit> rooms_;
    List<bool> is_free_;  // A link that is on a cycle, and in no ear yet.
    List<int> placed_;
    List<int> queue_;
};

}  // namespace anagura::detail::flow
