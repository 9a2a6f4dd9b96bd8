#pragma once

#include <cstring>

#include "../bits/words.hpp"
#include "../core/geometry.hpp"

namespace anagura::detail::terrain {

/// A set of cells in a piece of the map so small that a row is one word. Terrain is laid a piece at
/// a time, so its cost follows the terrain and not the map. Two in one expression are equally high.
class Patch {
public:
    static constexpr int most_side = 64;

    explicit Patch(int height) : height_(height) { std::memset(rows_, 0, bytes()); }
    Patch(int height, Rect area) : Patch(height) { add(area); }
    template <class RowAt>
    Patch(int height, const RowAt& row_at) : height_(height) {
        for (int y = 0; y < height; ++y) row(y) = row_at(y);
        clear_frame();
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
        for (int y = 0; y < height_; y += batch) {
            const auto both = [&](int more) { return (*this)[y + more] & other[y + more]; };
            shared |= (both(0) | both(1)) | (both(2) | both(3));
        }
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
        return {a.height_, InBatches{}, [&](int y) { return a[y] & b[y]; }};
    }
    friend Patch operator|(const Patch& a, const Patch& b) {
        return {a.height_, InBatches{}, [&](int y) { return a[y] | b[y]; }};
    }
    friend Patch operator-(const Patch& a, const Patch& b) {
        return {a.height_, InBatches{}, [&](int y) { return a[y] & ~b[y]; }};
    }
    void operator|=(const Patch& other) {
        write_batches([&](int y) { return (*this)[y] | other[y]; });
    }
    void operator-=(const Patch& other) {
        write_batches([&](int y) { return (*this)[y] & ~other[y]; });
    }

    /// With the four neighbours of each cell.
    [[nodiscard]] Patch with_sides() const {
        return {height_, InBatches{},
                [&](int y) { return (*this)[y - 1] | widened((*this)[y]) | (*this)[y + 1]; }};
    }
    /// With all eight.
    [[nodiscard]] Patch with_ring() const {
        return {height_, InBatches{},
                [&](int y) { return widened((*this)[y - 1] | (*this)[y] | (*this)[y + 1]); }};
    }

    /// The cells that have two of its own on opposite sides.
    [[nodiscard]] Patch between() const {
        return {height_, InBatches{}, [&](int y) {
                    return ((*this)[y - 1] & (*this)[y + 1]) |
                           (((*this)[y] << 1) & ((*this)[y] >> 1));
                }};
    }

    /// The top-left cell of each square of this side that it holds: the places of a body so wide.
    [[nodiscard]] Patch places_for(int side) const {
        Patch places = side > 1 ? shrunk() : *this;
        for (; side > 2; --side) places = places.shrunk();
        return places;
    }
    /// The cells that such a body covers from these places.
    [[nodiscard]] Patch covered_by(int side) const {
        Patch cells = side > 1 ? spread() : *this;
        for (; side > 2; --side) cells = cells.spread();
        return cells;
    }

    /// Some of its rows, as a patch of their own.
    [[nodiscard]] Patch rows(int top, int height) const {
        return {height, [&](int y) { return (*this)[top + y]; }};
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
    /// Rows that are worked out together, which compilers turn into vector code.
    static constexpr int batch = 4;
    struct InBatches {};

    template <class RowAt>
    Patch(int height, InBatches /*tag*/, const RowAt& row_at) : height_(height) {
        write_batches(row_at);
        clear_frame();
    }

    template <class RowAt>
    void write_batches(const RowAt& row_at) {
        for (int y = 0, end = height_; y < end; y += batch) {
            const Word some[batch] = {row_at(y), row_at(y + 1), row_at(y + 2), row_at(y + 3)};
            for (int i = 0; i < batch; ++i) row(y + i) = some[i];
        }
    }
    void clear_frame() {
        rows_[0] = 0;
        std::memset(&row(height_), 0, batch * sizeof(Word));
    }

    [[nodiscard]] Patch shrunk() const {
        return {height_, InBatches{}, [&](int y) {
                    const Word both = (*this)[y] & (*this)[y + 1];
                    return both & (both >> 1);
                }};
    }
    [[nodiscard]] Patch spread() const {
        return {height_, InBatches{}, [&](int y) {
                    const Word both = (*this)[y] | (*this)[y - 1];
                    return both | (both << 1);
                }};
    }

    static constexpr Word widened(Word cells) { return cells | (cells << 1) | (cells >> 1); }

    /// The runs of `cells` that hold a seed. A carry runs to the right.
    static Word runs_at(Word seeds, Word cells) {
        seeds |= ((cells + seeds) ^ cells) & cells;
        // The seeds now hold the right end of each of their runs.
        for (Word open = (seeds >> 1) & cells & ~seeds; open != 0;) {
            const Word up_to = low_bits(bit_length(open));
            const Word beyond = low_bits(bit_length(~cells & up_to));
            seeds |= up_to & ~beyond;
            open &= beyond;
        }
        return seeds;
    }

    [[nodiscard]] std::size_t bytes() const { return to_size(1 + height_ + batch) * sizeof(Word); }

    int height_;
    Word rows_[1 + most_side + batch];  // A clear row above, and a batch of them below.
};

}  // namespace anagura::detail::terrain
