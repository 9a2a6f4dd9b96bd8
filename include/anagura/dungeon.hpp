#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "build/fit.hpp"
#include "core/hidden.hpp"
#include "core/scratch.hpp"
#include "floor/floor.hpp"

namespace anagura {

namespace detail {
struct Workshop;
}  // namespace detail

/// A Floor with the workshop that generates it: the verbs that policies carve with, and their
/// memory. Keep it between floors, and generating again allocates nothing.
class Dungeon : public Floor {
public:
    static constexpr int last_attempt = 99;

    Dungeon();
    Dungeon(const Dungeon& other);
    Dungeon(Dungeon&& other) noexcept;
    Dungeon& operator=(const Dungeon& other);
    Dungeon& operator=(Dungeon&& other) noexcept;
    ~Dungeon();

    /// How often `generate` has started this floor over, or `last_attempt` when it will not again.
    [[nodiscard]] int attempt() const;

    // Clean verbs: each does all of its job or nothing, and never makes a flaw.

    /// Stamps a rectangular room. False if it leaves the interior, covers a cell that is kept out,
    /// touches a road, touches floor by a corner alone, or breaks `fit`.
    bool add_room(Rect bounds, Fit fit = {});
    /// Whether the road starts and ends on floor and has only carvable rock between, with no floor
    /// beside it.
    [[nodiscard]] bool can_add_road(const Road& road) const;
    bool add_road(const Road& road);
    /// Follows an elbow that starts in `region`, and digs the one stretch of rock that ends at
    /// another region. False if that stretch is not clean, or the elbow starts elsewhere.
    bool add_road_along(const Road& path, int region);
    /// Turns each wall that touches no floor into `none`. Floor carved later gets its wall back.
    void trim_walls();

    // Raw verbs: they keep the rim and the kept-out cells, and leave the looks to the caller.

    /// False, with nothing carved, unless `can_carve(area)`.
    // Templates, so that two numbers in braces mean a Point.
    template <class = void>
    bool carve(Rect area, Tile tile = Tile::room_floor) {
        return carve_area(area, tile);
    }
    bool carve(Point cell, Tile tile = Tile::room_floor) {
        return carve(detail::rect_at(cell), tile);
    }
    /// Makes road of a 4-connected chain of carvable cells, keeping the floor that it crosses, and
    /// mends any pinch that this makes.
    void carve_path(const Point* cells, std::size_t count);
    /// A room with no regard for what it touches. False unless `can_carve(bounds)`.
    bool stamp_room(Rect bounds);
    /// A road through whatever lies on its way, ends included. False unless it can all be carved.
    bool stamp_road(const Road& road);
    /// Turns a walkable cell into a door.
    void add_door(Point cell);
    /// Opens a cell of the rim as road: the way into a neighbouring chunk.
    void open_gate(Point cell);
    /// Turns a cell back into wall.
    void fill(Point cell);
    /// All wall again, with the same cells kept out.
    void fill_all();
    /// The tiles themselves, for policies that write whole rows. The caller keeps the rim and the
    /// kept-out cells. Ask again after each call to a clean verb or about regions.
    [[nodiscard]] GridView<Tile> edit_tiles();
    /// No later verb carves or fills these cells.
    void keep_out(Rect area);

    /// Notes a room or a road that raw verbs made. Road policies head for rooms.
    void record_room(const Room& room);
    void record_road(const Road& road);
    void add_meet_point(Point cell);
    /// Drops the notes of rooms or roads that raw verbs filled in.
    template <class Test>
    void forget_rooms(const Test& is_gone) {
        note_forgotten_rooms(erase_if(rooms_, is_gone));
    }
    template <class Test>
    void forget_roads(const Test& is_gone) {
        erase_if(roads_, is_gone);
    }

    /// Inside the rim, with no cell kept out.
    template <class = void>
    [[nodiscard]] bool can_carve(Rect area) const {
        return can_carve_area(area);
    }
    [[nodiscard]] bool can_carve(Point cell) const;
    [[nodiscard]] bool is_kept_out(Point cell) const;
    [[nodiscard]] bool has_keep_out() const;
    [[nodiscard]] std::int64_t kept_out_cells() const;
    /// Whether no cell of `area` is walkable.
    [[nodiscard]] bool is_solid(Rect area) const;
    /// Whether the floor is exactly the bounds of `rooms()`, with no cell kept out.
    [[nodiscard]] bool is_plain_rooms() const;

    // Regions: sets of 4-connected walkable cells. While steps run, the first question after a raw
    // verb mends every pinch. In play, a question changes nothing.

    [[nodiscard]] int region_count();
    /// One more than the highest number that `region_at` returns.
    [[nodiscard]] int region_limit();
    /// A number from 0 that holds until the next verb, or -1 for a cell that is not walkable.
    [[nodiscard]] int region_at(Point cell);

    /// One default-made `T` that lives as long as this Dungeon, for a policy's working memory.
    /// It still holds whatever its last user left.
    template <class T>
    T& scratch() {
        return scratch_.get<T>();
    }
    /// Makes space for this many more rooms and a road for each, so that other seeds fit too.
    void reserve_rooms(int count);
    void reserve_roads(int total);
    void reserve_meet_points(int count);
    void reserve_markers(int count);
    /// Hints that verbs will soon work at this cell. It pays off on maps larger than the cache.
    void prefetch(Point cell) const;

private:
    friend detail::DungeonAccess;

    detail::Workshop& workshop();
    void catch_up();
    bool add_room_at(int x, int y, int width, int height, Fit fit);
    bool carve_area(Rect area, Tile tile);
    [[nodiscard]] bool can_carve_area(Rect area) const;
    void note_forgotten_rooms(std::size_t count);

    template <class T, class Test>
    static std::size_t erase_if(std::vector<T>& items, const Test& is_gone) {
        const std::size_t before = items.size();
        std::size_t kept = 0;
        for (const T& item : items) {
            if (!is_gone(item)) items[kept++] = item;
        }
        items.resize(kept);
        return before - kept;
    }

    detail::Hidden<detail::Workshop> workshop_;
    detail::Scratch scratch_;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "dungeon.ipp"
#endif
