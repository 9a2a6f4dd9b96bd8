#pragma once

// The second half of the sweep: turns its rounds and lanes into rooms and roads on the board.
// A lane that passes beside its room bends into the room's side. Where the side has no space for
// that, the room grows to meet the lane.
//
//     ,   ,     ,
//     ,   ,   . . . .
//     ,   , , . . . .      Nested, so that they do not cross.
//     ,       . . . .
//     , , , , . . . .

#include <array>
#include <cstdint>

#include "itinerary.hpp"
#include "sweep_order.hpp"

namespace anagura::detail::flow {

class Sweep {
public:
    struct Style {
        /// With `none`, it lays every room. Otherwise it lays the core and the first room of each
        /// tree, with so many cells beside that room for each step of the tree's breadth.
        int tree_space = none;
        int tenths = 0;  ///< Of the space to spare, which it spreads over.
        int patience =
            0;  ///< How long trees may wait, which makes the drawing longer and narrower.
    };

    void reserve(Capacity most) {
        order_.reserve(most);
        reserve_each(most.rooms + 1, bands_, rooms_);
        reserve_each(2 * most.links, mouths_);
    }

    /// The sites give the sizes. False if the drawing does not fit.
    bool lay(const Graph& graph, const Itinerary& itinerary, const Planarity& embedding,
             Board& board, Style style, Rng& rng) {
        const int tree_space = style.tree_space;
        graph_ = &graph;
        board_ = &board;
        is_turned_ = rng.chance(board.size.width > board.size.height ? 75 : 25);
        order_.stops.refill(graph.rooms());
        for (int room = 0; room < graph.rooms(); ++room) {
            SweepOrder::Stop& stop = order_.stops[room];
            const bool is_core = tree_space == none || itinerary.is_core(room);
            stop.takes_part = is_core || itinerary.is_core(itinerary.parent(room));
            stop.size = turned(board.sites[room].size);
            stop.margin = is_core ? 0 : tree_space * rounded_root(itinerary.weight(room) - 1);
            const int breadth = itinerary.is_core(room) ? 0 : rounded_root(itinerary.weight(room));
            stop.wait = rng.in(Range{0, style.patience * breadth});
            stop.spine_offset = rng.in(Range{1, stop.size.width - 1 - board.road_width});
        }
        int first_end = rng.below(2 * graph.links.count());
        while (!order_.stops[graph.room_at(first_end)].takes_part)
            first_end = graph.first_end(itinerary.parent(graph.room_at(first_end)));
        order_.run(graph, embedding, board, first_end);
        if (!fit_page(style.tenths, rng)) return false;
        rooms_.refill(graph.rooms());
        mouths_.refill(2 * graph.links.count());
        for (int room = 0; room < graph.rooms(); ++room) {
            if (order_.stops[room].takes_part) shape_room(room, rng);
        }
        return put_on_board();
    }

private:
    /// Where a lane stops at a room, and the leg from there into the room's side, if it needs one.
    struct Mouth {
        int row = 0;
        Rect leg;
    };
    struct Band {
        int top = 0;
        int height = 0;
    };

    [[nodiscard]] Size turned(Size size) const {
        return is_turned_ ? Size{size.height, size.width} : size;
    }
    [[nodiscard]] int column(int line) const {
        return static_cast<int>(std::int64_t{order_.column(line)} * page_.width / order_.width);
    }

    /// Stretches the drawing to at most three times its size, and gives it a place.
    bool fit_page(int tenths, Rng& rng) {
        bands_.refill(order_.rounds);
        for (const SweepOrder::Stop& stop : order_.stops) {
            if (stop.takes_part)
                bands_[stop.round].height = greater(bands_[stop.round].height, stop.size.height);
        }
        int height = -board_->gap;
        for (const Band band : bands_) height += band.height + board_->gap;
        const Size space = turned(board_->interior().size());
        if (order_.width > space.width || height > space.height) return false;

        const auto stretched = [&](int least, int most) {
            return least + (lesser(most, 3 * least) - least) * tenths / 10;
        };
        page_.width = stretched(order_.width, space.width);
        page_.height = stretched(height, space.height);
        page_.x = 1 + rng.below(space.width - page_.width + 1);
        page_.y = 1 + rng.below(space.height - page_.height + 1);
        is_flipped_ = rng.chance(50);
        const int spare = page_.height - height;
        for (int round = 0, top = 0; round < bands_.count(); ++round) {
            bands_[round].top = top + spare * (round + 1) / (bands_.count() + 1);
            top += bands_[round].height + board_->gap;
        }
        return true;
    }

