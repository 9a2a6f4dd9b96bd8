#pragma once

#include "../bits/run_labels.hpp"
#include "../core/buffer.hpp"
#include "../core/linkage.hpp"
#include "../floor/read_planes.hpp"
#include "chamber_roles.hpp"

namespace anagura {
namespace detail {

struct Extent {
    Rect bounds;
    int area = 0;
};

inline Extent extent_of(Span<Run> runs) {
    int left = runs[0].x;
    int right = left;
    int cells = 0;
    for (const Run run : runs) {
        left = lesser<int>(left, run.x);
        right = greater<int>(right, run.end);
        cells += run.length();
    }
    return {Rect::spanning({left, runs[0].y}, {right - 1, runs[runs.size() - 1].y}), cells};
}

struct ChamberLabels {
    BitGrid free;
    RunLabels labels;
    Groups<Run> runs;
    Buffer<Extent> extents;
    ChamberRoles roles;

    [[nodiscard]] Extent extent(int chamber) const {
        return to_size(chamber) < extents.size() ? extents[to_size(chamber)] : Extent{};
    }
};

}  // namespace detail

ANAGURA_DETAIL_BODY void Chambers::compute(const Floor& floor) {
    detail::ChamberLabels& found = found_.edit();
    detail::read_tiles<Tile::room_floor>(floor, found.free);
    found.labels.compute(found.free, floor.size());
    found.labels.group_runs(found.runs);
    detail::restart_list(found.extents, count(), floor.size());
    for (int chamber = 0; chamber < count(); ++chamber)
        found.extents.push_back(detail::extent_of(found.runs[chamber]));
    for (const Marker& marker : floor.markers()) detail::clear_cell(found.free, marker.at);
    found.roles.compute(floor, found.labels);
}

ANAGURA_DETAIL_BODY int Chambers::count() const { return found_->labels.count(); }
ANAGURA_DETAIL_BODY int Chambers::at(Point cell) const { return found_->labels.at(cell); }
ANAGURA_DETAIL_BODY Rect Chambers::bounds(int chamber) const {
    return found_->extent(chamber).bounds;
}
ANAGURA_DETAIL_BODY int Chambers::area(int chamber) const { return found_->extent(chamber).area; }
ANAGURA_DETAIL_BODY int Chambers::islands() const { return found_->labels.holes(); }
ANAGURA_DETAIL_BODY std::string_view Chambers::role(int chamber) const {
    return found_->roles.role(chamber);
}
ANAGURA_DETAIL_BODY std::string_view Chambers::name(int chamber) const {
    return found_->roles.name(chamber);
}
ANAGURA_DETAIL_BODY Span<int> Chambers::with_role(std::string_view role) const {
    return found_->roles.with_role(role);
}
ANAGURA_DETAIL_BODY Span<detail::Run> Chambers::runs(int chamber) const {
    return found_->runs[chamber];
}

ANAGURA_DETAIL_BODY Chambers::Touching Chambers::touching(Point cell) const {
    Touching found;
    for (const Point step : cardinals) {
        const int chamber = at(cell + step);
        bool is_new = chamber >= 0;
        for (const int known : found) is_new = is_new && known != chamber;
        if (is_new) found.chambers_[detail::to_size(found.count_++)] = chamber;
    }
    return found;
}

ANAGURA_DETAIL_BODY std::optional<Point> Chambers::free_cell(int chamber, Rng rng) const {
    if (area(chamber) == 0) return std::nullopt;
    for (int tries = 0; tries < 32; ++tries) {
        const Point cell = rng.in(bounds(chamber));
        if (found_->free[cell] && found_->labels.of(cell) == chamber) return cell;
    }
    std::optional<Point> chosen;
    int seen = 0;
    for_each_cell(chamber, [&](Point cell) {
        if (found_->free[cell] && rng.below(++seen) == 0) chosen = cell;
    });
    return chosen;
}

ANAGURA_DETAIL_BODY void Chambers::occupy(Point cell) {
    if (at(cell) >= 0) detail::clear_cell(found_.made().free, cell);
}

}  // namespace anagura
