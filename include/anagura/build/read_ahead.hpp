#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "../dungeon.hpp"

namespace anagura::detail {

/// Streams a map too large for the cache into it, some rows ahead of work that moves down the map
/// in about equal steps. It changes no result.
class ReadAhead {
public:
    static bool pays_off(Size size) { return size.area() > (1 << 21); }

    ReadAhead(const Dungeon& dungeon, std::int64_t steps)
        : dungeon_(dungeon), size_(dungeon.size()) {
        if (!pays_off(size_) || steps < size_.area() / 4096) return;
        cells_per_step_ = static_cast<int>(size_.area() / steps) + 1;
    }

    void step() {
        if (cells_per_step_ == 0) return;
        for (owed_ += cells_per_step_; owed_ > 0 && next_.y < size_.height;) {
            // Two rows share their labels, so each fetches half of those.
            dungeon_.prefetch(
                {lesser(next_.x + (next_.y & 1) * line / 2, size_.width - 1), next_.y});
            owed_ -= lesser(line, size_.width - next_.x);
            next_.x += line;
            if (next_.x >= size_.width) next_ = {0, next_.y + 1};
        }
    }

private:
    static constexpr int line = 64;
    static constexpr int rows_ahead = 48;

    const Dungeon& dungeon_;
    Size size_;
    Point next_{0, rows_ahead};
    int cells_per_step_ = 0;
    int owed_ = 0;
};

/// Calls `visit(index, region)` for each room whose anchor is still floor.
template <class Visit>
ANAGURA_DETAIL_INLINE void for_each_room_region(Dungeon& dungeon, const Visit& visit) {
    const std::vector<Room>& rooms = dungeon.rooms();
    const std::size_t prefetched = ReadAhead::pays_off(dungeon.size()) ? rooms.size() : 0;
    for (std::size_t i = 0; i < rooms.size(); ++i) {
        if (i + 16 < prefetched) dungeon.prefetch(rooms[i + 16].anchor);
        const int region = dungeon.region_at(rooms[i].anchor);
        if (region >= 0) visit(i, region);
    }
}

}  // namespace anagura::detail
