#pragma once

// Spreads a finished layout over the map by doubling some of its columns and rows, which changes
// no contact. It spares those that would widen a road, or a room whose size was asked for.
//
//     . . . # # . .        . . . . # # # . .
//     . . . , , . .   ->   . . . . , , , . .

#include "board.hpp"

namespace anagura::detail::flow {

class Stretcher {
public:
    /// For a board with no mask. Its cells are out of date afterwards: only its lists hold.
    /// It stops where the mean road would pass `usual_road` cells.
    void stretch(Board& board, int usual_road, Rng& rng) {
        int cells = 0;
        for (const Way way : board.ways) {
            for (int leg = way.first; leg < way.first + way.count; ++leg)
                cells += board.legs[leg].width + board.legs[leg].height - board.road_width;
        }
        percent_ = clamped(100 * usual_road * board.ways.count() / greater(cells, 1) - 100, 0,
                           most_percent);
        reserve_each(greater(board.size.width, board.size.height) + 1, shifts_);
        stretch_axis(board, &Rect::x, &Rect::width, board.size.width, rng);
        stretch_axis(board, &Rect::y, &Rect::height, board.size.height, rng);
    }

private:
    static constexpr int spared = 1;
    static constexpr int most_percent = 40;  // More would make the rooms lanky.

    void stretch_axis(Board& board, int Rect::* start, int Rect::* length, int map, Rng& rng) {
        shifts_.refill(map + 1);
        Range used{map, 0};
        const auto note = [&](Rect area, bool is_fixed) {
            const int past = area.*start + area.*length;
            used = {lesser(used.lo, area.*start), greater(used.hi, past)};
            for (int at = area.*start; is_fixed && at < past; ++at) shifts_[at] = spared;
        };
        for (const Site& site : board.sites) note(site.bounds, site.keeps_size);
        for (const Way way : board.ways) {
            for (int leg = way.first; leg < way.first + way.count; ++leg)
                note(board.legs[leg], board.legs[leg].*length == board.road_width);
        }
        int open = 0;
        for (int at = used.lo; at < used.hi; ++at) open += shifts_[at] == spared ? 0 : 1;
        const int slack = map - 2 - (used.hi - used.lo);
        const int added = lesser(slack, open * percent_ / 100);
        const int margin = (slack - added) / 4 + rng.below((slack - added) / 2 + 1);
        int shift = 1 + margin - used.lo;
        for (int at = used.lo, owed = 0; at <= used.hi; ++at) {
            owed += shifts_[at] == spared ? 0 : added;
            shifts_[at] = shift;
            const int doubles = owed >= open && added > 0 ? 1 : 0;
            shift += doubles;
            owed -= doubles * open;
        }
        const auto move = [&](Rect& area) {
            area.*length += shifts_[area.*start + area.*length] - shifts_[area.*start];
            area.*start += shifts_[area.*start];
        };
        for (Site& site : board.sites) move(site.bounds);
        for (const Way way : board.ways) {
            for (int leg = way.first; leg < way.first + way.count; ++leg) move(board.legs[leg]);
        }
    }

    int percent_ = 0;
    List<int> shifts_;  // For each column: first whether it is spared, then how far it moves.
};

}  // namespace anagura::detail::flow
