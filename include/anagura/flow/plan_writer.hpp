#pragma once

#include <string>

#include "../core/setting.hpp"
#include "graph.hpp"

namespace anagura::detail::flow {

/// Writes a graph as a plan that gives the same graph back.
class PlanWriter {
public:
    /// `name_bytes` is the most that a room's name takes. Returns the most that a plan takes.
    std::size_t reserve(Capacity most, std::size_t name_bytes) {
        constexpr std::size_t signs = 6;  // Of a link, and its line break.
        constexpr std::size_t signs_of_key = 3;
        const std::size_t bytes = to_size(most.links + 1) * (2 * name_bytes + signs) +
                                  to_size(most.links + most_locks) * signs_of_key;
        if (text_.capacity() < bytes) text_.reserve(bytes);
        reserve_each(most.rooms, is_written_);
        return bytes;
    }

    const std::string& write(const Graph& graph) {
        text_.clear();
        is_written_.refill(graph.rooms());
        // The first room stays the first, since play begins there if there is no start.
        int last = 0;
        write_room(graph, last);
        for (const Link& link : graph.links) {
            if (link.from != last) {
                text_ += '\n';
                write_room(graph, link.from);
            }
            if (link.kind == DoorKind::lock) {
                text_.append(" -").append(1, static_cast<char>('A' + link.lock)).append("- ");
            } else {
                text_ += link.kind == DoorKind::one_way  ? " > "
                         : link.kind == DoorKind::secret ? " ? "
                                                         : " - ";
            }
            write_room(graph, last = link.to);
        }
        return text_;
    }

private:
    void write_room(const Graph& graph, int room) {
        const Node& node = graph.nodes[room];
        node.append_name(text_);
        if (is_written_[room] || node.keys == 0) return;
        is_written_[room] = true;
        char before = '(';
        for (int id = 0; id < most_locks; ++id) {
            if ((node.keys & key_bit(id)) == 0) continue;
            text_.append(1, before).append(1, static_cast<char>('a' + id));
            before = ',';
        }
        text_ += ')';
    }

    std::string text_;
    List<bool> is_written_;
};

}  // namespace anagura::detail::flow
