#pragma once

#include "../bits/bit_grid.hpp"
#include "../bits/planes.hpp"
#include "../bits/run_labels.hpp"
#include "../build/step.hpp"

namespace anagura {

/// Marks cells that no later step may carve: the outside of a round tower, or a lake that the game
/// placed. They stay wall. It goes before the rooms.
struct KeepOut {
    /// As large as the map, and true where a cell is kept out. It is borrowed, so it must outlive
    /// the call to `generate`. Left alone, no cell is kept out.
    GridView<const bool> mask{};

    static constexpr const char* name = "keep_out";
    static constexpr Order order{Stage::ground, Stage::ground};

    [[nodiscard]] Result validate(Size size) const {
        if (mask.size() == Size{}) return {};
        if (mask.size() != size) {
            return Result::failure(Error::does_not_fit, "mask", "it is {}x{}, and the map is {}x{}",
                                   mask.width(), mask.height(), size.width, size.height);
        }
        if (mask.data() != nullptr) return {};
        return Result::failure(Error::bad_setting, "mask", "it points to no cells");
    }

    Result operator()(Dungeon& dungeon, Rng& /*rng*/) const {
        if (mask.size() == Size{}) return {};
        for (int y = 0; y < mask.height(); ++y) {
            const bool* const row = mask.row(y);
            for (int x = 0; x < mask.width(); ++x) {
                const int first = x;
                while (x < mask.width() && row[x]) ++x;
                if (x > first) dungeon.keep_out({first, y, x - first, 1});
            }
        }
        return dungeon.has_keep_out() ? require_one_piece(dungeon) : Result{};
    }

private:
    struct FreeCells {
        detail::BitGrid cells;
        detail::RunLabels pieces;
    };

    // Reads the dungeon and not the mask, since two masks can make a cut that neither makes alone.
    static Result require_one_piece(Dungeon& dungeon) {
        auto& [cells, pieces] = dungeon.scratch<FreeCells>();
        detail::read_carvable(dungeon, cells);
        pieces.compute(cells, dungeon.size());
        if (pieces.count() == 1) return {};
        if (pieces.count() == 0) {
            return Result::failure(Error::does_not_fit, "mask", "it leaves no cell inside the rim");
        }
        Point firsts[2];
        int found = 0;
        pieces.for_each_run([&](int piece, detail::Run run) {
            if (piece == found && found < 2) firsts[found++] = {run.x, run.y};
        });
        return Result::failure(Error::does_not_fit, "mask",
                               "it cuts the map into {} pieces; ({}, {}) cannot reach ({}, {})",
                               pieces.count(), firsts[0].x, firsts[0].y, firsts[1].x, firsts[1].y);
    }
};

}  // namespace anagura
