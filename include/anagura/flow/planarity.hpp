#pragma once

// The left-right planarity test, after Brandes, "The Left-Right Planarity Test" (2009). A search
// makes a tree of the links; each other link returns to an ancestor, on the tree's left or right.

#include <utility>

#include "graph.hpp"

namespace anagura::detail::flow {

class Planarity {
public:
    void reserve(Capacity most) {
        reserve_each(most.rooms, rooms_);
        reserve_each(most.links, arcs_, conflicts_, chain_);
        reserve_each(2 * most.links, next_, previous_);
        by_depth_.reserve(4 * most.rooms + 3, most.links);
        leaving_.reserve(most.rooms, most.links);
    }

    /// Whether the graph can be drawn with no crossing.
    bool test(const Graph& graph) {
        graph_ = &graph;
        rooms_.refill(graph.rooms());
        arcs_.refill(graph.links.count());
        conflicts_.clear();
        for (int room = 0; room < graph.rooms(); ++room) {
            if (rooms_[room].height == none) orient_from(room);
        }
        sort_arcs();
        for (int room = 0; room < graph.rooms(); ++room) {
            if (rooms_[room].height == 0 && !choose_sides_from(room)) return false;
        }
        return true;
    }

    /// After a `test` that a connected graph passed: orders the ends round each room.
    void embed() {
        for (int arc = 0; arc < arcs_.count(); ++arc) arcs_[arc].depth *= settled_side(arc);
        sort_arcs();
        next_.refill(2 * arcs_.count());
        previous_.refill(2 * arcs_.count());
        for (int room = 0; room < rooms_.count(); ++room) {
            int last = rooms_[room].parent == none ? none : arcs_[rooms_[room].parent].tail ^ 1;
            if (last != none) next_[last] = previous_[last] = last;
            for (int arc = leaving_.first(room); arc != none; arc = leaving_.after(arc))
                last = insert_after(last, arcs_[arc].tail);
        }
        for (int room = 0; room != none;) {
            const int arc = rooms_[room].cursor;
            if (arc == none) {
                room = parent_room(room);
                continue;
            }
            rooms_[room].cursor = leaving_.after(arc);
            const int end = arcs_[arc].tail;
            Visit& head = rooms_[graph_->room_beyond(end)];
            if (head.parent == arc) {
                rooms_[room].left = rooms_[room].right = end;
                room = graph_->room_beyond(end);
            } else if (arcs_[arc].side > 0) {
                insert_after(head.right, end ^ 1);
            } else {
                head.left = insert_after(previous_[head.left], end ^ 1);
            }
        }
    }

    /// The next end round the same room.
    [[nodiscard]] int turn(int end) const { return next_[end]; }

private:
    struct Visit {
        int height = none;
        int parent = none;  // The arc that the search came by.
        int cursor = none;
        int left = none;
        int right = none;
    };
    /// A link, in the direction that the search took it.
    struct Arc {
        int tail = none;  // An end.
        int low = 0;      // The two lowest heights that it, or the tree beyond it, returns to.
        int second_low = 0;
        int depth = 0;  // Of nesting.
        int lowest_return = none;
        int follows = none;  // `side` is relative to this arc's.
        int side = 1;
        int conflicts_before = 0;
    };
    /// Returning arcs that must share a side.
    struct Interval {
        int low = none;
        int high = none;

        [[nodiscard]] bool empty() const { return low == none && high == none; }
    };
    struct Conflict {
        Interval left;
        Interval right;
    };

    [[nodiscard]] int parent_room(int room) const {
        const int arc = rooms_[room].parent;
        return arc == none ? none : graph_->room_at(arcs_[arc].tail);
    }
    [[nodiscard]] int head_of(int arc) const { return graph_->room_beyond(arcs_[arc].tail); }

    void orient_from(int root) {
        rooms_[root] = {0, none, graph_->first_end(root)};
        for (int room = root; room != none;) {
            const int end = rooms_[room].cursor;
            if (end == none) {
                if (room != root) hand_up_lows(rooms_[room].parent);
                room = parent_room(room);
                continue;
            }
            rooms_[room].cursor = graph_->next_end(end);
            Arc& arc = arcs_[end / 2];
            if (arc.tail != none) continue;
            const int height = rooms_[room].height;
            const int head = graph_->room_beyond(end);
            arc = {end, height, height};
            if (rooms_[head].height == none) {
                rooms_[head] = {height + 1, end / 2, graph_->first_end(head)};
                room = head;
            } else {
                arc.low = rooms_[head].height;
                hand_up_lows(end / 2);
            }
        }
    }

    void hand_up_lows(int index) {
        Arc& arc = arcs_[index];
        const Visit& tail = rooms_[graph_->room_at(arc.tail)];
        arc.depth = 2 * arc.low + (arc.second_low < tail.height ? 1 : 0);
        if (tail.parent == none) return;
        Arc& above = arcs_[tail.parent];
        if (arc.low < above.low) {
            above.second_low = lesser(above.low, arc.second_low);
            above.low = arc.low;
        } else {
            above.second_low =
                lesser(above.second_low, arc.low > above.low ? arc.low : arc.second_low);
        }
    }

