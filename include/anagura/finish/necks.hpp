#pragma once

#include <cstdint>

#include "../core/groups.hpp"
#include "spans.hpp"

namespace anagura::detail {

/// The spans that a lock or a wall may take where passages one cell wide are not enough. No two
/// touch.
class Necks {
public:
    /// How far afield to look, from the least change to the most.
    enum class Reach : std::uint8_t { tunnels, caverns, halls };

    void reserve(Size map) {
        restart_list(spans_,
                     static_cast<int>(lesser<std::int64_t>(map.area(), reserved_for_repairs) / 16),
                     map);
        restart_list(chosen_,
                     static_cast<int>(lesser<std::int64_t>(map.area(), reserved_for_repairs) / 32),
                     map);
        claimed_.reset(map);
        in_rooms_.reset(map);
    }

    /// `planes.markers` must be filled.
    Span<Rect> find(Dungeon& dungeon, FinishPlanes& planes, Reach reach) {
        reserve(dungeon.size());
        if (reach != Reach::halls) {
            for (const Room& room : dungeon.rooms()) in_rooms_.set(room.bounds);
        }
        const int widest_in_cave = reach == Reach::tunnels   ? 4
                                   : reach == Reach::caverns ? 9
                                                             : widest_span;
        read_walkable(dungeon, planes.open);
        list_spans(planes.open, nullptr, dungeon.size(),
                   dungeon.roads().empty() ? widest_in_cave : widest_span, spans_);
        for (const Rank rank : {Rank::door, Rank::entrance, Rank::narrow, Rank::broad}) {
            std::size_t left = 0;
            for (const Rect span : spans_) {
                if (claimed_.any(span)) continue;
                const Rank found = rank_of(dungeon, span, widest_in_cave);
                if (found > rank && found != Rank::unfit) spans_[left++] = span;
                if (found != rank || planes.markers.any(span.grown(1)) || !dungeon.can_carve(span))
                    continue;
                chosen_.push_back(span);
                claimed_.set(span.grown(spacing).intersection(dungeon.interior()));
            }
            spans_.resize(left);
        }
        return chosen_;
    }

private:
    enum class Rank : std::uint8_t { door, entrance, narrow, broad, unfit };
    static constexpr int spacing = 2;

    [[nodiscard]] Rank rank_of(const Dungeon& dungeon, Rect span, int widest_in_cave) const {
        const Tile tile = dungeon.tiles()(span.x, span.y);
        if (tile == Tile::room_floor && (breadth(span) > widest_in_cave || in_rooms_.any(span) ||
                                         dungeon.zone_at({span.x, span.y}) != nullptr))
            return Rank::unfit;
        if (count_tiles(dungeon, span, [=](Tile other) { return other == tile; }) < breadth(span))
            return Rank::unfit;
        if (tile == Tile::door) return Rank::door;
        if (holds(dungeon, span.grown(1), Tile::door) || !stands_between_walls(dungeon, span))
            return Rank::unfit;
        if (tile == Tile::floor) {
            if (is_wide_entrance(dungeon, span)) return Rank::entrance;
            if (!passes_a_body(dungeon, span, across(span)) &&
                !passes_a_body(dungeon, span, across(span) * -1))
                return Rank::unfit;
        }
        return breadth(span) <= 3 ? Rank::narrow : Rank::broad;
    }

    Buffer<Rect> spans_;
    Buffer<Rect> chosen_;
    BitGrid claimed_;
    BitGrid in_rooms_;
};

}  // namespace anagura::detail