    void shape_room(int room, Rng& rng) {
        const SweepOrder::Stop& stop = order_.stops[room];
        const Band band = bands_[stop.round];
        const int top = band.top + rng.below(band.height - stop.size.height + 1);
        const int usual_left = column(stop.spine) - stop.spine_offset;
        const int left = reach_lanes(stop, usual_left, 1);
        const int right = -reach_lanes(stop, -usual_left - stop.size.width, -1);
        const Rect bounds = rooms_[room] = {left, top, right - left, stop.size.height};
        mark_mouths(bounds, stop.first, stop.taken_in, true);
        mark_mouths(bounds, stop.first + stop.taken_in, stop.count - stop.taken_in, false);
    }

    /// Moves a room's left edge until each lane meets the room squarely or can bend into its side.
    /// With a `mirror` of -1, it moves the right edge, whose column is negated.
    [[nodiscard]] int reach_lanes(const SweepOrder::Stop& stop, int edge, int mirror) const {
        const int width = board_->road_width;
        const int most_bends = (stop.size.height - 1) / (width + 1);
        for (;;) {
            int outside = 0;
            int nearest = 0;
            for (int index = stop.first; index < stop.first + stop.count; ++index) {
                const int lane = column(order_.lane(order_.ends[index]));
                const int at = mirror > 0 ? lane : -lane - width;
                if (at > edge) continue;
                nearest = outside++ == 0 ? at : greater(nearest, at);
            }
            if (outside == 0 || (outside <= most_bends && nearest + width < edge)) return edge;
            edge = nearest - 1;
        }
    }

    void mark_mouths(Rect room, int first, int count, bool from_above) {
        const int width = board_->road_width;
        const auto lane_at = [&](int index) {
            return column(order_.lane(order_.ends[first + index]));
        };
        int on_left = 0;
        while (on_left < count && lane_at(on_left) < room.x) ++on_left;
        int on_right = 0;
        for (int index = 0; index < count; ++index) {
            const int lane = lane_at(index);
            Mouth& mouth = mouths_[order_.ends[first + index]];
            if (lane > room.x && lane < room.right()) {
                mouth.row = from_above ? room.y : room.bottom();
                continue;
            }
            const int inset =
                1 + (width + 1) * (index < on_left ? on_left - 1 - index : on_right++);
            const int row = from_above ? room.y + inset : room.bottom() - inset - width;
            mouth.row = from_above ? row + width : row;
            mouth.leg = index < on_left
                            ? Rect{lane, row, room.x - lane, width}
                            : Rect{room.right(), row, lane + width - room.right(), width};
        }
    }

    [[nodiscard]] Rect on_map(Rect area) const {
        const Point at{page_.x + area.x,
                       page_.y + (is_flipped_ ? page_.height - area.bottom() : area.y)};
        return rect_at(is_turned_ ? Point{at.y, at.x} : at, turned(area.size()));
    }

    /// False if a mask is in the way.
    bool put_on_board() {
        for (int room = 0; room < graph_->rooms(); ++room) {
            const SweepOrder::Stop& stop = order_.stops[room];
            if (!stop.takes_part) continue;
            if (!board_->is_free(on_map(rooms_[room]))) return false;
            board_->place(room, on_map(rooms_[room]));
            for (int index = stop.taken_in; index < stop.count; ++index) {
                if (!put_road(order_.ends[stop.first + index])) return false;
            }
        }
        return true;
    }

    bool put_road(int end) {
        const Mouth upper = mouths_[end];
        const Mouth lower = mouths_[end ^ 1];
        const Rect lane{column(order_.lane(end)), upper.row, board_->road_width,
                        lower.row - upper.row};
        const std::array<Rect, 3> legs{upper.leg, lane, lower.leg};
        for (const Rect leg : legs) {
            if (!leg.empty() && !board_->is_free(on_map(leg))) return false;
        }
        board_->begin_way(end);
        for (const Rect leg : legs) {
            if (!leg.empty()) board_->add_leg(end, on_map(leg));
        }
        return true;
    }

    const Graph* graph_ = nullptr;
    Board* board_ = nullptr;
    SweepOrder order_;
    List<Band> bands_;
    List<Rect> rooms_;
    List<Mouth> mouths_;
    Rect page_;  // On the map, before it is turned.
    bool is_turned_ = false;
    bool is_flipped_ = false;
};

}  // namespace anagura::detail::flow
