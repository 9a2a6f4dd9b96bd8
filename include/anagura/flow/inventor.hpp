#pragma once

// Invents a plan, act by act. An act is a way to a room, the *gate*, and from there a quest for the
// key to the gate's lock. So each lock is seen before its key, and each key lies off the way on.
//
//     ways                                  quests
//     plain:  here - fight - gate           circuit:  gate - fight - fight - warden(a) > gate
//     fork:   here - guard - gate           wings:    gate - fight - warden(a); gate - fight - ...
//             here - hall - hall - gate     ring:     gate - fight - hall - fight - gate
//                                                     hall - warden(a)

#include <array>
#include <cstdint>
#include <string_view>

#include "../core/random.hpp"
#include "graph.hpp"

namespace anagura::detail::flow {

/// Every role that an invented plan may have.
inline constexpr std::array<std::string_view, 11> invented_roles{
    start_role, exit_role, "fight", "hall",     "hub",  "guard",
    "warden",   "boss",    "shop",  "treasure", "vault"};

/// The start, and for each lock a room with its key and a room behind it.
constexpr int least_rooms(int locks) { return greater(1 + 2 * locks, 2); }

constexpr Capacity invented_capacity(int rooms) { return {rooms, 2 * rooms}; }

class Inventor {
public:
    Inventor(Graph& graph, List<int>& degrees, Rng& rng)
        : graph_(graph), degrees_(degrees), rng_(rng) {}

    /// `rooms` is at least `least_rooms(locks)`.
    void invent(int rooms, int locks) {
        graph_.clear();
        degrees_.clear();
        int here = add(Role::start);
        spare_ = rooms - least_rooms(locks);
        const bool has_boss = spare_ >= 3 + locks && rng_.chance(85);
        spare_ -= has_boss ? 1 : 0;
        const int extras = spare_ < 4 ? 0 : rng_.in(Range{(spare_ + 4) / 8, spare_ / 3});
        spare_ -= extras;
        // Now and then a lock shuts a side room, but the last always bars the way on.
        const int acts = greater(greater(locks, 1), spare_ / usual_act);
        for (int act = 0, lock = 0; act < acts; ++act) {
            const int acts_left = acts - act;
            const bool is_last = acts_left == 1;
            const bool is_locked =
                is_last ? lock < locks : rng_.below(acts_left - 1) < locks - 1 - lock;
            const int share = spare_ / acts_left;
            const int rolled =
                is_last ? share : rng_.in(Range{share - share / 4, share + share / 4});
            spare_ -= rolled;
            if (!is_locked) {
                here = add_open_act(here, rolled);
                if (is_last) here = lead(here, has_boss ? Role::boss : Role::exit);
                continue;
            }
            const int gate = add_locked_act(here, rolled, lock);
            const bool is_aside = !is_last && degrees_[gate] < 4 && rng_.chance(25);
            const Role behind = is_aside   ? Role::treasure
                                : !is_last ? Role::fight
                                : has_boss ? Role::boss
                                           : Role::exit;
            const int opened = lead(gate, behind, DoorKind::lock, lock++);
            here = is_aside ? gate : opened;
        }
        if (has_boss) lead(here, Role::exit);
        add_extras(extras);
        for (Node& node : graph_.nodes) {
            if (counts_[index_of(node.role)] == 1) node.number = 0;
        }
        graph_.index();
    }

private:
    enum class Role : std::uint8_t {
        start,
        exit,
        fight,
        hall,
        hub,
        guard,
        warden,
        boss,
        shop,
        treasure,
        vault
    };

    static constexpr int usual_act = 7;  // Rooms.
    static constexpr int least_fork = 4;
    static constexpr int least_ring = 3;

    static std::size_t index_of(std::string_view role) {
        std::size_t index = 0;
        while (invented_roles[index] != role) ++index;
        return index;
    }
    [[nodiscard]] bool is(int room, Role role) const {
        return graph_.nodes[room].role == invented_roles[to_size(role)];
    }

