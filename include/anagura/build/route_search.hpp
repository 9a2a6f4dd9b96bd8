#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "../core/buffer.hpp"
#include "../dungeon.hpp"

namespace anagura::detail {

/// A breadth-first search, inside a window, for the shortest way through rock from one region to
/// any other.
class RouteSearch {
public:
    void reserve(std::int64_t cells) {
        cells_.reserve(to_size(cells));
        queue_.reserve(to_size(cells));
        route_.reserve(to_size(cells) / 4);
    }

    /// With `clean`, only a route that neither grazes nor pinches counts.
    bool find(Dungeon& dungeon, int region, Rect window, bool clean) {
        read_window(dungeon, region, window);
        queue_.clear();
        for (int at = stride_; at < static_cast<int>(cells_.size()) - stride_; ++at) {
            if (cell(at) != rock) continue;
            for (int way = 0; way < 4; ++way) {
                if (cell(at - step(way)) == own) enter(at, way);
            }
        }
        for (std::size_t next = 0; next < queue_.size();) {
            const int at = queue_[next++];
            const int way_out = clean ? advance_cleanly(at) : advance_anyhow(at);
            if (way_out < 0) continue;
            trace_back(at + step(way_out), at);
            return true;
        }
        return false;
    }

    /// From floor to floor, with the cells to dig between.
    [[nodiscard]] const Buffer<Point>& route() const { return route_; }

private:
    // A visited cell is `entered` plus the way that the search came in.
    enum Kind : std::uint8_t { own, other, door, blocked, rock, entered };

    std::uint8_t& cell(int at) { return cells_[to_size(at)]; }
    bool is_open(int at) { return cell(at) <= door; }
    [[nodiscard]] int step(int way) const { return steps_[to_size(way & 3)]; }

    void read_window(Dungeon& dungeon, int region, Rect window) {
        frame_ = window.grown(1);
        stride_ = frame_.width;
        steps_ = {-stride_, 1, stride_, -1};
        cells_.resize(to_size(frame_.size().area()));
        std::uint8_t* out = cells_.data();
        for (Point at{0, frame_.y}; at.y < frame_.bottom(); ++at.y) {
            const Tile* row = dungeon.tiles().row(at.y);
            const bool on_frame = at.y < window.y || at.y == window.bottom();
            Kind floor = rock;
            for (at.x = frame_.x; at.x < frame_.right(); ++at.x) {
                if (!is_walkable(row[at.x])) {
                    floor = rock;
                    *out++ = on_frame || dungeon.is_kept_out(at) ? blocked : rock;
                    continue;
                }
                if (floor == rock) floor = dungeon.region_at(at) == region ? own : other;
                *out++ = row[at.x] == Tile::door ? door : floor;
            }
            if (out[-1] == rock) out[-1] = blocked;
            if (out[-stride_] == rock) out[-stride_] = blocked;
        }
    }

    void enter(int at, int way) {
        if (cell(at) != rock) return;
        cell(at) = static_cast<std::uint8_t>(entered + (way & 3));
        queue_.push_back(at);
    }

    /// The way from `at` into another region, or -1 after queueing its neighbours. Coming from the
    /// west, a road may not end beside two floors, nor turn away from floor by its corner:
    ///
    ///       .            # .
    ///     , x .        , x #
    ///                    ,
    int advance_cleanly(int at) {
        const int way_in = cell(at) - entered;
        const int ways[] = {way_in, way_in + 1, way_in + 3};
        int openings = 0;
        for (const int way : ways) openings += static_cast<int>(is_open(at + step(way)));
        if (openings > 1) return -1;
        for (const int way : ways) {
            const bool cuts_corner = way != way_in && is_open(at + step(way_in) - step(way));
            if (cuts_corner) continue;
            if (cell(at + step(way)) == other) return way & 3;
            if (openings == 0) enter(at + step(way), way);
        }
        return -1;
    }

    int advance_anyhow(int at) {
        for (int way = 0; way < 4; ++way) {
            const bool cannot_mend = is_open(at + step(way) + step(way + 1)) &&
                                     cell(at + step(way)) == blocked &&
                                     cell(at + step(way + 1)) == blocked;
            if (cannot_mend) return -1;
        }
        const int way_in = cell(at) - entered;
        for (const int way : {way_in, way_in + 1, way_in + 3}) {
            if (cell(at + step(way)) == other) return way & 3;
            enter(at + step(way), way);
        }
        return -1;
    }

    void trace_back(int end, int at) {
        const auto point = [&](int index) {
            return Point{frame_.x + index % stride_, frame_.y + index / stride_};
        };
        route_.assign(1, point(end));
        for (; cell(at) >= entered; at -= step(cell(at) - entered)) route_.push_back(point(at));
        route_.push_back(point(at));
    }

    Rect frame_;
    int stride_ = 0;
    std::array<int, 4> steps_{};
    Buffer<std::uint8_t> cells_;
    Buffer<int> queue_;
    Buffer<Point> route_;
};

}  // namespace anagura::detail
