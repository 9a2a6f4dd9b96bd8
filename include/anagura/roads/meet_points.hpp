#pragma once

#include <cstddef>
#include <cstdint>

#include "../core/buffer.hpp"
#include "../core/random.hpp"
#include "../dungeon.hpp"

namespace anagura::detail {

/// Cuts a stretch of cells into equal parts. The first and last part reach on past its ends.
class Axis {
public:
    Axis() = default;
    Axis(int first, int length, int parts)
        : first_(first),
          length_(length),
          parts_(parts),
          // Exact for the cells of a map, and much quicker than dividing each time.
          parts_per_cell_(divide_up(std::int64_t{parts} << 32, std::int64_t{length})) {}

    [[nodiscard]] int parts() const { return parts_; }
    [[nodiscard]] int start_of(int part) const {
        return first_ + divide_up(part * length_, parts_);
    }
    [[nodiscard]] int part_at(int cell) const {
        return static_cast<int>((clamped(cell - first_, 0, length_ - 1) * parts_per_cell_) >> 32);
    }

private:
    int first_ = 0;
    int length_ = 1;
    int parts_ = 1;
    std::int64_t parts_per_cell_ = 0;
};

/// Two numbers that are not negative in one word, ordered by the first, so that keeping the least
/// takes no branch.
constexpr Word ranked(int rank, std::size_t index) {
    return (static_cast<Word>(rank) << 32) | index;
}
constexpr int rank_of(Word pair) { return static_cast<int>(pair >> 32); }
constexpr std::size_t index_of(Word pair) { return to_size(pair & low_bits(32)); }
inline constexpr Word unranked = ~Word{0};

/// At most one point in each sector of a grid, which makes the nearest one quick to find. The
/// points form a tree around a hub. A point goes by the index of its sector, and is kept as a Room:
/// the point as its anchor, and the room that it moved into as its bounds.
class MeetPoints {
public:
    /// `count` may be 0, for about one point to every four rooms. Returns how many it stands for.
    int draw(Rect area, int count, int rooms, Rng& rng) {
        // More sectors than this would mostly hold no room to move into.
        const int wanted = count > 0 ? lesser(count, 4 * rooms) : greater((rooms + 2) / 4, 1);
        cut_into_sectors(area, wanted, count > 0);
        auto sectors_left = static_cast<int>(sectors_.size());
        int points_left = count > 0 ? wanted : sectors_left;
        Sector* sector = sectors_.data();
        for (int row = 0; row < down_.parts(); ++row) {
            Rect cells{area.x, down_.start_of(row), 0,
                       down_.start_of(row + 1) - down_.start_of(row)};
            for (int column = 0; column < across_.parts(); ++column, ++sector, --sectors_left) {
                cells.x = cells.right();
                cells.width = across_.start_of(column + 1) - cells.x;
                const bool drawn =
                    points_left >= sectors_left || rng.below(sectors_left) < points_left;
                points_left -= static_cast<int>(drawn);
                const Point at = drawn ? rng.in(cells) : nowhere;
                *sector = {{{at.x, at.y, 1, 1}, at}, {column, row}, unranked};
            }
        }
        list_used();
        return count > 0 ? count : static_cast<int>(sectors_.size());
    }

    /// Tells the point of its sector about a room, and returns how far apart they are.
    int offer(const Room& room, std::size_t index) {
        Sector& sector = sectors_[to_size(index_at(room.anchor))];
        const int distance =
            manhattan(sector.point.anchor, room.bounds.nearest_to(sector.point.anchor));
        sector.nearest_room = lesser(sector.nearest_room, ranked(distance, index));
        return distance;
    }

    /// Moves each point into the nearest room that it was offered, and drops one that has none.
    /// At least one room must have been offered.
    void move_into_rooms(const Dungeon& dungeon) {
        bool any_offer = false;
        for (const int index : used_)
            any_offer |= sectors_[to_size(index)].nearest_room != unranked;
        for (Sector& sector : sectors_) {
            // When every point missed the rooms, the first room's sector gets one.
            const bool stays = sector.nearest_room != unranked && (is_used(sector) || !any_offer);
            const Point drawn = std::exchange(sector.point.anchor, nowhere);
            if (!stays) continue;
            any_offer = true;
            sector.point = dungeon.rooms()[index_of(sector.nearest_room)];
            const Point moved = sector.point.bounds.nearest_to(drawn);
            if (is_walkable(dungeon.tiles()[moved])) sector.point.anchor = moved;
        }
        list_used();
    }

