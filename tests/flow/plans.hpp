#pragma once

// Planar graphs for the tests and the benchmark, as plans. Rooms are r0, r1 and so on.

#include <algorithm>
#include <anagura/core/random.hpp>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace plans {

using Links = std::vector<std::pair<int, int>>;

struct Plan {
    std::string text;
    int rooms = 0;
};

inline Plan written(const Links& links) {
    Plan plan;
    for (const auto& [from, to] : links) {
        plan.text += 'r' + std::to_string(from) + " - r" + std::to_string(to) + '\n';
        plan.rooms = std::max({plan.rooms, from + 1, to + 1});
    }
    return plan;
}

/// A map of 3:2 with so many cells for each room.
inline anagura::Size map_for(int rooms, int cells_a_room) {
    const double height = std::sqrt(rooms * cells_a_room / 1.5);
    return {static_cast<int>(std::lround(1.5 * height)), static_cast<int>(std::lround(height))};
}

inline Plan grid(int columns, int rows) {
    Links links;
    for (int room = 0; room < columns * rows; ++room) {
        if (room % columns > 0) links.emplace_back(room - 1, room);
        if (room >= columns) links.emplace_back(room - columns, room);
    }
    return written(links);
}

/// A hub with spokes, whose ends may be linked in a ring.
inline Plan wheel(int spokes, bool has_rim) {
    Links links;
    for (int room = 1; room <= spokes; ++room) {
        links.emplace_back(0, room);
        if (has_rim) links.emplace_back(room, room % spokes + 1);
    }
    return written(links);
}

/// Rings inside one another, each room linked to the next ring too.
inline Plan onion(int ring, int rings) {
    Links links;
    for (int room = 0; room < ring * rings; ++room) {
        links.emplace_back(room, room - room % ring + (room + 1) % ring);
        if (room >= ring) links.emplace_back(room - ring, room);
    }
    return written(links);
}

/// A random tree, and then links across its faces, which keeps it planar. `reach` is how many of
/// the last rooms a new one may hang from: few make long corridors, and many a bush.
inline Plan tangle(int rooms, int cycles, int reach, std::uint64_t seed) {
    anagura::Rng rng(seed);
    const auto below = [&](std::size_t count) { return rng.below(static_cast<int>(count)); };
    Links links{{0, 1}};
    std::vector<std::vector<int>> faces{{0, 1}};  // The rooms along each.
    for (int room = 2; room < rooms; ++room) {
        const int parent = room - 1 - rng.below(std::min(room, reach));
        const auto corner = std::find(faces[0].begin(), faces[0].end(), parent);
        faces[0].insert(corner, {parent, room});
        links.emplace_back(parent, room);
    }
    for (int tries = 0; cycles > 0 && tries < 1000 * rooms; ++tries) {
        std::vector<int>& face = faces[static_cast<std::size_t>(below(faces.size()))];
        auto first = face.begin() + below(face.size());
        auto last = face.begin() + below(face.size());
        if (last < first) std::swap(first, last);
        const std::pair<int, int> link = std::minmax(*first, *last);
        if (*first == *last || std::count(links.begin(), links.end(), link) > 0) continue;
        links.push_back(link);
        std::vector<int> cut_off(first, last + 1);
        face.erase(first + 1, last);
        faces.push_back(std::move(cut_off));
        --cycles;
    }
    return written(links);
}

/// What a designer draws: a way through, with short loops and dead ends along it.
inline Plan level(int rooms, int cycles, std::uint64_t seed) {
    anagura::Rng rng(seed);
    Links links;
    for (int next = 1, here = 0; next < rooms;) {
        const bool is_loop = cycles > 0 && rng.below(std::max((rooms - next) / 4, 1)) < cycles;
        const int length =
            std::min(rng.in(is_loop ? anagura::Range{3, 5} : anagura::Range{1, 3}), rooms - next);
        for (int room = next; room < next + length; ++room)
            links.emplace_back(room == next ? here : room - 1, room);
        next += length;
        if (is_loop && length > 1) links.emplace_back(here, next - 1);
        cycles -= is_loop ? 1 : 0;
        here = next - 1 - rng.below(std::min(next, 5));
    }
    return written(links);
}

}  // namespace plans
