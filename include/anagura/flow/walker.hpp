#pragma once

#include <cstdint>

#include "graph.hpp"

namespace anagura::detail::flow {

inline constexpr Keys all_keys = ~Keys{0};

/// Finds the rooms that a player can come to, who picks up keys on the way.
class Walker {
public:
    struct Rules {
        Keys wanted = all_keys;  ///< The player leaves the others lying.
        bool takes_one_ways = true;
    };

    /// Shuts every secret door, or opens them all.
    void reset(const Graph& graph, bool knows_secrets) {
        graph_ = &graph;
        is_shut.refill(graph.links.count());
        for (int link = 0; link < graph.links.count(); ++link)
            is_shut[link] = !knows_secrets && graph.links[link].kind == DoorKind::secret;
    }

    /// Returns the keys that the player ends with.
    Keys walk(int from, Keys held, Rules rules) {
        work += graph_->rooms() + graph_->links.count();
        reached.refill(graph_->rooms());
        barred.clear();
        enter(from);
        while (!todo_.empty()) {
            const int room = todo_.take_last();
            const Keys found = graph_->nodes[room].keys & rules.wanted & ~held;
            held |= found;
            for (int end = graph_->first_end(room); end != none; end = graph_->next_end(end)) {
                if (opens(end, held, rules)) {
                    enter(graph_->room_beyond(end));
                } else {
                    barred.push_back(end);
                }
            }
            if (found == 0) continue;
            for (const int end : barred) {
                if (opens(end, held, rules)) enter(graph_->room_beyond(end));
            }
        }
        return held;
    }

    List<bool> is_shut;  ///< For each link.
    List<bool> reached;
    List<int> barred;       ///< Ends that did not open when the player first came to them.
    std::int64_t work = 0;  ///< Rooms and links, in all walks so far.

private:
    [[nodiscard]] bool opens(int end, Keys held, Rules rules) const {
        const Link& link = graph_->links[end / 2];
        if (link.kind == DoorKind::lock) return (held & key_bit(link.lock)) != 0;
        if (link.kind == DoorKind::one_way) return rules.takes_one_ways && (end & 1) == 0;
        return !is_shut[end / 2];
    }

    void enter(int room) {
        if (!reached[room]) todo_.push_back(room);
        reached[room] = true;
    }

    const Graph* graph_ = nullptr;
    List<int> todo_;
};

}  // namespace anagura::detail::flow
