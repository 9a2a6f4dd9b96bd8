#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "build/connectivity.hpp"
#include "build/open_road.hpp"
#include "build/open_room.hpp"
#include "core/assert.hpp"
#include "core/geometry.hpp"
#include "core/grid.hpp"
#include "core/scratch.hpp"
#include "core/tile.hpp"
#include "floor/features.hpp"

namespace anagura {

namespace detail {
class Attempt;
}

/// A floor, and the verbs that policies carve it with. Keep it between floors: it reuses its
/// memory. Any number of threads may call the const members at once.
class Dungeon {
public:
    static constexpr int last_attempt = 99;

    [[nodiscard]] const Grid<Tile>& tiles() const { return terrain_.ground.tiles; }
    [[nodiscard]] Size size() const { return tiles().size(); }
    /// True before the first `generate` and after a failed one.
    [[nodiscard]] bool empty() const { return tiles().empty(); }
    /// How often `generate` has started this floor over, or `last_attempt` when it will not again.
    /// A step can ask for less as it rises.
    [[nodiscard]] int attempt() const { return attempt_; }
    /// Everything but the rim.
    [[nodiscard]] Rect interior() const { return terrain_.ground.interior(); }
    /// `none` outside the map.
    [[nodiscard]] Tile tile_at(Point cell) const { return terrain_.ground.tile_at(cell); }
    [[nodiscard]] bool is_walkable(Point cell) const { return terrain_.ground.is_open(cell); }

    [[nodiscard]] const std::vector<Room>& rooms() const { return rooms_; }
    [[nodiscard]] const std::vector<Road>& roads() const { return roads_; }
    [[nodiscard]] const std::vector<Point>& meet_points() const { return meet_points_; }
    [[nodiscard]] const std::vector<Marker>& markers() const { return markers_; }

    /// The first marker of a kind, or null.
    [[nodiscard]] const Marker* find_marker(MarkerKind kind) const {
        for (const Marker& marker : markers_) {
            if (marker.kind == kind) return &marker;
        }
        return nullptr;
    }

    /// All wall, at a new size.
    void reset(Size size, int attempt = last_attempt) {
        attempt_ = attempt;
        rooms_promised_ = markers_promised_ = 0;
        clear_features();
        terrain_.reset(size);
    }
    void clear() {
        clear_features();
        terrain_.clear();
    }
    /// All wall again, with the same cells kept out.
    void fill_all() {
        clear_features();
        terrain_.fill_all();
    }

    // Clean verbs: each does all of its job or nothing, and never makes a flaw.

    /// Stamps a rectangular room. False if it leaves the interior, covers a cell that is kept out,
    /// touches a road, touches floor by a corner alone, or breaks `fit`.
    ANAGURA_DETAIL_INLINE bool add_room(Rect bounds, Fit fit = {}) {
        return add_room_at(bounds.x, bounds.y, bounds.width, bounds.height, fit);
    }

    /// The same for the cells of `room.bounds` that `covers(Point)` accepts, which must be
    /// 4-connected, have no pinch and include the anchor.
    template <class Covers>
    bool add_room(Room room, Covers&& covers, Fit fit) {
        if (!detail::open_shape(terrain_, room.bounds, covers, fit)) return false;
        record_room(room);
        return true;
    }

    /// Whether the road starts and ends on floor and has only carvable rock between, with no floor
    /// beside it.
    [[nodiscard]] bool can_add_road(const Road& road) const {
        return detail::is_clean(terrain_.ground, road);
    }

    bool add_road(const Road& road) {
        if (!can_add_road(road)) return false;
        detail::open_road(terrain_, road);
        record_road(road);
        return true;
    }

    /// Follows an elbow that starts in `region`, and digs the one stretch of rock that ends at
    /// another region. False if that stretch is not clean, or the elbow starts elsewhere.
    ANAGURA_DETAIL_INLINE bool add_road_along(const Road& path, int region) {
        Road stretch;
        if (!detail::open_crossing(terrain_, path, region, stretch)) return false;
        record_road(stretch);
        return true;
    }

