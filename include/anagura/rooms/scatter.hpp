#pragma once

#include <cstdint>

#include "../build/step.hpp"
#include "room_sizes.hpp"
#include "scatterer.hpp"
#include "shapes.hpp"

namespace anagura {

/// `classic` is the original algorithm, faults included.
enum class Placement : std::uint8_t { even, classic };

/// Rooms stamped at random over the whole map. Follow it with a road policy.
struct RoomScatter {
    Range count{};   ///< Left alone: about one room for each 210 cells.
    Range width{};   ///< Left alone: 5..9, less on small maps.
    Range height{};  ///< The same.
    bool overlap = true;
    int min_chambers = 0;  ///< 0: two where they fit.
    Shapes shapes{};
    Placement placement = Placement::even;

    static constexpr const char* name = "scatter";
    static constexpr Order order{Stage::rooms, Stage::rooms};

    static constexpr RoomScatter classic() {
        return {{10, 14}, {5, 9}, {5, 9}, true, 0, {}, Placement::classic};
    }

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"count", detail::count_limits,
                      "Rooms. Left alone, about one for each 210 cells."},
              self.count);
        visit(Setting{"width", detail::side_limits,
                      "A room's width. Left alone, 5..9, or less on a small map."},
              self.width);
        visit(Setting{"height", detail::side_limits,
                      "A room's height. Left alone, 5..9, or less on a small map."},
              self.height);
        visit(Setting{"overlap", {}, "Rooms may overlap. Off keeps a wall between them."},
              self.overlap);
        visit(Setting{"min_chambers",
                      {0, max_count},
                      "The least number of separate chambers. 0 means two where they fit."},
              self.min_chambers);
        Shapes::settings(self.shapes, visit);
        visit(Setting{"placement",
                      {0, 1},
                      "Spread over the whole map, or anywhere inside the classic margins.",
                      "even classic"},
              self.placement);
    }

    [[nodiscard]] Result validate(Size size) const {
        if (Result result = shapes.validate(); !result) return result;
        if (Result result = detail::validate_sides(width, height, size, margin()); !result) {
            return result;
        }
        if (count.given() && min_chambers > count.hi) {
            return Result::failure(Error::bad_setting, "min_chambers",
                                   "{} is more than the room count, {}", min_chambers, count.hi);
        }
        const int apart = detail::greater(min_chambers, overlap ? 1 : count.or_else(1).lo);
        if (apart > 1 && apart > most_apart(size)) {
            return detail::too_many_rooms(apart == min_chambers ? "min_chambers" : "count", apart,
                                          smallest(), size);
        }
        return validate_work(size);
    }

    Result operator()(Dungeon& dungeon, Rng& rng) const {
        const detail::ScatterPlan plan = choose(dungeon, rng);
        const bool starts_empty = dungeon.rooms().empty() && dungeon.region_count() == 0;
        detail::Scatterer rooms(dungeon, plan, rng);
        if (rooms.place()) return {};
        // Too tight for chance. Rows always fit, but need the map to themselves.
        if (starts_empty && rooms.start_over_in_rows(width, height)) return {};
        return settle_for(rooms.placed(), plan.count, dungeon);
    }

private:
    /// Less than was planned will do, unless it falls short of a setting that was given.
    Result settle_for(int placed, int planned, Dungeon& dungeon) const {
        if (placed < planned && (count.given() || dungeon.region_count() == 0)) {
            return detail::too_few_placed(dungeon, placed, planned);
        }
        if (dungeon.region_count() >= min_chambers) return {};
        return Result::failure(Error::unlucky, "min_chambers", "only {} of {} chambers fit",
                               dungeon.region_count(), min_chambers);
    }

    [[nodiscard]] int margin() const {
        return placement == Placement::classic ? detail::classic_margin + 1 : 2;
    }
    [[nodiscard]] Size smallest() const { return {width.or_else(1).lo, height.or_else(1).lo}; }
    [[nodiscard]] int most_apart(Size size) const {
        return static_cast<int>(detail::packing(size, smallest()).area());
    }

    /// Refuses a request that would stamp the map over so often that it seems to hang.
    [[nodiscard]] Result validate_work(Size size) const {
        if (!count.given() || !overlap) return {};
        const std::int64_t cell_cost = shapes.only_rectangles() ? 1 : 16;
        const std::int64_t room_cost =
            Size{width.or_else(9).hi + 16, height.or_else(9).hi + 2}.area() * cell_cost;
        const std::int64_t budget = 300'000'000 + 8 * cell_cost * size.area();
        if (count.hi * room_cost <= budget) return {};
        return Result::failure(Error::bad_setting, "count",
                               "{} is past the limit of {} rooms of this size on this map",
                               count.hi, budget / room_cost);
    }

    [[nodiscard]] Range usual_count(const Dungeon& dungeon, Range across, Range down) const {
        // 210 cells for a mean room of 7x7, in proportion to a room's area with its surroundings.
        const std::int64_t cells_a_room =
            Size{across.lo + across.hi + 6, down.lo + down.hi + 6}.area() * 21 / 40;
        const std::int64_t cells = dungeon.size().area() - dungeon.kept_out_cells();
        const auto rooms = static_cast<int>(
            detail::lesser<std::int64_t>((cells + cells_a_room / 2) / cells_a_room, max_count - 2));
        // A small floor needs more than its share to be worth exploring.
        const int middle = rooms < 8 ? (3 * rooms + 8) / 4 + static_cast<int>(rooms > 1) : rooms;
        const int spread = detail::lesser(middle / 5, 2);
        return {middle - spread, middle + spread};
    }

    [[nodiscard]] detail::ScatterPlan choose(Dungeon& dungeon, Rng& rng) const {
        const Size size = dungeon.size();
        detail::ScatterPlan plan;
        plan.overlap = overlap;
        plan.classic = placement == Placement::classic;
        plan.shapes = shapes;
        plan.width = width.or_else(detail::usual_sides(size.width + 2 - margin()));
        plan.height = height.or_else(detail::usual_sides(size.height + 2 - margin()));

        Range rooms = count.given() ? count : usual_count(dungeon, plan.width, plan.height);
        if (!overlap) {
            const Size usual{plan.width.lo, plan.height.lo};
            const auto fit = static_cast<int>(detail::packing(size, usual).area());
            rooms.hi = detail::lesser(rooms.hi, count.given() ? most_apart(size) : fit);
        }
        rooms.hi = detail::greater(rooms.hi, min_chambers);
        rooms.lo = detail::clamped(rooms.lo, min_chambers, rooms.hi);
        dungeon.reserve_rooms(rooms.hi);
        plan.count = rng.in(rooms);

        plan.chambers = overlap ? min_chambers : plan.count;
        if (plan.chambers > 0) {
            // Only sides that were left alone give way here; given ones keep their whole range.
            Range across = plan.width;
            Range down = plan.height;
            detail::shrink_to_fit(across, down, width, height, size, plan.chambers);
            plan.width = width.or_else(across);
            plan.height = height.or_else(down);
        } else if (!plan.classic && plan.count > 1) {
            const bool two_fit =
                size.width > 2 * smallest().width + 2 || size.height > 2 * smallest().height + 2;
            plan.chambers = two_fit ? 2 : 1;
        }
        return plan;
    }
};

}  // namespace anagura
