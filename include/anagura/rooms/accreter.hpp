#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "../core/buffer.hpp"
#include "../core/random.hpp"
#include "../dungeon.hpp"
#include "separate_rooms.hpp"
#include "shapes.hpp"

namespace anagura::detail {

/// A RoomAccretion with every setting chosen.
struct AccretionPlan {
    int count = 0;  ///< Growth stops here, if the map is not full first.
    int most = 0;   ///< The highest that `count` is with any seed.
    Range width;
    Range height;
    int hall_chance = 0;
    Range hall_length;
    Shapes shapes;
};

/// The sides of rooms that nothing has grown from yet: four times the room's index, plus the way.
struct OpenSides {
    Buffer<int> sides;
};

/// Grows rooms from the sides of rooms. A way is an index into `cardinals`. Ways are random, so
/// the geometry chooses with `either`, which costs no branch.
class Accreter {
public:
    Accreter(Dungeon& dungeon, const AccretionPlan& plan, Rng& rng)
        : dungeon_(dungeon),
          plan_(plan),
          rng_(rng),
          open_(dungeon.scratch<OpenSides>().sides),
          inside_(dungeon.interior()),
          first_room_(dungeon.rooms().size()) {
        // Each room takes one side and opens three.
        const std::size_t most_open = 2 * to_size(plan.most) + 8;
        if (open_.size() < most_open) open_.resize(most_open);
    }

    [[nodiscard]] int placed() const {
        return static_cast<int>(dungeon_.rooms().size() - first_room_);
    }
    [[nodiscard]] bool done() const { return placed() >= plan_.count; }

    /// Grows from a new room, near the middle if that is free. False if there is no space for one.
    bool plant(Size size) {
        const auto take = [&](Point corner) {
            const Rect bounds = rect_at(corner, size);
            if (!is_free(bounds)) return false;
            add(plan_.shapes.pick(bounds, rng_), -1);
            return true;
        };
        const Rect corners = corners_in(inside_, size);
        const int x = corners.x + start_among(corners.width, plan_.width.lo);
        const int y = corners.y + start_among(corners.height, plan_.height.lo);
        if (!take({x, y}) && !try_places(corners, rng_, take)) return false;
        grow();
        return true;
    }

    /// Tries a room of this size, with the shortest road, at every cell around every room.
    void squeeze(Size size) {
        const int length = plan_.hall_chance == 100 ? plan_.hall_length.lo : 1;
        for (std::size_t i = first_room_; i < dungeon_.rooms().size() && !done(); ++i) {
            const Rect host = dungeon_.rooms()[i].bounds;
            for (int way = 0; way < 4; ++way) {
                const int last = side_length(size, way) - 1;
                for (int at = 0; at < side_length(host.size(), way) && !done(); ++at) {
                    const Point from = side_cell(host, way, at);
                    if (!dungeon_.is_walkable(from)) continue;
                    if (attach(from, way, length, size, 0) != Outcome::grown) {
                        attach(from, way, length, size, last);
                    }
                    open_count_ = 0;
                }
            }
        }
    }

private:
    enum class Outcome : std::uint8_t { grown, no_space, wrong_shape };

    static constexpr bool is_across(int way) { return (way & 1) != 0; }
    static constexpr int side_length(Size room, int way) {
        return either(is_across(way), room.height, room.width);
    }
    static constexpr Point side_cell(Rect room, int way, int at) {
        return {room.x + either(is_across(way), either(way == 1, room.width - 1, 0), at),
                room.y + either(is_across(way), at, either(way == 2, room.height - 1, 0))};
    }
    /// Where a room lies that is entered at `entry`, `offset` cells along its side.
    ///
    ///               . . .
    ///     . . , , , e . .      for the way east and an offset of 1
    ///               . . .
    static constexpr Rect beyond(Point entry, int way, Size size, int offset) {
        return rect_at(entry - side_cell(rect_at({}, size), way ^ 2, offset), size);
    }
    /// A place along a side, off the corners where the side is long enough.
    static constexpr int along(int length, std::uint64_t bits) {
        const int corner = static_cast<int>(length > 2);
        return corner + scale(bits, length - 2 * corner);
    }

    /// One of the middle `places`, or an end where the middle leaves no space for a neighbour.
    int start_among(int places, int neighbour) {
        if (places > 2 * neighbour + 2) return places / 4 + rng_.below((places + 1) / 2);
        return rng_.below(2) * (places - 1);
    }

    [[nodiscard]] ANAGURA_DETAIL_INLINE bool is_free(Rect bounds) const {
        return dungeon_.can_carve(bounds) && is_solid(dungeon_.tiles(), bounds.grown(1));
    }

