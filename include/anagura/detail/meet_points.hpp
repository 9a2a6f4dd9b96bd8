#pragma once

#include <cstdint>
#include <vector>

#include "../dungeon.hpp"
#include "../random.hpp"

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
        return static_cast<int>(clamped(cell - first_, 0, length_ - 1) * parts_per_cell_ >> 32);
    }

private:
    int first_ = 0;
    int length_ = 1;
    int parts_ = 1;
    std::int64_t parts_per_cell_ = 0;
};

/// At most one point in each sector of a grid, which makes the nearest one quick to find. A point
/// is kept as a Room: the point as its anchor, and the room that it moved to as its bounds.
class MeetPoints {
public:
    /// `count` may be 0, for about one point to every six rooms. Returns how many it stands for.
    int draw(Rect area, int count, int rooms, Rng& rng) {
        // More sectors than this would mostly hold no room to move to.
        const int wanted = count > 0 ? lesser(count, 4 * rooms) : greater((rooms + 3) / 6, 1);
        const int columns = clamped(rounded_root(std::int64_t{wanted} * area.width / area.height),
                                    1, lesser(wanted, area.width));
        const int rows = count > 0 ? divide_up(wanted, columns) : (wanted + columns / 2) / columns;
        across_ = Axis(area.x, area.width, columns);
        down_ = Axis(area.y, area.height, lesser(rows, area.height));
        int sectors_left = columns * down_.parts();
        int points_left = count > 0 ? wanted : sectors_left;
        sectors_.reserve(to_size(2 * sectors_left + 8));
        used_.reserve(sectors_.capacity());
        sectors_.resize(to_size(sectors_left));
        Sector* sector = sectors_.data();
        for (int row = 0; row < down_.parts(); ++row) {
            Rect cells{area.x, down_.start_of(row), 0,
                       down_.start_of(row + 1) - down_.start_of(row)};
            for (int column = 0; column < columns; ++column, ++sector, --sectors_left) {
                cells.x = cells.right();
                cells.width = across_.start_of(column + 1) - cells.x;
                const bool drawn =
                    points_left >= sectors_left || rng.below(sectors_left) < points_left;
                points_left -= static_cast<int>(drawn);
                const Point at = drawn ? rng.in(cells) : nowhere;
                *sector = {{{at.x, at.y, 1, 1}, at}, drawn ? unmoved : 0, -1};
            }
        }
        list_used();
        return count > 0 ? count : static_cast<int>(sectors_.size());
    }

    /// Moves each point to the nearest room of its sector, and drops one that finds none.
    void move_into_rooms(const Dungeon& dungeon) {
        const std::vector<Room>& rooms = dungeon.rooms();
        for (std::size_t i = 0; i < rooms.size(); ++i) {
            Sector& sector = sector_at(rooms[i].anchor);
            const int distance =
                manhattan(sector.point.anchor, rooms[i].bounds.nearest_to(sector.point.anchor));
            const bool nearer = distance < sector.distance;
            sector.distance = nearer ? distance : sector.distance;
            sector.room = nearer ? static_cast<int>(i) : sector.room;
        }
        for (Sector& sector : sectors_) {
            const Point drawn = std::exchange(sector.point.anchor, nowhere);
            if (sector.room < 0) continue;
            const Room& room = rooms[to_size(sector.room)];
            const Point moved = room.bounds.nearest_to(drawn);
            if (dungeon.is_walkable(room.anchor)) sector.point = room;
            if (dungeon.is_walkable(moved)) sector.point = {room.bounds, moved};
        }
        list_used();
        for (std::size_t i = 0; used_.empty() && i < rooms.size(); ++i) {
            if (!dungeon.is_walkable(rooms[i].anchor)) continue;
            sector_at(rooms[i].anchor).point = rooms[i];
            list_used();
        }
    }

    [[nodiscard]] int size() const { return static_cast<int>(used_.size()); }
    const Room& operator[](int index) const {
        return sectors_[to_size(used_[to_size(index)])].point;
    }

    /// There must be a point.
    const Room& nearest_to(Point cell) {
        const Sector* best = &sector_at(cell);
        int least = manhattan(cell, best->point.anchor);
        for (int radius = is_used(*best) ? least : 16;; radius *= 2) {
            const int left = across_.part_at(cell.x - radius);
            const int right = across_.part_at(cell.x + radius);
            const int bottom = down_.part_at(cell.y + radius);
            for (int row = down_.part_at(cell.y - radius); row <= bottom; ++row) {
                for (int column = left; column <= right; ++column) {
                    const Sector* other = &sectors_[to_size(row * across_.parts() + column)];
                    const int distance = manhattan(cell, other->point.anchor);
                    best = distance < least ? other : best;
                    least = lesser(distance, least);
                }
            }
            if (least <= radius) return best->point;
        }
    }

    /// Calls `link(a, b)` for the points of each two sectors that share a side.
    template <class Link>
    void for_each_neighbour_pair(Rng& rng, Link&& link) const {
        const int columns = across_.parts();
        for (const int index : used_) {
            int others[] = {index % columns > 0 ? index - 1 : -1, index - columns};
            if ((rng() & 1) != 0) std::swap(others[0], others[1]);
            for (const int other : others) {
                if (other < 0 || !is_used(sectors_[to_size(other)])) continue;
                link(sectors_[to_size(index)].point, sectors_[to_size(other)].point);
            }
        }
    }

private:
    struct Sector {
        Room point;
        int distance;  // To the nearest room so far.
        int room;
    };

    // Further from every cell than any real point is.
    static constexpr Point nowhere{1 << 20, 1 << 20};
    static constexpr int unmoved = 1 << 30;

    static bool is_used(const Sector& sector) { return sector.point.anchor != nowhere; }

    Sector& sector_at(Point cell) {
        return sectors_[to_size(down_.part_at(cell.y) * across_.parts() + across_.part_at(cell.x))];
    }

    void list_used() {
        used_.clear();
        for (std::size_t i = 0; i < sectors_.size(); ++i) {
            if (is_used(sectors_[i])) used_.push_back(static_cast<int>(i));
        }
    }

    Axis across_;
    Axis down_;
    std::vector<Sector> sectors_;
    std::vector<int> used_;
};

}  // namespace anagura::detail
