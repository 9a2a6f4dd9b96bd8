#pragma once

#include <cstring>

#include "../bits/words.hpp"
#include "../core/geometry.hpp"

namespace anagura::detail {

/// A set of cells in a piece of the map so small that a row is one word. Terrain is laid a piece at
/// a time, so its cost follows the terrain and not the map. Two in one expression are equally high.
class Patch {
public:
    static constexpr int most_side = 64;

    explicit Patch(int height) : height_(height) { std::memset(rows_, 0, bytes()); }
    Patch(int height, Rect area) : Patch(height) { add(area); }
    template <class RowAt>
    Patch(int height, const RowAt& row_at) : height_(height) {
        rows_[0] = rows_[height + 1] = 0;
        for (int y = 0; y < height; ++y) row(y) = row_at(y);
    }
    Patch(const Patch& other) : height_(other.height_) { std::memcpy(rows_, other.rows_, bytes()); }
    Patch& operator=(const Patch& other) {
        height_ = other.height_;
        if (this != &other) std::memcpy(rows_, other.rows_, bytes());
        return *this;
    }
    ~Patch() = default;

    [[nodiscard]] int height() const { return height_; }
    /// The rows just above and below the patch are clear.
    Word operator[](int y) const { return rows_[y + 1]; }
    Word& row(int y) { return rows_[y + 1]; }

    /// For a cell of the patch, or one step outside it.
    [[nodiscard]] bool has(Point cell) const {
        return cell.x >= 0 && cell.x < most_side && (((*this)[cell.y] >> cell.x) & 1) != 0;
    }
    void add(Rect area) {
        for (int y = area.y; y < area.bottom(); ++y) row(y) |= low_bits(area.width) << area.x;
    }

    [[nodiscard]] bool any() const { return meets(*this); }
    [[nodiscard]] bool meets(const Patch& other) const {
        Word shared = 0;
        for (int y = 0; y < height_; ++y) shared |= (*this)[y] & other[y];
        return shared != 0;
    }
    [[nodiscard]] int count() const {
        int cells = 0;
        for (int y = 0; y < height_; ++y) {
            if ((*this)[y] != 0) cells += count_bits((*this)[y]);
        }
        return cells;
    }

    /// For a patch that has any.
    [[nodiscard]] Point first() const {
        int y = 0;
        while ((*this)[y] == 0) ++y;
        return {lowest_bit((*this)[y]), y};
    }

    /// Calls `visit(Point)` row by row.
    template <class Visit>
    void for_each(const Visit& visit) const {
        for (int y = 0; y < height_; ++y) {
            for (Word cells = (*this)[y]; cells != 0; cells &= cells - 1)
                visit(Point{lowest_bit(cells), y});
        }
    }

    friend Patch operator&(const Patch& a, const Patch& b) {
        return {a.height_, [&](int y) { return a[y] & b[y]; }};
    }
    friend Patch operator|(const Patch& a, const Patch& b) {
        return {a.height_, [&](int y) { return a[y] | b[y]; }};
    }
    friend Patch operator-(const Patch& a, const Patch& b) {
        return {a.height_, [&](int y) { return a[y] & ~b[y]; }};
    }
    void operator|=(const Patch& other) {
        for (int y = 0, rows = height_; y < rows; ++y) row(y) |= other[y];
    }
    void operator-=(const Patch& other) {
        for (int y = 0, rows = height_; y < rows; ++y) row(y) &= ~other[y];
    }

    /// With the four neighbours of each cell.
    [[nodiscard]] Patch with_sides() const {
        return {height_,
                [&](int y) { return (*this)[y - 1] | widened((*this)[y]) | (*this)[y + 1]; }};
    }
    /// With all eight.
    [[nodiscard]] Patch with_ring() const {
        return {height_,
                [&](int y) { return widened((*this)[y - 1] | (*this)[y] | (*this)[y + 1]); }};
    }

    /// The top-left cell of each square of this side that it holds: the places of a body so wide.
    [[nodiscard]] Patch places_for(int side) const {
        Patch places = *this;
        for (; side > 1; --side) {
            for (int y = 0, rows = height_; y < rows; ++y) {
                const Word both = places[y] & places[y + 1];
                places.row(y) = both & (both >> 1);
            }
        }
        return places;
    }
    /// The cells that such a body covers from these places.
    [[nodiscard]] Patch covered_by(int side) const {
        Patch cells = *this;
        for (; side > 1; --side) {
            for (int y = height_ - 1; y >= 0; --y) {
                const Word either_row = cells[y] | cells[y - 1];
                cells.row(y) = either_row | (either_row << 1);
            }
        }
        return cells;
    }

    /// The 4-connected part that holds the first cell of `seeds`, which must be one of its own.
    [[nodiscard]] Patch part_at(const Patch& seeds) const {
        Patch part(height_);
        const Point seed = seeds.first();
        int y = seed.y;
        Word fresh = Word{1} << seed.x;
        for (Word rows_due = 0;;) {
            if (fresh != 0) {
                part.row(y) |= runs_at(fresh, (*this)[y]);
                rows_due |= widened(Word{1} << y) & ~(Word{1} << y) & low_bits(height_);
            }
            if (rows_due == 0) return part;
            y = lowest_bit(rows_due);
            rows_due &= rows_due - 1;
            fresh = (part[y - 1] | part[y + 1]) & (*this)[y] & ~part[y];
        }
    }

private:
    static constexpr Word widened(Word cells) { return cells | (cells << 1) | (cells >> 1); }

    /// The runs of `cells` that hold a seed. A carry runs to the right, and doubling to the left.
    static Word runs_at(Word seeds, Word cells) {
        seeds |= ((cells + seeds) ^ cells) & cells;
        for (int reach = 1; reach < most_side && ((seeds >> reach) & cells & ~seeds) != 0;
             reach *= 2) {
            seeds |= (seeds >> reach) & cells;
            cells &= cells >> reach;
        }
        return seeds;
    }

    [[nodiscard]] std::size_t bytes() const { return to_size(height_ + 2) * sizeof(Word); }

    int height_;
    Word rows_[most_side + 2];
};

}  // namespace anagura::detail
