#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "../dungeon.hpp"
#include "../random.hpp"
#include "../rooms/shapes.hpp"
#include "separate_rooms.hpp"

namespace anagura::detail {

/// A RoomAccretion with every setting chosen.
struct AccretionPlan {
    int count = 0;  ///< Growth stops here, if the map is not full first.
    Range width;
    Range height;
    int hall_chance = 0;
    Range hall_length;
    Shapes shapes;
};

/// The sides of rooms that nothing has grown from yet: four times the room's index, plus the way.
struct OpenSides {
    std::vector<int> sides;
};

/// Grows rooms from the sides of rooms.
class Accreter {
public:
    Accreter(Dungeon& dungeon, const AccretionPlan& plan, Rng& rng)
        : dungeon_(dungeon),
          plan_(plan),
          rng_(rng),
          open_(dungeon.scratch<OpenSides>().sides),
          first_room_(dungeon.rooms().size()) {
        open_.clear();
        open_.reserve(3 * (dungeon.rooms().capacity() - first_room_) + 4);
    }

    [[nodiscard]] int placed() const {
        return static_cast<int>(dungeon_.rooms().size() - first_room_);
    }
    [[nodiscard]] bool done() const { return placed() >= plan_.count; }

    /// Starts from a new room, near the middle if that is free. False if there is no space for one.
    bool plant(Size size) {
        const Rect corners = corners_in(dungeon_.interior(), size);
        const Rect middle{corners.x + corners.width / 4, corners.y + corners.height / 4,
                          (corners.width + 1) / 2, (corners.height + 1) / 2};
        const Rect bounds = rect_at(rng_.in(middle), size);
        const bool central = dungeon_.is_solid(bounds.grown(1)) &&
                             add_room(dungeon_, plan_.shapes.pick(bounds, rng_), walled_off);
        if (!central && !add_room_anywhere(dungeon_, size, plan_.shapes, rng_)) return false;
        open_newest_room(-1);
        grow();
        return true;
    }

    /// Tries the smallest room at every cell around every room.
    void squeeze(Size size) {
        const int length = plan_.hall_chance == 100 ? plan_.hall_length.lo : 1;
        for (std::size_t i = first_room_; i < dungeon_.rooms().size() && !done(); ++i) {
            const Rect host = dungeon_.rooms()[i].bounds;
            for (int way = 0; way < 4; ++way) {
                const int breadth = is_across(way) ? size.height : size.width;
                for (int at = 0; at < side_length(host, way) && !done(); ++at) {
                    const Point from = side_cell(host, way, at);
                    for (const int offset : {0, breadth - 1}) {
                        if (dungeon_.is_walkable(from) && attach(from, way, length, size, offset)) {
                            break;
                        }
                    }
                }
            }
        }
    }

private:
    static constexpr bool is_across(int way) { return (way & 1) != 0; }
    static constexpr int side_length(Rect room, int way) {
        return is_across(way) ? room.height : room.width;
    }
    static constexpr Point side_cell(Rect room, int way, int at) {
        if (is_across(way)) return {way == 1 ? room.right() - 1 : room.x, room.y + at};
        return {room.x + at, way == 2 ? room.bottom() - 1 : room.y};
    }
    /// A place along a side, off the corners where the side is long enough.
    static constexpr int along(int length, std::uint64_t bits) {
        return length < 3 ? scale(bits, length) : 1 + scale(bits, length - 2);
    }

    void open_newest_room(int except_way) {
        const auto room = static_cast<int>(dungeon_.rooms().size()) - 1;
        for (int way = 0; way < 4; ++way) {
            if (way != except_way) open_.push_back(4 * room + way);
        }
    }

    void grow() {
        // Choosing among the newest sides keeps the work on a large map in one place.
        constexpr int newest = 96;
        while (!open_.empty() && !done()) {
            const int choices = lesser(static_cast<int>(open_.size()), newest);
            int& chosen = open_[open_.size() - 1 - to_size(scale(rng_(), choices))];
            const int side = std::exchange(chosen, open_.back());
            open_.pop_back();
            if (grow_from(dungeon_.rooms()[to_size(side / 4)].bounds, side % 4)) {
                open_newest_room((side + 2) % 4);
            }
        }
    }

    /// A room that does not fit gets a second try at a smaller size.
    bool grow_from(Rect host, int way) {
        Range width = plan_.width;
        Range height = plan_.height;
        for (int tried = 0; tried < 2; ++tried) {
            const std::uint64_t bits = rng_();
            Point from = side_cell(host, way, along(side_length(host, way), bits));
            if (!is_walkable(dungeon_.tiles()[from])) {
                from = side_cell(host, way, side_length(host, way) / 2);
            }
            const bool has_hall = scale(bits >> 16, 100) < plan_.hall_chance;
            const Range halls = plan_.hall_length;
            const int length = has_hall ? halls.lo + scale(bits << 16, halls.hi - halls.lo + 1) : 1;
            const Size size = rng_.size(width, height);
            const int offset = along(is_across(way) ? size.height : size.width, bits >> 32);
            if (attach(from, way, length, size, offset)) return true;
            width.hi = (width.lo + width.hi) / 2;
            height.hi = (height.lo + height.hi) / 2;
        }
        return false;
    }

    /// Where a room lies that is entered at `entry`, `offset` cells along its side.
    static constexpr Rect beyond(Point entry, int way, Size size, int offset) {
        if (is_across(way)) {
            return rect_at({way == 1 ? entry.x : entry.x - size.width + 1, entry.y - offset}, size);
        }
        return rect_at({entry.x - offset, way == 2 ? entry.y : entry.y - size.height + 1}, size);
    }

    /// Adds a room `length` cells of road away from the floor at `from`, or nothing.
    bool attach(Point from, int way, int length, Size size, int offset) {
        const Point step = cardinals[to_size(way)];
        const Point entry = from + step * (length + 1);
        // The rim trims a room, so that the map is used right up to its edges.
        const Rect bounds = beyond(entry, way, size, offset).intersection(dungeon_.interior());
        if (bounds.width < lesser(size.width, plan_.width.lo) ||
            bounds.height < lesser(size.height, plan_.height.lo) || !bounds.contains(entry) ||
            !dungeon_.is_solid(bounds.grown(1))) {
            return false;
        }
        const Point aside{step.y, step.x};
        if (!dungeon_.is_solid(Rect::spanning(from + step - aside, entry - step + aside)) ||
            !dungeon_.can_carve(Rect::spanning(from + step, entry))) {
            return false;
        }
        Outline outline = plan_.shapes.pick(bounds, rng_);
        if (!outline.covers(entry)) {
            // Every shape reaches the middle of each side.
            const int middle = side_length(bounds, way) / 2;
            outline.bounds = beyond(entry, way, bounds.size(), middle);
            if (!dungeon_.is_solid(outline.bounds.grown(1))) return false;
        }
        return add_room(dungeon_, outline, walled_off) && dungeon_.add_road({from, from, entry, 0});
    }

    Dungeon& dungeon_;
    AccretionPlan plan_;
    Rng& rng_;
    std::vector<int>& open_;
    std::size_t first_room_;
};

}  // namespace anagura::detail
