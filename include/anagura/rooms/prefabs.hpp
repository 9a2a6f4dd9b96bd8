#pragma once

#include <cstdint>
#include <string>

#include "../build/connect.hpp"
#include "../build/step.hpp"
#include "drawing.hpp"
#include "prefab_placer.hpp"

namespace anagura {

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
        census.starts = static_cast<int>(dungeon.find_marker(MarkerKind::start) != nullptr);
        census.exits = static_cast<int>(dungeon.find_marker(MarkerKind::exit) != nullptr);
        if (Result result = take_census(dungeon.size(), census); !result) return result;
        const Range copies = count.or_else(census.drawings);
        dungeon.reserve_rooms(8 * copies.hi);
        dungeon.reserve_markers(copies.hi * census.most_markers);
        const bool was_connected = dungeon.region_count() == 1;

        auto& placer = dungeon.scratch<detail::PrefabPlacer>();
        placer.start(dungeon.size(), copies.hi);
        int copies_left = rng.in(copies);
        int drawings_left = census.drawings;
        Result result = detail::for_each_drawing(drawings, [&](const detail::Drawing& drawing) {
            const bool takes_spare = rng.below(drawings_left) < copies_left % drawings_left;
            const int share = copies_left / drawings_left-- + static_cast<int>(takes_spare);
            copies_left -= share;
            return place_copies(dungeon, placer, drawing, share, rng);
        });
        placer.finish(dungeon);
        detail::reserve_for_searches(dungeon);
        return result && was_connected ? connect_all(dungeon) : result;
    }

private:
    /// What the drawings hold, found by reading and checking them all.
    struct Census {
        int drawings = 0;
        int most_markers = 0;
        std::int64_t least_area = max_cells;
        int starts = 0;  ///< The most that the floor could have.
        int exits = 0;
    };

    Result take_census(Size map, Census& census) const {
        const Census before = census;
        const int copies_of_each =
            count.given() ? detail::divide_up(count.hi, detail::count_drawings(drawings)) : 1;
        Result result = detail::for_each_drawing(drawings, [&](const detail::Drawing& drawing) {
            ++census.drawings;
            census.least_area = detail::lesser(census.least_area, drawing.size().area());
            if (count.hi == 1) {
                // Just one of the drawings appears, so each may hold the stairs.
                census.starts = before.starts;
                census.exits = before.exits;
            }
            Result markers = count_markers(drawing, copies_of_each, census);
            return markers ? check_fit(drawing, map) : markers;
        });
        const int least = count.or_else(census.drawings).lo;
        if (!result || chance < 100 || least * census.least_area <= map.area()) return result;
        return Result::failure(Error::does_not_fit, count.given() ? "count" : "drawings",
                               "{} prefabs do not fit a {}x{} map", least, map.width, map.height);
    }

    static Result count_markers(const detail::Drawing& drawing, int copies, Census& census) {
        int markers = 0;
        Result result = drawing.first_fault([&](Point cell) -> const char* {
            const char glyph = drawing[cell];
            markers += static_cast<int>(detail::Drawing::is_marker(glyph));
            if (glyph != '<' && glyph != '>') return nullptr;
            int& stairs = glyph == '<' ? census.starts : census.exits;
            stairs += copies;
            return stairs > 1 ? "line {}, column {}: a floor has one start and one exit, and this "
                                "could make a second"
                              : nullptr;
        });
        census.most_markers = detail::greater(census.most_markers, markers);
        return result;
    }

    Result check_fit(const detail::Drawing& drawing, Size map) const {
        constexpr int margin = 4;  // The rim, and a cell of rock for roads, on both sides.
        const Size size = drawing.size();
        const Rect space{0, 0, map.width - margin, map.height - margin};
        if (space.encloses({0, 0, size.width, size.height})) return {};
        if (turn && space.encloses({0, 0, size.height, size.width})) return {};
        return Result::failure(Error::does_not_fit, "drawings",
                               "the drawing on line {} needs a map of {}x{}, not {}x{}",
                               drawing.line(), size.width + margin, size.height + margin, map.width,
                               map.height);
    }

    Result place_copies(Dungeon& dungeon, detail::PrefabPlacer& placer,
                        const detail::Drawing& drawing, int copies, Rng& rng) const {
        using Site = detail::PrefabPlacer::Site;
        const auto place_one = [&](Site site) {
            const int turns = turn ? rng.below(4) : 0;
            const bool mirrored = mirror && rng.chance(50);
            return placer.place(dungeon, drawing, {turns, mirrored}, site, rng) ||
                   (turn && placer.place(dungeon, drawing, {turns ^ 1, mirrored}, site, rng));
        };
        int owed = 0;
        for (int copy = 0; copy < copies; ++copy) owed += static_cast<int>(rng.chance(chance));
        for (const Site site : {Site::roomy_rock, Site::tight_rock, Site::over_floor}) {
            while (owed > 0 && place_one(site)) --owed;
        }
        if (owed == 0 || chance < 100) return {};
        return Result::failure(Error::unlucky, count.given() ? "count" : "drawings",
                               "the drawing on line {} found no place", drawing.line());
    }
};

}  // namespace anagura