    /// Lists the arcs that leave each room by rising depth, and points its cursor at the first.
    void sort_arcs() {
        const int zero = 2 * rooms_.count() + 1;
        by_depth_.reset(2 * zero + 1, arcs_.count());
        for (int arc = 0; arc < arcs_.count(); ++arc) by_depth_.file(zero + arcs_[arc].depth, arc);
        leaving_.reset(rooms_.count(), arcs_.count());
        for (int key = 2 * zero; key >= 0; --key) {
            for (int arc = by_depth_.first(key); arc != none; arc = by_depth_.after(arc))
                leaving_.file(graph_->room_at(arcs_[arc].tail), arc);
        }
        for (int room = 0; room < rooms_.count(); ++room)
            rooms_[room].cursor = leaving_.first(room);
    }

    bool choose_sides_from(int root) {
        for (int room = root;;) {
            int arc = rooms_[room].cursor;
            if (arc == none) {
                if (room == root) return true;
                arc = rooms_[room].parent;
                room = parent_room(room);
                drop_returns_to(room, arc);
            } else {
                arcs_[arc].conflicts_before = conflicts_.count();
                if (rooms_[head_of(arc)].parent == arc) {
                    room = head_of(arc);
                    continue;
                }
                arcs_[arc].lowest_return = arc;
                conflicts_.push_back({{}, {arc, arc}});
            }
            rooms_[room].cursor = leaving_.after(arc);
            if (arcs_[arc].low >= rooms_[room].height) continue;
            if (arc == leaving_.first(room)) {
                arcs_[rooms_[room].parent].lowest_return = arcs_[arc].lowest_return;
            } else if (!add_constraints(arc, arcs_[rooms_[room].parent])) {
                return false;
            }
        }
    }

    [[nodiscard]] bool clashes(Interval interval, int arc) const {
        return interval.high != none && arcs_[interval.high].low > arcs_[arc].low;
    }

    void extend(Interval& interval, Interval below) {
        if (below.empty()) return;
        (interval.empty() ? interval.high : arcs_[interval.low].follows) = below.high;
        interval.low = below.low;
    }

    bool add_constraints(int arc, const Arc& parent) {
        Conflict merged;
        while (conflicts_.count() > arcs_[arc].conflicts_before) {
            Conflict own = conflicts_.take_last();
            if (!own.left.empty()) std::swap(own.left, own.right);
            if (!own.left.empty()) return false;
            if (arcs_[own.right.low].low > parent.low) {
                extend(merged.right, own.right);
            } else {
                arcs_[own.right.low].follows = parent.lowest_return;
            }
        }
        while (!conflicts_.empty() &&
               (clashes(conflicts_.back().left, arc) || clashes(conflicts_.back().right, arc))) {
            Conflict earlier = conflicts_.take_last();
            if (clashes(earlier.right, arc)) std::swap(earlier.left, earlier.right);
            if (clashes(earlier.right, arc)) return false;
            extend(merged.right, earlier.right);
            extend(merged.left, earlier.left);
        }
        if (!merged.left.empty() || !merged.right.empty()) conflicts_.push_back(merged);
        return true;
    }

    [[nodiscard]] int lowest(const Conflict& conflict) const {
        if (conflict.left.empty()) return arcs_[conflict.right.low].low;
        if (conflict.right.empty()) return arcs_[conflict.left.low].low;
        return lesser(arcs_[conflict.left.low].low, arcs_[conflict.right.low].low);
    }

    void trim(Interval& interval, int opposite_low, int room) {
        while (interval.high != none && head_of(interval.high) == room)
            interval.high = arcs_[interval.high].follows;
        if (interval.high != none || interval.low == none) return;
        arcs_[interval.low].follows = opposite_low;
        arcs_[interval.low].side = -1;
        interval.low = none;
    }

    /// The search has come back to `room` along `arc`.
    void drop_returns_to(int room, int arc) {
        while (!conflicts_.empty() && lowest(conflicts_.back()) == rooms_[room].height) {
            const Conflict done = conflicts_.take_last();
            if (done.left.low != none) arcs_[done.left.low].side = -1;
        }
        if (conflicts_.empty()) return;
        Conflict& top = conflicts_.back();
        trim(top.left, top.right.low, room);
        trim(top.right, top.left.low, room);
        if (arcs_[arc].low >= rooms_[room].height) return;
        const bool left_is_higher =
            top.left.high != none && (top.right.high == none || clashes(top.left, top.right.high));
        arcs_[arc].follows = left_is_higher ? top.left.high : top.right.high;
    }

    int settled_side(int arc) {
        chain_.clear();
        for (int at = arc; arcs_[at].follows != none; at = arcs_[at].follows) chain_.push_back(at);
        while (!chain_.empty()) {
            Arc& last = arcs_[chain_.take_last()];
            last.side *= arcs_[std::exchange(last.follows, none)].side;
        }
        return arcs_[arc].side;
    }

    int insert_after(int before, int end) {
        next_[end] = before == none ? end : next_[before];
        previous_[end] = before == none ? end : before;
        return next_[previous_[end]] = previous_[next_[end]] = end;
    }

    const Graph* graph_ = nullptr;
    List<Visit> rooms_;
    List<Arc> arcs_;
    List<Conflict> conflicts_;
    List<int> chain_;
    List<int> next_;
    List<int> previous_;
    Buckets by_depth_;
    Buckets leaving_;
};

}  // namespace anagura::detail::flow