    /// Turns each wall that touches no floor into `none`. Floor carved later gets its wall back.
    void trim_walls() { terrain_.ground.trim_walls(); }

    /// Turns a walkable cell into a door.
    void add_door(Point cell) {
        ANAGURA_ASSERT(is_walkable(cell), "a door needs a walkable cell");
        terrain_.ground.holds(detail::Content::roads);
        terrain_.ground.tiles[cell] = Tile::door;
    }

    void add_marker(const Marker& marker) {
        ANAGURA_ASSERT(tiles().contains(marker.at), "the marker is outside the map");
        markers_.push_back(marker);
    }
    void add_meet_point(Point cell) { meet_points_.push_back(cell); }

    // Raw verbs: they keep the rim and the kept-out cells, and leave the looks to the caller.

    /// False, with nothing carved, unless `can_carve(area)`.
    // Templates, so that two numbers in braces mean a Point.
    template <class = void>
    bool carve(Rect area, Tile tile = Tile::room_floor) {
        ANAGURA_ASSERT(anagura::is_walkable(tile), "carve takes a walkable tile");
        terrain_.ground.holds(tile == Tile::room_floor ? detail::Content::room_floor
                                                       : detail::Content::roads);
        return stamp(area, tile);
    }
    bool carve(Point cell, Tile tile = Tile::room_floor) {
        return carve(Rect{cell.x, cell.y, 1, 1}, tile);
    }
    /// A room with no regard for what it touches. False unless `can_carve(bounds)`.
    bool stamp_room(Rect bounds) {
        if (!stamp(bounds, Tile::room_floor)) return false;
        record_room({bounds, bounds.centre()});
        return true;
    }
    /// A road through whatever lies on its way, ends included. False unless it can all be carved.
    ANAGURA_DETAIL_INLINE bool stamp_road(const Road& road) {
        if (!detail::pave_road(terrain_.ground, road)) return false;
        terrain_.outdate();
        record_road(road);
        return true;
    }
    /// Opens a cell of the rim as road: the way into a neighbouring chunk.
    void open_gate(Point cell) { terrain_.open_gate(cell); }
    /// Makes road of a 4-connected chain of carvable cells, keeping the floor that it crosses, and
    /// mends any pinch that this makes.
    void carve_path(const Point* cells, std::size_t count) { terrain_.open_path(cells, count); }
    /// Turns a cell back into wall.
    void fill(Point cell) {
        if (!can_carve(cell)) return;
        terrain_.ground.holds(detail::Content::room_floor);
        terrain_.ground.tiles[cell] = Tile::wall;
        terrain_.outdate();
    }
    /// The tiles themselves, for policies that write whole rows. The caller keeps the rim and the
    /// kept-out cells. Ask again after each call to a clean verb or about regions.
    [[nodiscard]] GridView<Tile> edit_tiles() {
        terrain_.outdate();
        return terrain_.ground.edit();
    }

    /// Notes a room or a road that raw verbs made. Road policies head for rooms.
    ANAGURA_DETAIL_INLINE void record_room(const Room& room) {
        ANAGURA_ASSERT(
            terrain_.ground.bounds().encloses(room.bounds) && room.bounds.contains(room.anchor),
            "a room must lie on the map, and hold its anchor");
        rooms_.emplace_back() = room;
    }
    ANAGURA_DETAIL_INLINE void record_road(const Road& road) { roads_.emplace_back() = road; }

    /// Drops the notes of rooms or roads that raw verbs filled in.
    template <class Test>
    void forget_rooms(const Test& is_gone) {
        terrain_.ground.holds(detail::Content::room_floor);
        erase_if(rooms_, is_gone);
    }
    template <class Test>
    void forget_roads(const Test& is_gone) {
        erase_if(roads_, is_gone);
    }

