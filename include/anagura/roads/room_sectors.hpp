#pragma once

#include <cstddef>
#include <vector>

#include "../build/read_ahead.hpp"
#include "../core/buffer.hpp"
#include "../dungeon.hpp"

namespace anagura::detail {

/// The rooms, sorted by anchor into a grid of square sectors that hold about one region each.
class RoomSectors {
public:
    struct SortedRoom {
        Rect bounds;
        int room;
        int region;
        int sector;
    };

    void reserve(std::size_t rooms) {
        sites_.reserve(rooms);
        starts_.reserve(4 * rooms + 16);
    }

    /// Leaves out a room whose anchor was filled in. There must be a room and a region.
    void sort(Dungeon& dungeon) {
        const std::vector<Room>& rooms = dungeon.rooms();
        const Rect spread = spread_of(rooms);
        const int groups = lesser(dungeon.region_count(), static_cast<int>(rooms.size()));
        // Rooms in one line cover next to no area, and are shared out by length.
        side_ = 1 + greater(rounded_root(spread.size().area() / groups),
                            greater(spread.width, spread.height) * 2 / groups);
        const int per_cell = (1 << 15) / side_;
        const auto sector_along = [per_cell](int cells) { return (cells * per_cell) >> 15; };
        // A spare column and row let a sector's neighbours be read without a test.
        columns_ = sector_along(spread.width - 1) + 2;
        rows_ = sector_along(spread.height - 1) + 2;
        starts_.assign(to_size(columns_ * rows_ + 3), 0);

        const auto sector_of = [&](Point anchor) {
            return sector_along(anchor.y - spread.y) * columns_ + sector_along(anchor.x - spread.x);
        };
        for (const Room& room : rooms) {
            starts_[to_size(sector_of(room.anchor))] +=
                static_cast<int>(is_walkable(dungeon.tiles()[room.anchor]));
        }
        int total = 0;
        for (int& start : starts_) start = total += start;
        sites_.resize(to_size(total));
        for_each_room_region(dungeon, [&](std::size_t i, int region) {
            const int sector = sector_of(rooms[i].anchor);
            sites_[to_size(--starts_[to_size(sector)])] = {rooms[i].bounds, static_cast<int>(i),
                                                           region, sector};
        });
    }

    /// Sector by sector.
    [[nodiscard]] const Buffer<SortedRoom>& sites() const { return sites_; }
    [[nodiscard]] int side() const { return side_; }

    /// Calls `visit(first, end)` for the runs of sites that come after this one and stand in its
    /// own sector or one that touches it.
    template <class Visit>
    void for_each_later_run(int site, Visit&& visit) const {
        const int* const starts = &starts_[to_size(sites_[to_size(site)].sector)];
        visit(site + 1, starts[2]);
        visit(starts[columns_ - 1], starts[columns_ + 2]);
    }

    /// The same for all the sites up to `radius` sectors away.
    template <class Visit>
    void for_each_run_around(int site, int radius, Visit&& visit) const {
        const int sector = sites_[to_size(site)].sector;
        const Rect around =
            Rect{sector % columns_, sector / columns_, 1, 1}.grown(radius).intersection(
                {0, 0, columns_, rows_});
        for (int row = around.y; row < around.bottom(); ++row) {
            const int* const starts = &starts_[to_size(row * columns_)];
            visit(starts[around.x], starts[around.right()]);
        }
    }

private:
    static Rect spread_of(const std::vector<Room>& rooms) {
        Point low = rooms.front().anchor;
        Point high = low;
        for (const Room& room : rooms) {
            low = {lesser(low.x, room.anchor.x), lesser(low.y, room.anchor.y)};
            high = {greater(high.x, room.anchor.x), greater(high.y, room.anchor.y)};
        }
        return Rect::spanning(low, high);
    }

    Buffer<SortedRoom> sites_;
    Buffer<int> starts_;  // Each sector's first site.
    int side_ = 1;
    int columns_ = 0;
    int rows_ = 0;
};

}  // namespace anagura::detail
