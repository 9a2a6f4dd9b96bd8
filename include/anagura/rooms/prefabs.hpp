#pragma once

#include <cstdint>
#include <string>

#include "../connect.hpp"
#include "../detail/clearing.hpp"
#include "../detail/places.hpp"
#include "../step.hpp"
#include "drawing.hpp"

namespace anagura {
namespace detail {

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

/// Entrances stay wall, and are the only cells that later steps may carve. So a road can come in
/// nowhere else, and an entrance that no road uses leaves no trace.
inline void stamp_drawing(Dungeon& dungeon, const Drawing& drawing, Pose pose, Point corner) {
    const Rect bounds = rect_at(corner, pose.of(drawing.size()));
    Point anchor{-max_side, -max_side};
    drawing.for_each_cell([&](Point drawn) {
        const char glyph = drawing[drawn];
        if (glyph == Drawing::outside || glyph == Drawing::entrance) return;
        const Point cell = corner + pose.of(drawn, drawing.size());
        if (glyph == '+') dungeon.carve(cell, Tile::door);
        if (Drawing::is_floor(glyph)) {
            dungeon.carve(cell);
            if (manhattan(cell, bounds.centre()) < manhattan(anchor, bounds.centre()))
                anchor = cell;
        }
        if (glyph == '<' || glyph == '>') {
            dungeon.add_marker({glyph == '<' ? MarkerKind::start : MarkerKind::exit, cell, 0});
        } else if (Drawing::is_marker(glyph)) {
            dungeon.add_marker({MarkerKind::spawn, cell, glyph == '*' ? 0 : glyph - '0'});
        }
        dungeon.keep_out({cell.x, cell.y, 1, 1});
    });
    dungeon.record_room({bounds.grown(-1), anchor});
}

}  // namespace detail

/// Rooms drawn in ASCII. Later steps leave them intact and enter only by their entrances.
/// Follow it with a road policy, unless the floor is connected already: then it stays so.
struct Prefabs {
    std::string drawings{};  ///< One or more, with a blank line between.
    Range count{};           ///< Left alone: each drawing once.
    int chance = 100;        ///< Percent that each copy appears. At 100 it is required.
    bool turn = false;
    bool mirror = false;

    static constexpr const char* name = "prefabs";
    static constexpr Order order{Stage::rooms, Stage::rooms};

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"drawings", {}, "Rooms in ASCII, with a blank line between them."},
              self.drawings);
        visit(Setting{"count",
                      {0, 10'000},
                      "Copies in all, shared evenly among the drawings. Left alone, one of each."},
              self.count);
        visit(Setting{"chance", {0, 100}, "Percent that each copy appears. 100 makes it required."},
              self.chance);
        visit(Setting{"turn", {}, "A copy may be turned by quarters."}, self.turn);
        visit(Setting{"mirror", {}, "A copy may be mirrored left to right."}, self.mirror);
    }

    [[nodiscard]] Result validate(Size size) const {
        Census census;
        return take_census(size, census);
    }

    Result operator()(Dungeon& dungeon, Rng& rng) const {
        Census census;
        if (Result result = take_census(dungeon.size(), census); !result) return result;
        const Range copies = count.or_else(census.drawings);
        dungeon.reserve_rooms(8 * copies.hi);
        dungeon.reserve_markers(copies.hi * census.most_markers);
        const bool was_connected = dungeon.region_count() == 1;

        int copies_left = rng.in(copies);
        int drawings_left = census.drawings;
        Result result = detail::for_each_drawing(drawings, [&](const detail::Drawing& drawing) {
            const bool takes_spare = rng.below(drawings_left) < copies_left % drawings_left;
            const int share = copies_left / drawings_left-- + static_cast<int>(takes_spare);
            copies_left -= share;
            return place_copies(dungeon, drawing, share, rng);
        });
        return result && was_connected ? connect_all(dungeon) : result;
    }

private:
    struct Census {
        int drawings = 0;
        int most_markers = 0;
    };

    /// A prefab has a cell of rock all round it, inside the rim, for roads to reach any entrance.
    static constexpr int margin = 4;

    Result take_census(Size map, Census& census) const {
        std::int64_t least_area = max_cells;
        Result result = detail::for_each_drawing(drawings, [&](const detail::Drawing& drawing) {
            int markers = 0;
            drawing.for_each_cell([&](Point cell) {
                markers += static_cast<int>(detail::Drawing::is_marker(drawing[cell]));
            });
            census = {census.drawings + 1, detail::greater(census.most_markers, markers)};
            const Size size = drawing.size();
            least_area = detail::lesser(least_area, size.area());
            const Rect space{0, 0, map.width - margin, map.height - margin};
            if (space.encloses({0, 0, size.width, size.height}) ||
                (turn && space.encloses({0, 0, size.height, size.width}))) {
                return Result{};
            }
            return Result::failure(Error::does_not_fit, "drawings",
                                   "line {}: this drawing needs a map of {}x{}, not {}x{}",
                                   drawing.line(), size.width + margin, size.height + margin,
                                   map.width, map.height);
        });
        const int least = count.or_else(census.drawings).lo;
        if (!result || chance < 100 || least * least_area <= map.area()) return result;
        return Result::failure(Error::does_not_fit, count.given() ? "count" : "drawings",
                               "{} prefabs do not fit a {}x{} map", least, map.width, map.height);
    }

    Result place_copies(Dungeon& dungeon, const detail::Drawing& drawing, int copies,
                        Rng& rng) const {
        for (int copy = 0; copy < copies; ++copy) {
            if (!rng.chance(chance)) continue;
            if (!place(dungeon, drawing, rng)) {
                if (chance < 100) break;
                return Result::failure(Error::unlucky, count.given() ? "count" : "drawings",
                                       "the drawing on line {} found no place", drawing.line());
            }
        }
        return {};
    }

    /// Takes roomy rock if there is any, then tight rock, and last of all clears floor away.
    bool place(Dungeon& dungeon, const detail::Drawing& drawing, Rng& rng) const {
        detail::Pose pose;
        pose.quarter_turns = turn ? rng.below(4) : 0;
        pose.mirrored = mirror && rng.chance(50);
        for (const auto& [rock, clears] : {std::pair{2, false}, {1, false}, {1, true}}) {
            for (int poses = turn ? 2 : 1; poses > 0; --poses) {
                if (place_posed(dungeon, drawing, pose, rock, clears, rng)) return true;
                if (turn) pose.quarter_turns = (pose.quarter_turns + 1) % 4;
            }
        }
        return false;
    }

    static bool place_posed(Dungeon& dungeon, const detail::Drawing& drawing, detail::Pose pose,
                            int rock, bool clears, Rng& rng) {
        const Size size = pose.of(drawing.size());
        const Rect corners = detail::corners_in(dungeon.interior().grown(-rock), size);
        return detail::try_places(corners, rng, [&](Point corner) {
            const Rect plot = detail::rect_at(corner, size).grown(rock);
            if (!(clears || dungeon.is_solid(plot)) || !dungeon.can_carve(plot)) return false;
            if (clears) detail::clear_area(dungeon, plot);
            detail::stamp_drawing(dungeon, drawing, pose, corner);
            return true;
        });
    }
};

}  // namespace anagura
