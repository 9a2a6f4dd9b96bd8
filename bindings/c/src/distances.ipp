#pragma once

#include "boundary.hpp"

namespace anagura::c {

static_assert(DistanceMap::unreachable == ANAGURA_NONE);

/// Calls `spread(floor, sources, moves)` once they are known to be sound.
template <class Spread>
int32_t compute_distances(anagura_distances* distances, const anagura_floor* floor,
                          const anagura_point* sources, int32_t count, int32_t moves,
                          const Spread& spread) {
    if (const int32_t fault = check_array(sources, count)) return fault;
    if (!is_up_to(moves, ANAGURA_MOVES_EIGHT)) return ANAGURA_BAD_ARGUMENT;
    return compute_query(distances, floor, [&](const Floor& read) {
        distances->sources.clear();
        for (const anagura_point source : Span<anagura_point>(sources, count))
            distances->sources.push_back(cell_at(source.x, source.y));
        spread(read, Span<Point>(distances->sources), static_cast<Moves>(moves));
        distances->size = read.size();
    });
}

inline bool is_passable(const Floor& floor, Point cell, int32_t shut) {
    if (floor.tiles()[cell] != Tile::door) return is_walkable(floor.tiles()[cell]);
    const DoorKind kind = floor.doorway_at(cell)->kind;
    if (kind == DoorKind::lock) return (shut & ANAGURA_SHUT_LOCKS) == 0;
    return kind != DoorKind::secret || (shut & ANAGURA_SHUT_SECRETS) == 0;
}

/// Calls `visit(Point)` from a cell to the end of its way, both included.
template <class Visit>
void walk_down(const DistanceMap& distances, Point from, const Visit& visit) {
    if (!distances.reaches(from)) return;
    visit(from);
    for (Point next = distances.next_step(from); next != from; next = distances.next_step(from)) {
        visit(next);
        from = next;
    }
}

extern "C" {

ANAGURA_API anagura_distances* anagura_distances_new() { return new_handle<anagura_distances>(); }
ANAGURA_API void anagura_distances_free(anagura_distances* distances) { delete distances; }

ANAGURA_API int32_t anagura_distances_compute(anagura_distances* distances,
                                              const anagura_floor* floor,
                                              const anagura_point* sources, int32_t source_count,
                                              int32_t moves, int32_t shut) {
    if (!is_up_to(shut, ANAGURA_SHUT_LOCKS | ANAGURA_SHUT_SECRETS)) return ANAGURA_BAD_ARGUMENT;
    const auto spread = [&](const Floor& read, Span<Point> from, Moves ways) {
        if (shut == 0) return distances->found.compute(read, from, ways);
        distances->found.compute(read, from, ways,
                                 [&](Point cell) { return is_passable(read, cell, shut); });
    };
    return compute_distances(distances, floor, sources, source_count, moves, spread);
}

ANAGURA_API int32_t anagura_distances_compute_by_cost(anagura_distances* distances,
                                                      const anagura_floor* floor,
                                                      const anagura_point* sources,
                                                      int32_t source_count, int32_t moves,
                                                      const int32_t* costs, int32_t cost_count) {
    if (any_null(floor)) return ANAGURA_NULL_POINTER;
    if (const int32_t fault = check_array(costs, cost_count)) return fault;
    if (cost_count != floor->dungeon.size().area()) return ANAGURA_BAD_ARGUMENT;
    const GridView<const int32_t> grid(costs, floor->dungeon.size());
    const auto spread = [&](const Floor& read, Span<Point> from, Moves ways) {
        distances->found.compute(read, from, ways, [&](Point cell) { return grid[cell]; });
    };
    return compute_distances(distances, floor, sources, source_count, moves, spread);
}

ANAGURA_API int32_t anagura_distances_at(const anagura_distances* distances, int32_t x, int32_t y) {
    return any_null(distances) ? ANAGURA_NULL_POINTER : distances->found.at(cell_at(x, y));
}

ANAGURA_API int32_t anagura_distances_grid(const anagura_distances* distances, int32_t* out,
                                           int32_t capacity) {
    if (any_null(distances)) return ANAGURA_NULL_POINTER;
    return give_grid(distances->size, out, capacity,
                     [&](Point cell) { return distances->found.at(cell); });
}

ANAGURA_API int32_t anagura_distances_farthest(const anagura_distances* distances,
                                               anagura_point* out) {
    if (any_null(distances, out)) return ANAGURA_NULL_POINTER;
    if (distances->found.reached() == 0) return ANAGURA_NONE;
    *out = to_c(distances->found.farthest());
    return ANAGURA_OK;
}

ANAGURA_API int32_t anagura_distances_next_step(const anagura_distances* distances, int32_t x,
                                                int32_t y, anagura_point* out) {
    if (any_null(distances, out)) return ANAGURA_NULL_POINTER;
    const Point next = distances->found.next_step(cell_at(x, y));
    if (next == cell_at(x, y)) return ANAGURA_NONE;
    *out = to_c(next);
    return ANAGURA_OK;
}

ANAGURA_API int32_t anagura_distances_path(const anagura_distances* distances, int32_t x, int32_t y,
                                           anagura_point* out, int32_t capacity) {
    if (any_null(distances)) return ANAGURA_NULL_POINTER;
    int32_t count = 0;
    walk_down(distances->found, cell_at(x, y), [&](Point /*cell*/) { ++count; });
    return give(count, out, capacity, [&] {
        walk_down(distances->found, cell_at(x, y), [&](Point cell) { *out++ = to_c(cell); });
    });
}

}  // extern "C"
}  // namespace anagura::c
