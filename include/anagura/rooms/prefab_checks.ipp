#pragma once

// What the settings of Prefabs rule out on every seed.

#include "drawing_set.hpp"

namespace anagura::detail::prefabs {

/// The most starts and exits that the floor could have.
struct StairCount {
    int starts = 0;
    int exits = 0;
};

inline Range copies_of(const Prefabs& rules, const DrawingSet& set) {
    return rules.count.or_else(set.totals().can_appear);
}

inline int most_copies_of(const Prefabs& rules, const DrawingSet& set, const Drawing& drawing) {
    if (!drawing.can_appear()) return 0;
    if (!rules.count.given()) return 1;
    return set.totals().by_lots ? lesser(rules.count.hi, drawing.most)
                                : divide_up(rules.count.hi, set.drawings().size());
}

/// Blames the first stairs of a drawing that are too many.
inline Result second_stairs(const DrawingSet& set, const Drawing& drawing, int copies,
                            StairCount count) {
    Result result;
    for_each_cell(drawing.drawn, [&](Point at) {
        const DrawnCell cell = set.cell(drawing, at);
        if (!result || !cell.is_stairs()) return;
        int& stairs = cell.kind == DrawnCell::Kind::start ? count.starts : count.exits;
        stairs += copies;
        if (stairs <= 1) return;
        const TextPlace place{"drawings", drawing.line + to_size(at.y - drawing.drawn.y),
                              drawing.column + to_size(at.x - drawing.drawn.x)};
        result = place.fault("a floor has one start and one exit, and this could make a second");
    });
    return result;
}

inline Result check_stairs(const Prefabs& rules, const DrawingSet& set, StairCount count) {
    if (!set.totals().has_stairs) return {};
    for (const Drawing& drawing : set.drawings()) {
        const int copies = most_copies_of(rules, set, drawing);
        const StairCount after{count.starts + copies * drawing.starts,
                               count.exits + copies * drawing.exits};
        if (after.starts > 1 || after.exits > 1) return second_stairs(set, drawing, copies, count);
        // Where just one of the drawings appears, each may hold the stairs.
        if (rules.count.hi != 1) count = after;
    }
    return {};
}

inline Result check_fit(const Prefabs& rules, const DrawingSet& set, Size map) {
    constexpr int margin = 4;  // The rim, and a cell of rock for roads, on both sides.
    const Rect space{0, 0, map.width - margin, map.height - margin};
    if (space.encloses(rect_at({}, set.totals().largest))) return {};
    for (const Drawing& drawing : set.drawings()) {
        const Size size = drawing.size;
        if (!drawing.can_appear() || space.encloses(rect_at({}, size))) continue;
        if (rules.turn && space.encloses({0, 0, size.height, size.width})) continue;
        return Result::failure(Error::does_not_fit, "drawings",
                               "the drawing on line {} needs a map of {}x{}, not {}x{}",
                               drawing.line, size.width + margin, size.height + margin, map.width,
                               map.height);
    }
    return {};
}

inline Result check_count(const Prefabs& rules, const DrawingSet& set, Size map) {
    const Range copies = copies_of(rules, set);
    if (copies.hi > set.totals().copies_allowed) {
        return Result::failure(Error::bad_setting, "count",
                               "{} is more than the {} copies that the headers allow", copies.hi,
                               set.totals().copies_allowed);
    }
    if (rules.chance < 100 || copies.lo * set.totals().least_area <= map.area()) return {};
    return Result::failure(Error::does_not_fit, rules.count.given() ? "count" : "drawings",
                           "{} prefabs do not fit a {}x{} map", copies.lo, map.width, map.height);
}

/// `stairs` are those that the floor has already.
inline Result check_all(const Prefabs& rules, const DrawingSet& set, Size map, StairCount stairs) {
    Result result = check_stairs(rules, set, stairs);
    if (result) result = check_fit(rules, set, map);
    return result ? check_count(rules, set, map) : result;
}

}  // namespace anagura::detail::prefabs
