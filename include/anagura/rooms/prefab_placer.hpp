#pragma once

#include <cstdint>

#include "../build/places.hpp"
#include "../core/random.hpp"
#include "../dungeon.hpp"
#include "clearing.hpp"
#include "drawing.hpp"

namespace anagura::detail {

/// One of the eight ways that a drawing can lie.
struct Pose {
    int quarter_turns = 0;
    bool mirrored = false;

    [[nodiscard]] constexpr Size of(Size size) const {
        return quarter_turns % 2 == 0 ? size : Size{size.height, size.width};
    }
    [[nodiscard]] constexpr Point of(Point cell, Size size) const {
        if (mirrored) cell.x = size.width - 1 - cell.x;
        for (int turn = 0; turn < quarter_turns; ++turn) {
            cell = {size.height - 1 - cell.y, cell.x};
            size = {size.height, size.width};
        }
        return cell;
    }
};

/// Finds places for drawings, and stamps them.
class PrefabPlacer {
public:
    /// Where a prefab goes, best first. Each leaves rock all round, for roads to reach any
    /// entrance.
    enum class PlotKind : std::uint8_t { roomy_rock, tight_rock, over_floor };

    void start(Size size, int most_copies) {
        clearing_.start(size);
        placed_.clear();
        placed_.reserve(to_size(most_copies));
    }

    bool place(Dungeon& dungeon, const Drawing& drawing, Pose pose, PlotKind plot_kind, Rng& rng) {
        const int rock = plot_kind == PlotKind::roomy_rock ? 2 : 1;
        const Size size = pose.of(drawing.size());
        return try_places(
            corners_in(dungeon.interior().grown(-rock), size), rng, [&](Point corner) {
                const Rect plot = rect_at(corner, size).grown(rock);
                const bool is_rock = dungeon.is_solid(plot);
                if ((!is_rock && plot_kind != PlotKind::over_floor) || !dungeon.can_carve(plot))
                    return false;
                if (!is_rock) clearing_.clear(dungeon, plot);
                stamp(dungeon, drawing, pose, corner);
                return true;
            });
    }

    void finish(Dungeon& dungeon) {
        clearing_.finish(dungeon);
        for (const Room& room : placed_) dungeon.record_room(room);
    }

private:
    // Entrances stay wall, and are the only cells that later steps may carve. So a road can come in
    // nowhere else, and an entrance that no road uses leaves no trace.
    void stamp(Dungeon& dungeon, const Drawing& drawing, Pose pose, Point corner) {
        Room room{rect_at(corner, pose.of(drawing.size())).grown(-1), {-max_side, -max_side}};
        const Point middle = room.bounds.centre();
        drawing.for_each_cell([&](Point drawn) {
            const char glyph = drawing[drawn];
            if (glyph == Drawing::outside || glyph == Drawing::entrance) return;
            const Point cell = corner + pose.of(drawn, drawing.size());
            if (glyph == '+') dungeon.carve(cell, Tile::door);
            if (Drawing::is_floor(glyph)) {
                dungeon.carve(cell);
                if (manhattan(cell, middle) < manhattan(room.anchor, middle)) room.anchor = cell;
            }
            if (Drawing::is_marker(glyph)) dungeon.add_marker(marker_of(glyph, cell));
            dungeon.keep_out({cell.x, cell.y, 1, 1});
        });
        placed_.push_back(room);
    }

    static Marker marker_of(char glyph, Point cell) {
        if (glyph == '<') return {MarkerKind::start, cell, 0};
        if (glyph == '>') return {MarkerKind::exit, cell, 0};
        return {MarkerKind::spawn, cell, glyph == '*' ? 0 : glyph - '0'};
    }

    Clearing clearing_;
    Buffer<Room> placed_;
};

}  // namespace anagura::detail