    /// Carves a room that `is_free`, and opens those of its sides that have space before the rim.
    void add(const Outline& outline, int closed_way) {
        const Rect room = outline.bounds;
        const auto side = 4 * static_cast<int>(dungeon_.rooms().size());
        if (outline.shape == Shape::rectangle) {
            dungeon_.stamp_room(room);
        } else {
            for_each_stretch(
                room, [&](Point cell) { return outline.covers(cell); },
                [&](Rect stretch) { dungeon_.carve(stretch); });
            dungeon_.record_room({room, room.centre()});
        }
        fetch_ahead(dungeon_, room.grown(10));
        const int spare[] = {room.y - inside_.y - plan_.height.lo,
                             inside_.right() - room.right() - plan_.width.lo,
                             inside_.bottom() - room.bottom() - plan_.height.lo,
                             room.x - inside_.x - plan_.width.lo};
        for (int way = 0; way < 4; ++way) {
            open_[open_count_] = side + way;
            open_count_ += to_size(way != closed_way) & to_size(spare[way] > 0);
        }
    }

    void grow() {
        // Choosing among the newest sides keeps the work on a large map in one place.
        constexpr std::size_t newest = 96;
        while (open_count_ > 0 && !done()) {
            const auto choices = static_cast<int>(lesser(open_count_, newest));
            --open_count_;
            int& chosen = open_[open_count_ - to_size(scale(rng_(), choices))];
            const int side = std::exchange(chosen, open_[open_count_]);
            grow_from(dungeon_.rooms()[to_size(side >> 2)].bounds, side & 3);
        }
    }

    /// A glance that rules out most hopeless sides. `add` leaves a side open only if this is
    /// inside.
    [[nodiscard]] bool faces_floor(Point from, int way) const {
        const Point step = cardinals[to_size(way)];
        const int depth = either(is_across(way), plan_.width.lo, plan_.height.lo);
        const Grid<Tile>& tiles = dungeon_.tiles();
        return any_walkable(tiles[from + step * 2], tiles[from + step * (depth + 2)]);
    }

    /// A room that finds no space gets a second try at a smaller size.
    void grow_from(Rect host, int way) {
        Range width = plan_.width;
        Range height = plan_.height;
        const Range halls = plan_.hall_length;
        const int host_side = side_length(host.size(), way);
        if (faces_floor(side_cell(host, way, host_side / 2), way)) return;
        for (int patience = 16; patience > 0;) {
            const std::uint64_t bits = rng_();
            Point from = side_cell(host, way, along(host_side, bits));
            // Every shape reaches the middle of each side.
            if (!is_walkable(dungeon_.tiles()[from])) from = side_cell(host, way, host_side / 2);
            const int length = either(scale(bits >> 16, 100) < plan_.hall_chance,
                                      halls.lo + scale(bits << 16, halls.hi - halls.lo + 1), 1);
            const Size size = rng_.size(width, height);
            const Outcome outcome =
                attach(from, way, length, size, along(side_length(size, way), bits >> 32));
            if (outcome == Outcome::grown) return;
            patience -= outcome == Outcome::no_space ? 8 : 1;
            width.hi = (width.lo + width.hi) / 2;
            height.hi = (height.lo + height.hi) / 2;
        }
    }

    /// Adds a room `length` cells of road away from the floor at `from`, or nothing.
    ANAGURA_DETAIL_INLINE Outcome attach(Point from, int way, int length, Size size, int offset) {
        const Point step = cardinals[to_size(way)];
        const Point entry = from + step * (length + 1);
        // The rim pushes a room aside or cuts it short, so that growth reaches every edge.
        Rect bounds = beyond(entry, way, size, offset);
        const Point pushed = corners_in(inside_, size).nearest_to({bounds.x, bounds.y});
        bounds.x = either(is_across(way), bounds.x, pushed.x);
        bounds.y = either(is_across(way), pushed.y, bounds.y);
        bounds = bounds.intersection(inside_);
        const int shortest = lesser(bounds.width - lesser(size.width, plan_.width.lo),
                                    bounds.height - lesser(size.height, plan_.height.lo));
        if (shortest < 0 || !is_free(bounds)) return Outcome::no_space;

        // The wall around the room holds all of a road that is one cell long.
        const Point aside{step.y, step.x};
        if (length > 1 &&
            !dungeon_.is_solid(Rect::spanning(from + step - aside, entry - step + aside))) {
            return Outcome::no_space;
        }
        Outline outline = plan_.shapes.pick(bounds, rng_);
        if (!outline.covers(entry)) {
            const int middle = side_length(bounds.size(), way) / 2;
            outline.bounds = beyond(entry, way, bounds.size(), middle);
            if (!is_free(outline.bounds)) return Outcome::wrong_shape;
        }
        if (!dungeon_.carve(Rect::spanning(from + step, entry - step), Tile::floor)) {
            return Outcome::no_space;
        }
        dungeon_.record_road({from, from, entry, 0});
        add(outline, way ^ 2);
        return Outcome::grown;
    }

    Dungeon& dungeon_;
    AccretionPlan plan_;
    Rng& rng_;
    Buffer<int>& open_;
    std::size_t open_count_ = 0;
    Rect inside_;
    std::size_t first_room_;
};

}  // namespace anagura::detail
