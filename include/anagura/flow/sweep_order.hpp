#pragma once

// The first half of the sweep, which can draw any planar graph. From one room, a *front* of open
// links moves down the page. In each round, every room whose open links stand side by side takes
// them in, and puts its other links in their place. A planar embedding always has such a room.
//
//        a          round 0       Each link keeps to one column, its *lane*. One lane runs
//     |  |  |                     straight through each room: its *spine*. Lanes and the edges
//     b  |  c       round 1       of rooms are *lines*, and each round says which line must stand
//     |  |  |                     how far to the right of which.
//     +- d -+       round 2

#include "board.hpp"
#include "planarity.hpp"

namespace anagura::detail::flow {

class SweepOrder {
public:
    struct Stop {
        // Given:
        bool takes_part = false;
        Size size;       ///< Its width lies across the lanes.
        int margin = 0;  ///< Space to keep on either side.
        int spine_offset = 0;
        int wait = 0;  ///< Turns that it lets pass.
        // Found:
        int round = none;
        int spine = none;
        int open_links = 0;
        int first = 0;  ///< In `ends`: those that it takes in, then the others, each left to right.
        int taken_in = 0;
        int count = 0;
    };

    void reserve(Capacity most) {
        const int most_rules = 10 * most.rooms + most.links;
        const int lines = 3 * most.rooms + most.links;
        reserve_each(most.rooms, stops);
        reserve_each(2 * most.links, ends);
        reserve_each(most.links, front_, next_front_, lanes_);
        reserve_each(most_rules, rules_);
        reserve_each(lines, lines_, sorted_);
        rules_from_.reserve(lines, most_rules);
    }

    /// Sweeps from the room at `first_end`, whose lane is the leftmost.
    void run(const Graph& graph, const Planarity& embedding, const Board& board, int first_end) {
        graph_ = &graph;
        embedding_ = &embedding;
        lane_pitch_ = board.road_width + 1;
        gap_ = board.gap;
        ends.clear();
        rules_.clear();
        front_.clear();
        next_front_.clear();
        lanes_.refill(graph.links.count(), none);
        lines_.refill(2 * graph.rooms());
        rounds = 0;
        stop_at(first_end, 0, 0);
        for (rounds = 1; !next_front_.empty();) {
            const int before = ends.count();
            front_.swap(next_front_);
            next_front_.clear();
            run_round();
            rounds += ends.count() > before ? 1 : 0;
        }
        solve();
    }

    /// The column of a line, midway between the least and the most that it can be.
    [[nodiscard]] int column(int line) const {
        return (lines_[line].from_left + width - lines_[line].from_right) / 2;
    }
    [[nodiscard]] int lane(int end) const { return lanes_[end / 2]; }

    List<Stop> stops;
    List<int> ends;
    int rounds = 0;
    int width = 0;

private:
    struct Rule {
        int left = 0;
        int right = 0;
        int distance = 0;
    };
    struct Line {
        int from_left = 0;
        int from_right = 0;
        int waits_for = 0;
    };

    static int left_edge(int room) { return 2 * room; }
    static int right_edge(int room) { return 2 * room + 1; }
    int new_line() {
        lines_.push_back({});
        return lines_.count() - 1;
    }

    void run_round() {
        int last_room = none;  // What stands to the left: a room, a lane or nothing.
        int last_lane = none;
        for (int at = 0; at < front_.count();) {
            const int room = graph_->room_at(front_[at]);
            int past = at + 1;
            while (past < front_.count() && graph_->room_at(front_[past]) == room) ++past;
            if (past - at == stops[room].open_links && stops[room].wait-- <= 0) {
                stop_at(front_[at], at, past - at);
                if (last_room != none) {
                    rules_.push_back({right_edge(last_room), left_edge(room), gap_});
                } else if (last_lane != none) {
                    rules_.push_back({last_lane, left_edge(room), greater(lane_pitch_, gap_)});
                }
                last_room = room;
            } else {
                if (last_room != none)
                    rules_.push_back({right_edge(last_room), lane(front_[at]), 1});
                for (; at < past; ++at) next_front_.push_back(front_[at]);
                last_room = none;
                last_lane = lane(front_[past - 1]);
            }
            at = past;
        }
    }

