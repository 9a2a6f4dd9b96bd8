#pragma once

#include "../bits/bit_grid.hpp"
#include "../bits/planes.hpp"
#include "../bits/run_labels.hpp"
#include "../build/carvable.hpp"
#include "../core/linkage.hpp"

namespace anagura {
namespace detail::keep_out {

struct FreeCells {
    BitGrid cells;
    RunLabels pieces;
};

// Reads the dungeon and not the mask, since two masks can make a cut that neither makes alone.
inline Result require_one_piece(Dungeon& dungeon) {
    auto& [cells, pieces] = dungeon.scratch<FreeCells>();
    read_carvable(dungeon, cells);
    pieces.compute(cells, dungeon.size());
    if (pieces.count() == 1) return {};
    if (pieces.count() == 0) {
        return Result::failure(Error::does_not_fit, "mask", "it leaves no cell inside the rim");
    }
    Point firsts[2];
    int found = 0;
    pieces.for_each_run([&](int piece, Run run) {
        if (piece == found && found < 2) firsts[found++] = {run.x, run.y};
    });
    return Result::failure(Error::does_not_fit, "mask",
                           "it cuts the map into {} pieces; ({}, {}) cannot reach ({}, {})",
                           pieces.count(), firsts[0].x, firsts[0].y, firsts[1].x, firsts[1].y);
}

}  // namespace detail::keep_out

ANAGURA_DETAIL_BODY Result KeepOut::validate(Size size) const {
    if (mask.size() == Size{}) return {};
    if (mask.size() != size) {
        return Result::failure(Error::does_not_fit, "mask", "it is {}x{}, and the map is {}x{}",
                               mask.width(), mask.height(), size.width, size.height);
    }
    if (mask.data() != nullptr) return {};
    return Result::failure(Error::bad_setting, "mask", "it points to no cells");
}

ANAGURA_DETAIL_BODY Result KeepOut::operator()(Dungeon& dungeon, Rng& /*rng*/) const {
    using namespace detail::keep_out;
    if (mask.size() == Size{}) return {};
    detail::BitGrid& always_out = detail::workshop(dungeon).mask;
    detail::for_each_stretch(
        detail::rect_at({}, mask.size()), [&](Point cell) { return mask.row(cell.y)[cell.x]; },
        [&](Rect stretch) {
            dungeon.keep_out(stretch);
            if (always_out.empty()) always_out.reset(mask.size());
            always_out.set(stretch);
        });
    return dungeon.has_keep_out() ? require_one_piece(dungeon) : Result{};
}

}  // namespace anagura
