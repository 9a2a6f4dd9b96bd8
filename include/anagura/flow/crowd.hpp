#pragma once

#include <cstdint>

#include "board.hpp"

namespace anagura::detail::flow {

/// How crowded each part of the map is, on a coarse grid. Rooms head for the emptiest part, and so
/// spread over the map. A room with many others still to hang from it is felt from further away.
class Crowd {
public:
    /// What one room adds where it stands.
    static constexpr int peak = 256;

    void reserve(Size map) {
        const Size cells = coarse(map, finest_shift);
        reserve_each(divide_up(cells.width, lanes) * cells.height, levels_);
    }

    /// `pitch` is the usual distance between the middles of two linked rooms.
    void reset(const Board& board, int pitch, bool has_mask) {
        shift_ = greater(bit_length(static_cast<Word>(pitch)) - 1, finest_shift);
        pitch_ = pitch;
        map_ = board.size;
        const Size cells = coarse(map_, shift_);
        words_per_row_ = divide_up(cells.width, lanes);
        levels_.refill(words_per_row_ * cells.height);
        if (!has_mask) return;
        const int cell = 1 << shift_;
        for_each_cell(rect_at({}, cells), [&](Point at) {
            const Point middle = board.interior().nearest_to(at * cell + Point{cell / 2, cell / 2});
            if (!board.is_free(rect_at(middle))) spread(middle, pitch_, 1, 2);
        });
    }

    void add(Rect room, int weight) { spread(room.centre(), reach(weight), 1); }
    void remove(Rect room, int weight) { spread(room.centre(), reach(weight), -1); }

    /// For a room on the map. The rim counts too, unless the room leads nowhere.
    [[nodiscard]] int at(Rect room, int weight) const {
        const Point middle = room.centre();
        const int column = middle.x >> shift_;
        const Word word = levels_[(middle.y >> shift_) * words_per_row_ + column / lanes];
        const int level = static_cast<std::uint16_t>(word >> (lane_bits * (column % lanes)));
        if (weight == 1) return level;
        const int felt = reach(weight) / 2;
        const int across = greater(felt - lesser(middle.x, map_.width - middle.x), 0);
        const int down = greater(felt - lesser(middle.y, map_.height - middle.y), 0);
        return across + down == 0 ? level : level + 2 * peak * (across + down) / felt;
    }

private:
    static constexpr int finest_shift = 2;
    static constexpr int tent_side = 16;  // The root of `peak`.
    static constexpr int lanes = 4;       // Cells in a word.
    static constexpr int lane_bits = 16;

    static Size coarse(Size map, int shift) {
        return {(map.width >> shift) + 1, (map.height >> shift) + 1};
    }

    /// Two pitches for a room alone, and a quarter more each time that the weight doubles.
    [[nodiscard]] int reach(int weight) const {
        return pitch_ * (7 + bit_length(static_cast<Word>(weight))) / 4;
    }

    /// Adds a tent, four cells at a time. A `sign` of -1 takes it away, and each step of
    /// `faintness` halves it.
    void spread(Point middle, int radius, int sign, int faintness = 0) {
        const int half = 1 << (shift_ - 1);
        const Point first{greater(middle.x - radius + half, 0) >> shift_,
                          greater(middle.y - radius + half, 0) >> shift_};
        const Point last{lesser(middle.x + radius - half, map_.width) >> shift_,
                         lesser(middle.y + radius - half, map_.height) >> shift_};
        constexpr int fraction = 16;  // Bits.
        const int slope = (tent_side << fraction) / radius;
        const auto share = [&](int cell, int from) {
            const int distance = lesser(magnitude((cell << shift_) + half - from), radius);
            return tent_side - ((slope * distance + (1 << (fraction - 1))) >> fraction);
        };
        for (int word = first.x / lanes; word <= last.x / lanes; ++word) {
            Word columns = 0;
            for (int lane = 0; lane < lanes; ++lane) {
                const int height = share(word * lanes + lane, middle.x) >> faintness;
                columns |= static_cast<Word>(height) << (lane_bits * lane);
            }
            columns *= static_cast<Word>(sign);
            Word* level = &levels_[first.y * words_per_row_ + word];
            for (int y = 0; y <= last.y - first.y; ++y)
                level[y * words_per_row_] +=
                    columns * static_cast<Word>(share(first.y + y, middle.y));
        }
    }

    List<Word> levels_;
    Size map_;
    int words_per_row_ = 0;
    int shift_ = finest_shift;
    int pitch_ = 1;
};

}  // namespace anagura::detail::flow