    /// The room at `first_end` takes in `count` links of the front.
    void stop_at(int first_end, int first_of_front, int count) {
        const int room = graph_->room_at(first_end);
        Stop& stop = stops[room];
        stop.round = rounds;
        stop.first = ends.count();
        stop.taken_in = count;
        for (int index = 0; index < count; ++index) ends.push_back(front_[first_of_front + index]);
        stop.spine = count > 0 ? lane(ends[stop.first + count / 2]) : new_line();
        for (int end = first_end, left = graph_->degree(room); left > 0; --left) {
            Stop& next = stops[graph_->room_beyond(end)];
            if (next.takes_part && next.round == none) {
                ends.push_back(end);
                next_front_.push_back(end ^ 1);
                ++next.open_links;
            }
            end = embedding_->turn(end);
        }
        stop.count = ends.count() - stop.first;
        const int first_out = stop.first + count;
        for (int index = first_out; index < ends.count(); ++index) {
            const bool is_middle = index == (first_out + ends.count()) / 2;
            lanes_[ends[index] / 2] = is_middle ? stop.spine : new_line();
            if (index > first_out)
                rules_.push_back({lane(ends[index - 1]), lane(ends[index]), lane_pitch_});
        }
        rules_.push_back({left_edge(room), stop.spine, stop.spine_offset + stop.margin});
        rules_.push_back(
            {stop.spine, right_edge(room), stop.size.width - stop.spine_offset + stop.margin});
        enclose(room, stop.first, first_out);
        enclose(room, first_out, ends.count());
    }

    void enclose(int room, int first, int past) {
        if (first == past) return;
        rules_.push_back({left_edge(room), lane(ends[first]), 1});
        rules_.push_back({lane(ends[past - 1]), right_edge(room), lane_pitch_});
    }

    /// The longest chain of rules to each line, from the left and from the right.
    void solve() {
        rules_from_.reset(lines_.count(), rules_.count());
        for (int rule = 0; rule < rules_.count(); ++rule) {
            rules_from_.file(rules_[rule].left, rule);
            ++lines_[rules_[rule].right].waits_for;
        }
        sorted_.clear();
        for (int line = 0; line < lines_.count(); ++line) {
            if (lines_[line].waits_for == 0) sorted_.push_back(line);
        }
        width = 0;
        for (int index = 0; index < sorted_.count(); ++index) {
            const int line = sorted_[index];
            width = greater(width, lines_[line].from_left);
            for (int rule = rules_from_.first(line); rule != none; rule = rules_from_.after(rule)) {
                Line& right = lines_[rules_[rule].right];
                right.from_left =
                    greater(right.from_left, lines_[line].from_left + rules_[rule].distance);
                if (--right.waits_for == 0) sorted_.push_back(rules_[rule].right);
            }
        }
        while (!sorted_.empty()) {
            const int line = sorted_.take_last();
            for (int rule = rules_from_.first(line); rule != none; rule = rules_from_.after(rule)) {
                lines_[line].from_right =
                    greater(lines_[line].from_right,
                            lines_[rules_[rule].right].from_right + rules_[rule].distance);
            }
        }
    }

    const Graph* graph_ = nullptr;
    const Planarity* embedding_ = nullptr;
    int lane_pitch_ = 2;
    int gap_ = 1;
    List<int> front_;  // The ends, at rooms still to come, of the open links.
    List<int> next_front_;
    List<int> lanes_;
    List<Rule> rules_;
    List<Line> lines_;
    List<int> sorted_;
    Buckets rules_from_;
};

}  // namespace anagura::detail::flow