    int add(Role role) {
        const std::string_view word = invented_roles[to_size(role)];
        graph_.nodes.push_back({word, word, ++counts_[to_size(role)]});
        degrees_.push_back(0);
        return graph_.rooms() - 1;
    }
    void link(int from, int to, DoorKind kind = DoorKind::door, int lock = 0) {
        graph_.links.push_back({from, to, kind, lock});
        ++degrees_[from];
        ++degrees_[to];
        has_loop_ = graph_.links.count() >= graph_.rooms();
    }
    int lead(int from, Role role, DoorKind kind = DoorKind::door, int lock = 0) {
        const int room = add(role);
        link(from, room, kind, lock);
        return room;
    }
    /// Mostly fights, with a hall now and then to rest in.
    int add_row(int from, int rooms) {
        for (; rooms > 0; --rooms)
            from = lead(from, is(from, Role::fight) && rng_.chance(30) ? Role::hall : Role::fight);
        return from;
    }

    /// Adds so many rooms, and returns the last, which has the role given.
    int add_way(int from, int rooms, Role last, bool must_fork) {
        if (rooms == 0) return from;
        if (rooms < least_fork || (!must_fork && rng_.chance(35)))
            return lead(add_row(from, rooms - 1), last);
        const int halls = rng_.in(Range{2, lesser(rooms - 2, 4)});
        const int fork = add_row(from, rooms - 2 - halls);
        const int gate = lead(lead(fork, Role::guard), last);
        int safe = fork;
        for (int left = halls; left > 0; --left) safe = lead(safe, Role::hall);
        link(safe, gate);
        return gate;
    }

    /// Returns the room across from `gate`.
    int add_ring(int gate, int rooms) {
        const int across = add_row(gate, (rooms + 1) / 2);
        link(add_row(across, rooms / 2), gate);
        return across;
    }

    int add_open_act(int from, int rooms) {
        if (rooms < least_ring || (rooms >= least_fork && rng_.chance(50)))
            return add_way(from, rooms, Role::hall, !has_loop_);
        const int ring = rng_.in(Range{least_ring, lesser(rooms, 6)});
        return add_ring(add_row(from, rooms - ring), ring);
    }

    /// Adds so many rooms and the key's, and returns the gate.
    int add_locked_act(int from, int rooms, int lock) {
        const int least_quest = lesser(rooms, has_loop_ ? 1 : 2);
        const int least_way = rooms > least_quest ? 1 : 0;
        const int way = rng_.in(Range{greater(least_way, rooms - usual_act + 1),
                                      greater(rooms - greater(least_quest, rooms / 3), least_way)});
        const int quest = rooms - way;
        const int gate = add_way(from, way, Role::hub, false);
        const int style = rng_.below(has_loop_ ? 100 : 65);
        int warden = none;
        if (quest >= least_ring && style < 25) {
            const int ring = rng_.in(Range{greater(least_ring, quest - 1), quest});
            warden = lead(add_row(add_ring(gate, ring), quest - ring), Role::warden);
        } else if (quest >= 2 && style < 65) {
            warden = lead(add_row(gate, quest), Role::warden);
            link(warden, gate, DoorKind::one_way);
        } else {
            const int other_wing = quest < 2 || degrees_[gate] > 2 ? 0 : quest / 2;
            warden = lead(add_row(gate, quest - other_wing), Role::warden);
            if (other_wing > 0) lead(add_row(gate, other_wing - 1), Role::treasure);
        }
        graph_.nodes[warden].keys = key_bit(lock);
        return gate;
    }

    /// Dead ends with a reward, off rooms that have few roads.
    void add_extras(int count) {
        constexpr std::array<Role, 3> rewards{Role::vault, Role::shop, Role::treasure};
        constexpr int looks = 4;
        const int hosts = graph_.rooms();
        int reward = rng_.below(3);
        for (; count > 0; --count) {
            int host = none;
            const auto fuss = [&](int room) {
                const bool is_plain = is(room, Role::fight) || is(room, Role::hall);
                return degrees_[room] + (is_plain ? 0 : 3);
            };
            for (int look = 0; look < looks; ++look) {
                const int room = rng_.below(hosts);
                if (host == none || fuss(room) < fuss(host)) host = room;
            }
            if (is(host, Role::exit)) host = 0;
            const Role role = rewards[to_size(reward++) % rewards.size()];
            lead(host, role, role == Role::vault ? DoorKind::secret : DoorKind::door);
        }
    }

    Graph& graph_;
    List<int>& degrees_;
    Rng& rng_;
    std::array<int, invented_roles.size()> counts_{};
    int spare_ = 0;  // Rooms that no act has yet.
    bool has_loop_ = false;
};

}  // namespace anagura::detail::flow
