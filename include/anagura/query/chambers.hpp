#pragma once

#include <array>
#include <optional>
#include <vector>

#include "../bits/planes.hpp"
#include "../bits/run_labels.hpp"
#include "../core/random.hpp"

namespace anagura {

/// What a player sees as rooms: the 4-connected parts of room floor, numbered from 0 in the order
/// that a scan of the rows meets them.
class Chambers {
public:
    /// Up to four different chambers.
    class Touching {
    public:
        [[nodiscard]] const int* begin() const { return chambers_.data(); }
        [[nodiscard]] const int* end() const { return begin() + count_; }
        [[nodiscard]] int size() const { return count_; }

    private:
        friend Chambers;
        void add(int chamber) {
            for (const int known : *this) {
                if (known == chamber) return;
            }
            if (chamber >= 0) chambers_[detail::to_size(count_++)] = chamber;
        }
        std::array<int, 4> chambers_{};
        int count_ = 0;
    };

    void compute(const Dungeon& dungeon) {
        detail::read_tiles<Tile::room_floor>(dungeon, free_);
        labels_.compute(free_, dungeon.size());
        labels_.group_runs(runs_);
        detail::restart_list(extents_, count(), dungeon.size());
        for (int chamber = 0; chamber < count(); ++chamber) extents_.push_back(measure(chamber));
        for (const Marker& marker : dungeon.markers()) occupy(marker.at);
    }

    [[nodiscard]] int count() const { return labels_.count(); }
    /// The chamber that holds `cell`, or -1. Takes constant time.
    [[nodiscard]] int at(Point cell) const { return labels_.at(cell); }
    /// The chambers north, east, south and west of `cell`: those that a door there opens on.
    [[nodiscard]] Touching touching(Point cell) const {
        Touching found;
        for (const Point step : cardinals) found.add(at(cell + step));
        return found;
    }

    [[nodiscard]] Rect bounds(int chamber) const { return Span<Extent>(extents_)[chamber].bounds; }
    [[nodiscard]] int area(int chamber) const { return Span<Extent>(extents_)[chamber].area; }
    /// Islands of anything else, such as pillars, inside all the chambers together.
    [[nodiscard]] int islands() const { return labels_.holes(); }

    /// Calls `visit(Point)` row by row.
    template <class Visit>
    void for_each_cell(int chamber, Visit&& visit) const {
        for (const detail::Run run : runs_[chamber]) {
            for (int x = run.x; x < run.end; ++x) visit(Point{x, run.y});
        }
    }

    /// A cell that held no marker at `compute` and was not occupied since. Empty if none is left.
    template <class Engine>
    [[nodiscard]] std::optional<Point> random_free_cell(int chamber, Engine& engine) const {
        Rng rng(detail::draw_seed(engine));
        for (int tries = 0; tries < 32; ++tries) {
            const Point cell = rng.in(bounds(chamber));
            if (free_[cell] && labels_.of(cell) == chamber) return cell;
        }
        std::optional<Point> chosen;
        int seen = 0;
        for_each_cell(chamber, [&](Point cell) {
            if (free_[cell] && rng.below(++seen) == 0) chosen = cell;
        });
        return chosen;
    }

    /// Keeps `random_free_cell` from giving this cell.
    void occupy(Point cell) {
        if (at(cell) >= 0) detail::clear_cell(free_, cell);
    }

private:
    struct Extent {
        Rect bounds;
        int area = 0;
    };

    [[nodiscard]] Extent measure(int chamber) const {
        const Span<detail::Run> runs = runs_[chamber];
        int left = runs[0].x;
        int right = left;
        int cells = 0;
        for (const detail::Run run : runs) {
            left = detail::lesser<int>(left, run.x);
            right = detail::greater<int>(right, run.end);
            cells += run.length();
        }
        return {Rect::spanning({left, runs[0].y}, {right - 1, runs[runs.size() - 1].y}), cells};
    }

    detail::BitGrid free_;
    detail::RunLabels labels_;
    detail::Groups<detail::Run> runs_;
    std::vector<Extent> extents_;
};

}  // namespace anagura
