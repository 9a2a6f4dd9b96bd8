#pragma once

// Chambers, and the graph that joins them.

#include <optional>

#include "boundary.hpp"

namespace anagura::c {

inline int32_t check_chamber(const anagura_chambers* chambers, int32_t chamber) {
    if (any_null(chambers)) return ANAGURA_NULL_POINTER;
    return is_below(chamber, chambers->found.count()) ? ANAGURA_OK : ANAGURA_BAD_ARGUMENT;
}

extern "C" {

ANAGURA_API anagura_chambers* anagura_chambers_new() { return new_handle<anagura_chambers>(); }
ANAGURA_API void anagura_chambers_free(anagura_chambers* chambers) { delete chambers; }

ANAGURA_API int32_t anagura_chambers_compute(anagura_chambers* chambers,
                                             const anagura_floor* floor) {
    return compute_query(chambers, floor, [&](const Floor& read) {
        chambers->found.compute(read);
        chambers->size = read.size();
    });
}

ANAGURA_API int32_t anagura_chambers_list(const anagura_chambers* chambers, anagura_chamber* out,
                                          int32_t capacity) {
    if (any_null(chambers)) return ANAGURA_NULL_POINTER;
    const Chambers& found = chambers->found;
    return give(found.count(), out, capacity, [&] {
        for (int chamber = 0; chamber < found.count(); ++chamber) {
            const auto [x, y, width, height] = found.bounds(chamber);
            out[chamber] = {x, y, width, height, found.area(chamber)};
        }
    });
}

ANAGURA_API int32_t anagura_chambers_at(const anagura_chambers* chambers, int32_t x, int32_t y) {
    return any_null(chambers) ? ANAGURA_NULL_POINTER : chambers->found.at(cell_at(x, y));
}

ANAGURA_API int32_t anagura_chambers_grid(const anagura_chambers* chambers, int32_t* out,
                                          int32_t capacity) {
    if (any_null(chambers)) return ANAGURA_NULL_POINTER;
    return give_grid(chambers->size, out, capacity,
                     [&](Point cell) { return chambers->found.at(cell); });
}

ANAGURA_API int32_t anagura_chambers_touching(const anagura_chambers* chambers, int32_t x,
                                              int32_t y, int32_t* out, int32_t capacity) {
    if (any_null(chambers)) return ANAGURA_NULL_POINTER;
    return give_numbers(chambers->found.touching(cell_at(x, y)), out, capacity);
}

ANAGURA_API int32_t anagura_chambers_cells(const anagura_chambers* chambers, int32_t chamber,
                                           anagura_point* out, int32_t capacity) {
    if (const int32_t fault = check_chamber(chambers, chamber)) return fault;
    return give(chambers->found.area(chamber), out, capacity, [&] {
        chambers->found.for_each_cell(chamber, [&](Point cell) { *out++ = to_c(cell); });
    });
}

ANAGURA_API int32_t anagura_chambers_role(const anagura_chambers* chambers, int32_t chamber,
                                          char* out, int32_t capacity) {
    if (const int32_t fault = check_chamber(chambers, chamber)) return fault;
    return give_text(chambers->found.role(chamber), out, capacity);
}

ANAGURA_API int32_t anagura_chambers_name(const anagura_chambers* chambers, int32_t chamber,
                                          char* out, int32_t capacity) {
    if (const int32_t fault = check_chamber(chambers, chamber)) return fault;
    return give_text(chambers->found.name(chamber), out, capacity);
}

ANAGURA_API int32_t anagura_chambers_with_role(const anagura_chambers* chambers, const char* role,
                                               int32_t* out, int32_t capacity) {
    if (any_null(chambers, role)) return ANAGURA_NULL_POINTER;
    if (!is_utf8(role)) return ANAGURA_BAD_UTF8;
    return guarded([&] { return give_numbers(chambers->found.with_role(role), out, capacity); });
}

ANAGURA_API int32_t anagura_chambers_take_free_cell(anagura_chambers* chambers, int32_t chamber,
                                                    uint64_t seed, anagura_point* out) {
    if (const int32_t fault = check_chamber(chambers, chamber)) return fault;
    if (any_null(out)) return ANAGURA_NULL_POINTER;
    return guarded([&]() -> int32_t {
        Rng rng(seed);
        const std::optional<Point> cell = chambers->found.random_free_cell(chamber, rng);
        if (!cell) return ANAGURA_NONE;
        chambers->found.occupy(*cell);
        *out = to_c(*cell);
        return ANAGURA_OK;
    });
}

ANAGURA_API anagura_graph* anagura_graph_new() { return new_handle<anagura_graph>(); }
ANAGURA_API void anagura_graph_free(anagura_graph* graph) { delete graph; }

ANAGURA_API int32_t anagura_graph_compute(anagura_graph* graph, const anagura_floor* floor) {
    return compute_query(graph, floor, [&](const Floor& read) { graph->found.compute(read); });
}

ANAGURA_API int32_t anagura_graph_node_count(const anagura_graph* graph) {
    return any_null(graph) ? ANAGURA_NULL_POINTER : graph->found.node_count();
}

ANAGURA_API int32_t anagura_graph_chamber_count(const anagura_graph* graph) {
    return any_null(graph) ? ANAGURA_NULL_POINTER : graph->found.chambers().count();
}

ANAGURA_API int32_t anagura_graph_node_at(const anagura_graph* graph, int32_t x, int32_t y) {
    return any_null(graph) ? ANAGURA_NULL_POINTER : graph->found.node_at(cell_at(x, y));
}

ANAGURA_API int32_t anagura_graph_neighbours(const anagura_graph* graph, int32_t node, int32_t* out,
                                             int32_t capacity) {
    if (any_null(graph)) return ANAGURA_NULL_POINTER;
    if (!is_below(node, graph->found.node_count())) return ANAGURA_BAD_ARGUMENT;
    return give_numbers(graph->found.neighbours(node), out, capacity);
}

ANAGURA_API int32_t anagura_graph_entrances(const anagura_graph* graph, anagura_entrance* out,
                                            int32_t capacity) {
    if (any_null(graph)) return ANAGURA_NULL_POINTER;
    return give_list(graph->found.entrances(), out, capacity, [](const Entrance& way) {
        return anagura_entrance{way.at.x,     way.at.y,    way.inside.x,
                                way.inside.y, way.chamber, way.road};
    });
}

ANAGURA_API int32_t anagura_graph_dead_ends(const anagura_graph* graph, int32_t* out,
                                            int32_t capacity) {
    if (any_null(graph)) return ANAGURA_NULL_POINTER;
    return give_numbers(graph->found.dead_ends(), out, capacity);
}

ANAGURA_API int32_t anagura_graph_route(const anagura_graph* graph, int32_t* out,
                                        int32_t capacity) {
    if (any_null(graph)) return ANAGURA_NULL_POINTER;
    return give_numbers(graph->found.route(), out, capacity);
}

}  // extern "C"
}  // namespace anagura::c
