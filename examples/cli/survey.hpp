#pragma once

#include <anagura/floor/floor.hpp>
#include <optional>

namespace tool {

/// What --check adds to a MapReport, which sees every door as open both ways, and one exit.
struct Survey {
    int secret_doors = 0;
    int one_way_doors = 0;
    int wide_doorways = 0;
    int terrain = 0;  ///< Cells.
    int extra_exits = 0;
    /// Steps to the nearest exit, with secrets shut if that leaves a way. Empty where the report's
    /// own figure is the same.
    std::optional<int> walk;
    /// The id of an exit that no way leads to, even through secret doors.
    std::optional<int> lost_exit;

    explicit Survey(const anagura::Floor& floor);

    /// Calls `visit(const char* name, int value)` for each count.
    template <class Visit>
    void for_each_figure(const Visit& visit) const {
        visit("secret_doors", secret_doors);
        visit("one_way_doors", one_way_doors);
        visit("wide_doorways", wide_doorways);
        visit("terrain", terrain);
        visit("extra_exits", extra_exits);
    }
};

}  // namespace tool
