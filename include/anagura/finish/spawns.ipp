#pragma once

#include <cstdint>

#include "../bits/flood.hpp"
#include "../core/buffer.hpp"
#include "../core/groups.hpp"
#include "../core/linkage.hpp"
#include "../core/shuffled_cells.hpp"
#include "../query/graph.hpp"
#include "finishing.hpp"

namespace anagura {
namespace detail::spawns {

/// The cells that one sweep may fill. Those just inside an entrance are left to the last.
enum class Pass : std::uint8_t { dead_end_rooms, rooms, entrances, road_ends, roads };

inline int usual_count(std::int64_t cells) { return static_cast<int>(3 + cells / 100); }

/// Works out only what the settings ask for.
class Placer {
public:
    Placer(const Spawns& rules, Dungeon& dungeon, int wanted)
        : rules_(rules),
          dungeon_(dungeon),
          taken_(dungeon.scratch<FinishPlanes>().markers),
          memory_(dungeon.scratch<Memory>()),
          wanted_(wanted) {
        read_markers(dungeon, taken_);
        if (uses_chambers()) {
            memory_.graph.compute(dungeon);
            refill_list(memory_.in_chamber, memory_.graph.chambers().count(), dungeon.size());
        }
        const Marker* const start = dungeon.find_marker(MarkerKind::start);
        if (start == nullptr) return;
        const Rect around = Rect{start->at.x, start->at.y, 1, 1}.grown(1);
        taken_.set(around.intersection(dungeon.interior().grown(1)));
        if (rules.min_distance > 0) take_cells_near(start->at);
        if (uses_chambers()) start_chamber_ = memory_.graph.chambers().at(start->at);
    }

    [[nodiscard]] int placed() const { return placed_; }

    void fill(const BitGrid& cells, Pass pass, Rng& rng) {
        if (placed_ == wanted_) return;
        for_each_shuffled(dungeon_.interior(), rng, [&](Point cell) {
            if (cells[cell] && !taken_[cell] && suits(cell, pass) &&
                claim_chamber(cell, pass == Pass::dead_end_rooms)) {
                taken_.set(cell);
                dungeon_.add_marker({MarkerKind::spawn, cell, rules_.id});
                ++placed_;
            }
            return placed_ < wanted_;
        });
    }

private:
    struct Memory {
        ChamberGraph graph;
        Buffer<int> in_chamber;
    };

    [[nodiscard]] bool uses_chambers() const {
        return rules_.prefer_dead_ends || rules_.max_per_chamber > 0;
    }

    void take_cells_near(Point start) {
        auto& flood = dungeon_.scratch<Flood>();
        flood.open(dungeon_.tiles());
        const auto take = [&](int index, int /*steps*/) { taken_.set(flood.cell_of(index)); };
        flood.spread({&start, 1}, take, rules_.min_distance - 1);
    }

    [[nodiscard]] bool suits(Point cell, Pass pass) const {
        if (pass == Pass::entrances) return true;
        if (pass != Pass::road_ends && pass != Pass::roads)
            return !is_inside_entrance(dungeon_, cell);
        return spot_at(dungeon_, cell) == (pass == Pass::roads ? Spot::road : Spot::dead_end);
    }

    bool claim_chamber(Point cell, bool dead_ends_only) {
        const int chamber = uses_chambers() ? memory_.graph.chambers().at(cell) : -1;
        if (chamber < 0) return true;
        if (dead_ends_only && (chamber == start_chamber_ || !memory_.graph.is_dead_end(chamber))) {
            return false;
        }
        int& here = memory_.in_chamber[to_size(chamber)];
        if (rules_.max_per_chamber > 0 && here == rules_.max_per_chamber) return false;
        ++here;
        return true;
    }

    const Spawns& rules_;
    Dungeon& dungeon_;
    BitGrid& taken_;
    Memory& memory_;
    int wanted_;
    int placed_ = 0;
    int start_chamber_ = -1;
};

}  // namespace detail::spawns

ANAGURA_DETAIL_BODY Result Spawns::operator()(Dungeon& dungeon, Rng& rng) const {
    using namespace detail::spawns;
    if (min_distance > 0 && dungeon.find_marker(MarkerKind::start) == nullptr) {
        return Result::failure(Error::bad_order, "min_distance",
                               "needs a start; put stairs before this step");
    }
    auto& planes = dungeon.scratch<detail::FinishPlanes>();
    detail::read_tiles<Tile::room_floor>(dungeon, planes.rooms);
    const std::int64_t room_cells = planes.rooms.count();
    if (room_cells == 0) detail::read_walkable(dungeon, planes.open);
    const std::int64_t cells = room_cells > 0 ? room_cells : planes.open.count();
    const int wanted = count.given() ? rng.in(count) : usual_count(cells);
    const std::int64_t area = dungeon.size().area();
    const std::int64_t most = count.or_else(usual_count(area)).hi;
    dungeon.reserve_markers(static_cast<int>(detail::lesser(most, area)));

    Placer placer(*this, dungeon, wanted);
    if (room_cells == 0) {
        placer.fill(planes.open, Pass::road_ends, rng);
        placer.fill(planes.open, Pass::roads, rng);
    } else {
        if (prefer_dead_ends) placer.fill(planes.rooms, Pass::dead_end_rooms, rng);
        placer.fill(planes.rooms, Pass::rooms, rng);
        placer.fill(planes.rooms, Pass::entrances, rng);
    }
    if (placer.placed() == 0 && min_distance > 0 && count.or_else(1).lo > 0) {
        return Result::failure(Error::shortfall, "min_distance",
                               "no free cell is {} steps from the start", min_distance);
    }
    if (!count.given() || placer.placed() >= count.lo) return {};
    return Result::failure(Error::shortfall, "count",
                           "only {} of {} spawns found a free cell, {} short", placer.placed(),
                           count.lo, count.lo - placer.placed());
}

}  // namespace anagura
