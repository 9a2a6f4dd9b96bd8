#pragma once

#include <cstdint>

#include "../build/connect.hpp"
#include "../build/mask.hpp"
#include "../core/linkage.hpp"
#include "drawing_reader.hpp"
#include "prefab_placer.hpp"

namespace anagura {
namespace detail::prefabs {

/// What the drawings hold, found by reading and checking them all.
struct Census {
    int drawings = 0;
    int most_markers = 0;
    std::int64_t least_area = max_cells;
    int starts = 0;  ///< The most that the floor could have.
    int exits = 0;
};

inline Result count_markers(const Drawing& drawing, int copies, Census& census) {
    int markers = 0;
    Result result = drawing.first_fault([&](Point cell) -> const char* {
        const char glyph = drawing[cell];
        markers += static_cast<int>(Drawing::is_marker(glyph));
        if (glyph != '<' && glyph != '>') return nullptr;
        int& stairs = glyph == '<' ? census.starts : census.exits;
        stairs += copies;
        return stairs > 1 ? "line {}, column {}: a floor has one start and one exit, and this "
                            "could make a second"
                          : nullptr;
    });
    census.most_markers = greater(census.most_markers, markers);
    return result;
}

inline Result check_fit(const Prefabs& rules, const Drawing& drawing, Size map) {
    constexpr int margin = 4;  // The rim, and a cell of rock for roads, on both sides.
    const Size size = drawing.size();
    const Rect space{0, 0, map.width - margin, map.height - margin};
    if (space.encloses({0, 0, size.width, size.height})) return {};
    if (rules.turn && space.encloses({0, 0, size.height, size.width})) return {};
    return Result::failure(Error::does_not_fit, "drawings",
                           "the drawing on line {} needs a map of {}x{}, not {}x{}", drawing.line(),
                           size.width + margin, size.height + margin, map.width, map.height);
}

inline Result take_census(const Prefabs& rules, Size map, Census& census) {
    const Census before = census;
    const int copies_of_each =
        rules.count.given() ? divide_up(rules.count.hi, count_drawings(rules.drawings)) : 1;
    Result result = for_each_drawing(rules.drawings, [&](const Drawing& drawing) {
        ++census.drawings;
        census.least_area = lesser(census.least_area, drawing.size().area());
        if (rules.count.hi == 1) {
            // Just one of the drawings appears, so each may hold the stairs.
            census.starts = before.starts;
            census.exits = before.exits;
        }
        Result markers = count_markers(drawing, copies_of_each, census);
        return markers ? check_fit(rules, drawing, map) : markers;
    });
    const int least = rules.count.or_else(census.drawings).lo;
    if (!result || rules.chance < 100 || least * census.least_area <= map.area()) return result;
    return Result::failure(Error::does_not_fit, rules.count.given() ? "count" : "drawings",
                           "{} prefabs do not fit a {}x{} map", least, map.width, map.height);
}

inline Result place_copies(const Prefabs& rules, Dungeon& dungeon, PrefabPlacer& placer,
                           const Drawing& drawing, int copies, Rng& rng) {
    using PlotKind = PrefabPlacer::PlotKind;
    const auto place_one = [&](PlotKind plot_kind) {
        const int turns = rules.turn ? rng.below(4) : 0;
        const bool mirrored = rules.mirror && rng.chance(50);
        return placer.place(dungeon, drawing, {turns, mirrored}, plot_kind, rng) ||
               (rules.turn &&
                placer.place(dungeon, drawing, {turns ^ 1, mirrored}, plot_kind, rng));
    };
    int owed = 0;
    for (int copy = 0; copy < copies; ++copy) owed += static_cast<int>(rng.chance(rules.chance));
    for (const PlotKind plot_kind :
         {PlotKind::roomy_rock, PlotKind::tight_rock, PlotKind::over_floor}) {
        while (owed > 0 && place_one(plot_kind)) --owed;
    }
    if (owed == 0 || rules.chance < 100) return {};
    const Size plot = rect_at({}, drawing.size()).grown(1).size();
    const bool is_required =
        !rules.count.given() || rules.count.lo >= count_drawings(rules.drawings);
    if (is_required && mask_rules_out(dungeon, plot, 1) &&
        (!rules.turn || mask_rules_out(dungeon, {plot.height, plot.width}, 1))) {
        return Result::failure(Error::does_not_fit, "drawings",
                               "the mask leaves no space for the drawing on line {}",
                               drawing.line());
    }
    return Result::failure(Error::unlucky, rules.count.given() ? "count" : "drawings",
                           "the drawing on line {} found no place", drawing.line());
}

}  // namespace detail::prefabs

ANAGURA_DETAIL_BODY Result Prefabs::validate(Size size) const {
    using namespace detail::prefabs;
    Census census;
    return take_census(*this, size, census);
}

ANAGURA_DETAIL_BODY Result Prefabs::operator()(Dungeon& dungeon, Rng& rng) const {
    using namespace detail::prefabs;
    Census census;
    census.starts = static_cast<int>(dungeon.find_marker(MarkerKind::start) != nullptr);
    census.exits = static_cast<int>(dungeon.find_marker(MarkerKind::exit) != nullptr);
    if (Result result = take_census(*this, dungeon.size(), census); !result) return result;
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
        return place_copies(*this, dungeon, placer, drawing, share, rng);
    });
    placer.finish(dungeon);
    detail::reserve_for_searches(dungeon);
    return result && was_connected ? connect_all(dungeon) : result;
}

ANAGURA_DETAIL_BODY Result validate_drawings(std::string_view text) {
    return detail::for_each_drawing(text, [](const detail::Drawing&) { return Result{}; });
}

}  // namespace anagura