    /// The indices of the points.
    [[nodiscard]] const Buffer<int>& all() const { return used_; }
    const Room& operator[](int index) const { return sectors_[to_size(index)].point; }

    /// The point that moved into a room, or -1.
    [[nodiscard]] int held_by(std::size_t room, Point anchor) const {
        const int index = index_at(anchor);
        const Sector& sector = sectors_[to_size(index)];
        return index_of(sector.nearest_room) == room && is_used(sector) ? index : -1;
    }

    [[nodiscard]] int nearest_to(Point cell) const {
        const Rect grid{0, 0, across_.parts(), down_.parts()};
        const Point home{across_.part_at(cell.x), down_.part_at(cell.y)};
        for (int ring = 1;; ring *= 2) {
            // Shifted, not cut, at the edges, so that the loops always run as often.
            const int columns = lesser(2 * ring + 1, grid.width);
            const int rows = lesser(2 * ring + 1, grid.height);
            const int first = clamped(home.y - ring, 0, grid.height - rows) * grid.width +
                              clamped(home.x - ring, 0, grid.width - columns);
            const Word best = nearest_in(first, columns, rows, cell);
            if (rank_of(best) <= ring * shortest_side_ || Size{columns, rows} == grid.size()) {
                return static_cast<int>(index_of(best));
            }
        }
    }

    /// The next point on the way to `hub`, or `hub` itself.
    [[nodiscard]] int next_toward(int hub, int index) const {
        const Point goal = sectors_[to_size(hub)].place;
        const Point from = (*this)[index].anchor;
        const int columns = across_.parts();
        do {
            const Point step = heading(sectors_[to_size(index)].place, goal);
            // Across or down, whichever is nearer. Where only one leads on, both are that one.
            const int across = index + either(step.x != 0, step.x, step.y * columns);
            const int down = index + either(step.y != 0, step.y * columns, step.x);
            index = either(
                manhattan(from, (*this)[across].anchor) < manhattan(from, (*this)[down].anchor),
                across, down);
        } while (!is_used(sectors_[to_size(index)]));
        return index;
    }

private:
    struct Sector {
        Room point;
        Point place;  // Its column and row.
        Word nearest_room = unranked;
    };

    // Further from every cell than any real point is.
    static constexpr Point nowhere{1 << 20, 1 << 20};

    static bool is_used(const Sector& sector) { return sector.point.anchor.x != nowhere.x; }

    [[nodiscard]] ANAGURA_DETAIL_INLINE Word nearest_in(int first, int columns, int rows,
                                                        Point cell) const {
        Word best = unranked;
        for (; rows > 0; --rows, first += across_.parts()) {
            for (std::size_t index = to_size(first); index < to_size(first + columns); ++index) {
                best = lesser(best, ranked(manhattan(cell, sectors_[index].point.anchor), index));
            }
        }
        return best;
    }

    void cut_into_sectors(Rect area, int wanted, bool at_least) {
        const int columns = clamped(rounded_root(std::int64_t{wanted} * area.width / area.height),
                                    1, lesser(wanted, area.width));
        const int rows =
            lesser((wanted + (at_least ? columns - 1 : columns / 2)) / columns, area.height);
        across_ = Axis(area.x, area.width, columns);
        down_ = Axis(area.y, area.height, rows);
        shortest_side_ = lesser(area.width / columns, area.height / rows);
        const auto count = to_size(columns * rows);
        if (count > sectors_.capacity()) {
            // With space for the extra rooms of another seed.
            sectors_.reserve(count + to_size(columns + rows + 8));
            used_.reserve(sectors_.capacity());
        }
        sectors_.resize(count);
    }

    [[nodiscard]] int index_at(Point cell) const {
        return down_.part_at(cell.y) * across_.parts() + across_.part_at(cell.x);
    }

    void list_used() {
        used_.clear();
        for (std::size_t i = 0; i < sectors_.size(); ++i) {
            if (is_used(sectors_[i])) used_.push_back(static_cast<int>(i));
        }
    }

    Axis across_;
    Axis down_;
    int shortest_side_ = 1;
    Buffer<Sector> sectors_;
    Buffer<int> used_;
};

}  // namespace anagura::detail
