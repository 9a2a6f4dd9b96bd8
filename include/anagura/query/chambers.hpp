#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "../bits/run.hpp"
#include "../core/hidden.hpp"
#include "../core/random.hpp"
#include "../core/span.hpp"
#include "../floor/floor.hpp"

namespace anagura {
namespace detail {
struct ChamberLabels;
}

/// What a player sees as rooms: the 4-connected parts of room floor, numbered from 0 in the order
/// that a scan of the rows meets them. Any other number, such as -1, is a chamber with no cells.
class Chambers {
public:
    /// Up to four different chambers.
    class Touching {
    public:
        [[nodiscard]] const int* begin() const { return chambers_.data(); }
        [[nodiscard]] const int* end() const { return begin() + count_; }
        [[nodiscard]] int size() const { return count_; }

    private:
        friend Chambers;
        std::array<int, 4> chambers_{};
        int count_ = 0;
    };

    void compute(const Floor& floor);

    [[nodiscard]] int count() const;
    /// The chamber that holds `cell`, or -1. Takes constant time.
    [[nodiscard]] int at(Point cell) const;
    /// The chambers north, east, south and west of `cell`: those that a door there opens on.
    [[nodiscard]] Touching touching(Point cell) const;

    [[nodiscard]] Rect bounds(int chamber) const;
    [[nodiscard]] int area(int chamber) const;
    /// Islands of anything else, such as pillars, inside all the chambers together.
    [[nodiscard]] int islands() const;

    /// The role that a step gave it, or else "start" or "exit" if it holds those stairs, or else
    /// empty. Text holds until the next `compute`.
    [[nodiscard]] std::string_view role(int chamber) const;
    [[nodiscard]] std::string_view role_at(Point cell) const { return role(at(cell)); }
    /// Its name in a plan, or that of its drawing. Empty if it has none.
    [[nodiscard]] std::string_view name(int chamber) const;
    /// In rising order. A chamber with stairs answers to their role as well as to its own.
    [[nodiscard]] Span<int> with_role(std::string_view role) const;

    /// Calls `visit(Point)` row by row.
    template <class Visit>
    void for_each_cell(int chamber, Visit&& visit) const {
        for (const detail::Run run : runs(chamber)) {
            for (int x = run.x; x < run.end; ++x) visit(Point{x, run.y});
        }
    }

    /// A cell that held no marker at `compute` and was not occupied since. Empty if none is left.
    template <class Engine>
    [[nodiscard]] std::optional<Point> random_free_cell(int chamber, Engine& engine) const {
        return free_cell(chamber, Rng(detail::draw_seed(engine)));
    }

    /// Keeps `random_free_cell` from giving this cell.
    void occupy(Point cell);

private:
    [[nodiscard]] Span<detail::Run> runs(int chamber) const;
    [[nodiscard]] std::optional<Point> free_cell(int chamber, Rng rng) const;

    detail::Hidden<detail::ChamberLabels> found_;
};

}  // namespace anagura

#ifndef ANAGURA_COMPILED
#include "chambers.ipp"
#endif
