#pragma once

#include <cstdint>
#include <optional>

#include "../build/places.hpp"
#include "../core/random.hpp"
#include "../dungeon.hpp"
#include "clearing.hpp"
#include "drawing_entrances.hpp"
#include "drawing_stamp.hpp"

namespace anagura::detail {

/// Finds places for drawings, and stamps them.
class PrefabPlacer {
public:
    /// Where a prefab goes, best first. Each leaves rock all round, for roads to reach any
    /// entrance.
    enum class PlotKind : std::uint8_t { roomy_rock, tight_rock, over_floor };

    void start(Dungeon& dungeon, const DrawingSet& set, int copies) {
        set_ = &set;
        owed_ = &OwedEntrances::start(dungeon, copies * set.totals().most_required);
        clearing_.start(dungeon.size());
        placed_.clear();
        placed_.reserve(to_size(copies));
    }

    bool place(Dungeon& dungeon, const Drawing& drawing, Pose pose, PlotKind plot_kind, Rng& rng) {
        const int rock = plot_kind == PlotKind::roomy_rock ? 2 : 1;
        const Size size = pose.of(drawing.size);
        return try_places(
            corners_in(dungeon.interior().grown(-rock), size), rng, [&](Point corner) {
                const Rect plot = rect_at(corner, size).grown(rock);
                const bool is_rock = dungeon.is_solid(plot);
                if ((!is_rock && plot_kind != PlotKind::over_floor) || !dungeon.can_carve(plot))
                    return false;
                if (!is_rock) clearing_.clear(dungeon, plot);
                stamp(dungeon, drawing, {corner, pose, drawing.size});
                return true;
            });
    }

    void finish(Dungeon& dungeon) {
        clearing_.finish(dungeon);
        for (const Room& room : placed_) dungeon.record_room(room);
    }

private:
    void stamp(Dungeon& dungeon, const Drawing& drawing, const DrawingPlace& placement) {
        if (const std::optional<Room> room = stamp_drawing(dungeon, *set_, drawing, placement))
            placed_.push_back(*room);
        for (const DrawnEntrance& entrance : set_->entrances(drawing)) {
            if (entrance.required)
                owed_->add(placement.of(entrance), placement.of(drawing.drawn), drawing.line);
        }
    }

    const DrawingSet* set_ = nullptr;
    OwedEntrances* owed_ = nullptr;
    Clearing clearing_;
    Buffer<Room> placed_;
};

}  // namespace anagura::detail