    /// No later verb carves or fills these cells.
    void keep_out(Rect area) { terrain_.ground.keep_out(area); }
    [[nodiscard]] bool has_keep_out() const { return !terrain_.ground.kept_out().empty(); }
    [[nodiscard]] std::int64_t kept_out_cells() const { return terrain_.ground.kept_out().count(); }
    [[nodiscard]] bool is_kept_out(Point cell) const {
        return has_keep_out() && tiles().contains(cell) && terrain_.ground.kept_out()[cell];
    }
    /// Inside the rim, with no cell kept out.
    template <class = void>
    [[nodiscard]] bool can_carve(Rect area) const {
        return terrain_.ground.can_carve(area);
    }
    [[nodiscard]] bool can_carve(Point cell) const { return terrain_.ground.can_carve(cell); }
    /// Whether the floor is exactly the bounds of `rooms()`, with no cell kept out.
    [[nodiscard]] bool is_plain_rooms() const {
        return terrain_.ground.content() == detail::Content::plain_rooms && !has_keep_out();
    }
    /// Whether no cell of `area` is walkable.
    [[nodiscard]] bool is_solid(Rect area) const { return terrain_.ground.is_solid(area); }

    // Regions: sets of 4-connected walkable cells. Clean verbs keep them up to date. After a raw
    // verb, the next question mends every pinch and reads them from the tiles again.

    [[nodiscard]] int region_count() { return terrain_.regions().sets.count(); }
    /// One more than the highest number that `region_at` returns.
    [[nodiscard]] int region_limit() { return terrain_.regions().sets.ids(); }
    /// A number from 0 that holds until the next verb, or -1 for a cell that is not walkable.
    [[nodiscard]] ANAGURA_DETAIL_INLINE int region_at(Point cell) {
        detail::Regions& regions = terrain_.regions();
        return is_walkable(cell) ? regions.at(cell) : -1;
    }

    /// Makes space for this many more rooms and a road for each, so that other seeds fit too.
    void reserve_rooms(int count) {
        const std::size_t total = promise(rooms_promised_, rooms_.size(), count);
        rooms_.reserve(total);
        roads_.reserve(total);
        terrain_.last_regions().sets.reserve(static_cast<int>(total));
    }
    void reserve_roads(int total) { roads_.reserve(detail::to_size(total)); }
    void reserve_meet_points(int count) { meet_points_.reserve(detail::to_size(count)); }
    void reserve_markers(int count) {
        markers_.reserve(promise(markers_promised_, markers_.size(), count));
    }

    /// Hints that verbs will soon work at this cell. It pays off on maps larger than the cache.
    ANAGURA_DETAIL_INLINE void prefetch(Point cell) const { terrain_.prefetch(cell); }

    /// One default-made `T` that lives as long as this Dungeon, for a policy's working memory.
    /// It still holds whatever its last user left.
    template <class T>
    T& scratch() {
        return scratch_.get<T>();
    }

private:
    friend class detail::Attempt;

    // Takes numbers, since GCC moves a Rect argument through memory in a way that stalls the CPU.
    bool add_room_at(int x, int y, int width, int height, Fit fit) {
        const Rect bounds{x, y, width, height};
        if (!detail::open_room(terrain_, bounds, fit)) return false;
        record_room({bounds, bounds.centre()});
        return true;
    }

    ANAGURA_DETAIL_INLINE bool stamp(Rect area, Tile tile) {
        if (!terrain_.ground.can_carve(area)) return false;
        terrain_.ground.write(area, tile);
        terrain_.outdate();
        return true;
    }

    /// Adds up what steps reserved, since what they used differs from seed to seed.
    static std::size_t promise(std::size_t& total, std::size_t used, int count) {
        return total = detail::greater(total, used) + detail::to_size(count);
    }

    template <class T, class Test>
    static void erase_if(std::vector<T>& items, const Test& is_gone) {
        std::size_t kept = 0;
        for (const T& item : items) {
            if (!is_gone(item)) items[kept++] = item;
        }
        items.resize(kept);
    }

    void clear_features() {
        rooms_.clear();
        roads_.clear();
        meet_points_.clear();
        markers_.clear();
    }

    detail::Terrain terrain_;
    std::vector<Room> rooms_;
    std::vector<Road> roads_;
    std::vector<Point> meet_points_;
    std::vector<Marker> markers_;
    detail::Scratch scratch_;
    std::size_t rooms_promised_ = 0;
    std::size_t markers_promised_ = 0;
    int attempt_ = last_attempt;
};

}  // namespace anagura
