#pragma once

#include <cstring>

#include "../bits/flood.hpp"
#include "../core/linkage.hpp"
#include "cost_search.hpp"

namespace anagura {
namespace detail {

struct DistanceSearches {
    Flood flood;
    CostSearch costs;
    Moves moves = Moves::four;
    bool by_cost = false;

    [[nodiscard]] bool can_pass_by(Point cell) const {
        return by_cost ? costs.cost_of(cell) != 0 : flood.can_pass_by(cell);
    }
};

}  // namespace detail

ANAGURA_DETAIL_BODY void DistanceMap::compute(const Floor& floor, Span<Point> sources,
                                              Moves moves) {
    start(floor.size(), moves, false).flood.open(floor.tiles(), moves);
    spread(sources);
}

ANAGURA_DETAIL_BODY int DistanceMap::reached() const {
    return searches_->by_cost ? searches_->costs.reached() : searches_->flood.reached();
}

ANAGURA_DETAIL_BODY Point DistanceMap::farthest() const {
    return searches_->by_cost ? searches_->costs.farthest() : searches_->flood.farthest();
}

ANAGURA_DETAIL_BODY Point DistanceMap::next_step(Point from) const {
    return next_step(from, [](Point /*cell*/) { return true; });
}

ANAGURA_DETAIL_BODY bool DistanceMap::path(Point from, std::vector<Point>& cells) const {
    cells.clear();
    if (!reaches(from)) return false;
    for (; at(from) > 0; from = next_step(from)) cells.push_back(from);
    cells.push_back(from);
    return true;
}

ANAGURA_DETAIL_BODY int DistanceMap::next_way(Point from, int first) const {
    if (at(from) <= 0) return 8;
    const detail::DistanceSearches& searches = *searches_;
    const int nearer =
        at(from) - (searches.by_cost ? static_cast<int>(searches.costs.cost_of(from)) : 1);
    for (int way = first; way < (searches.moves == Moves::four ? 4 : 8); ++way) {
        const Point to = from + step_of(way);
        if (at(to) != nearer) continue;
        if (way < 4 ||
            (searches.can_pass_by({to.x, from.y}) && searches.can_pass_by({from.x, to.y})))
            return way;
    }
    return 8;
}

ANAGURA_DETAIL_BODY detail::DistanceSearches& DistanceMap::start(Size size, Moves moves,
                                                                 bool by_cost) {
    const std::size_t used = detail::Flood::indices(size);
    distances_.resize(detail::greater(distances_.size(), used));
    std::memset(distances_.data(), unreachable, used * sizeof(int));
    size_ = size;
    detail::DistanceSearches& searches = searches_.edit();
    searches.moves = moves;
    searches.by_cost = by_cost;
    return searches;
}

ANAGURA_DETAIL_BODY GridView<std::uint32_t> DistanceMap::blank_costs(Size size, Moves moves) {
    return start(size, moves, true).costs.blank_costs(size);
}

ANAGURA_DETAIL_BODY void DistanceMap::spread_by_cost(Span<Point> sources) {
    searches_.made().costs.spread(sources, searches_->moves, distances_.data());
}

ANAGURA_DETAIL_BODY void DistanceMap::spread_by_rows(Size size, Span<Point> sources, Moves moves,
                                                     void* rule, OpenRow open_row) {
    start(size, moves, false)
        .flood.open_rows(size, moves, [=](int y, std::uint8_t* row, std::uint8_t passable) {
            open_row(rule, y, row, passable);
        });
    spread(sources);
}

ANAGURA_DETAIL_BODY void DistanceMap::spread(Span<Point> sources) {
    detail::Flood& flood = searches_.made().flood;
    const auto note = [cells = distances_.data()](int index, int steps) { cells[index] = steps; };
    if (searches_->moves == Moves::four) {
        flood.spread(sources, note);
    } else {
        flood.spread<Moves::eight>(sources, note);
    }
}

}  // namespace anagura
