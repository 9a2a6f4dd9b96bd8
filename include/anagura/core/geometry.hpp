#pragma once

#include <array>
#include <cstdint>

#include "math.hpp"

namespace anagura {

/// A cell, or a step between cells. x grows to the right and y grows down.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point a, Point b) { return a.x == b.x && a.y == b.y; }
    friend constexpr bool operator!=(Point a, Point b) { return !(a == b); }
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    constexpr Point& operator+=(Point step) { return *this = *this + step; }
    constexpr Point& operator-=(Point step) { return *this = *this - step; }
    friend constexpr Point operator*(Point a, int times) { return {a.x * times, a.y * times}; }
};

/// North, east, south, west.
inline constexpr std::array<Point, 4> cardinals{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
/// North-east, south-east, south-west, north-west.
inline constexpr std::array<Point, 4> diagonals{{{1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};

/// All eight, clockwise from north.
inline constexpr std::array<Point, 8> compass{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

constexpr int manhattan(Point a, Point b) {
    return detail::magnitude(a.x - b.x) + detail::magnitude(a.y - b.y);
}

struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr std::int64_t area() const { return std::int64_t{width} * height; }

    friend constexpr bool operator==(Size a, Size b) {
        return a.width == b.width && a.height == b.height;
    }
    friend constexpr bool operator!=(Size a, Size b) { return !(a == b); }
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    /// The smallest rectangle that holds both cells.
    static constexpr Rect spanning(Point a, Point b) {
        return {detail::lesser(a.x, b.x), detail::lesser(a.y, b.y),
                detail::magnitude(a.x - b.x) + 1, detail::magnitude(a.y - b.y) + 1};
    }

    /// One past the last column.
    [[nodiscard]] constexpr int right() const { return x + width; }
    /// One past the last row.
    [[nodiscard]] constexpr int bottom() const { return y + height; }
    [[nodiscard]] constexpr Size size() const { return {width, height}; }
    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }

    [[nodiscard]] constexpr bool contains(Point cell) const {
        return cell.x >= x && cell.y >= y && cell.x < right() && cell.y < bottom();
    }
    /// Safe for any `inner`, however large; false for an empty one.
    [[nodiscard]] constexpr bool encloses(Rect inner) const {
        return contains({inner.x, inner.y}) && !inner.empty() && inner.width <= right() - inner.x &&
               inner.height <= bottom() - inner.y;
    }
    [[nodiscard]] constexpr Rect grown(int margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }
    /// Safe for any two, however large. It is `empty()` where they share no cell.
    [[nodiscard]] constexpr Rect intersection(Rect other) const {
        const int left = detail::greater(x, other.x);
        const int top = detail::greater(y, other.y);
        return {
            left, top,
            detail::lesser(length_from(left, x, width), length_from(left, other.x, other.width)),
            detail::lesser(length_from(top, y, height), length_from(top, other.y, other.height))};
    }
    [[nodiscard]] constexpr Point nearest_to(Point cell) const {
        return {detail::clamped(cell.x, x, right() - 1), detail::clamped(cell.y, y, bottom() - 1)};
    }

    friend constexpr bool operator==(Rect a, Rect b) {
        return a.x == b.x && a.y == b.y && a.size() == b.size();
    }
    friend constexpr bool operator!=(Rect a, Rect b) { return !(a == b); }

private:
    /// What is left of a side from a later `place` on.
    static constexpr int length_from(int place, int start, int length) {
        return static_cast<int>(
            detail::greater<std::int64_t>(std::int64_t{start} + length - place, 0));
    }
};

/// Whole numbers from lo to hi, both included. `Range{}` is a setting left alone.
struct Range {
    int lo = unset;
    int hi = unset;

    constexpr Range() = default;
    constexpr Range(int exactly) : lo(exactly), hi(exactly) {}
    constexpr Range(int lowest, int highest) : lo(lowest), hi(highest) {}

    [[nodiscard]] constexpr bool given() const { return lo != unset || hi != unset; }
    [[nodiscard]] constexpr Range or_else(Range chosen) const { return given() ? *this : chosen; }

    friend constexpr bool operator==(Range a, Range b) { return a.lo == b.lo && a.hi == b.hi; }
    friend constexpr bool operator!=(Range a, Range b) { return !(a == b); }

private:
    // No number that a slip would produce, so that 0, -1 and INT_MIN are all refused by name.
    static constexpr int unset = -0x7A6B5C4D;
};

namespace detail {

/// Calls `visit(Point)` row by row.
template <class Visit>
constexpr void for_each_cell(Rect area, Visit&& visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) visit(Point{x, y});
    }
}

/// Calls `visit(Rect)` for each unbroken stretch of a row whose cells `covers(Point)` accepts.
template <class Covers, class Visit>
constexpr void for_each_stretch(Rect area, const Covers& covers, Visit&& visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const int first = x;
            while (x < area.right() && covers(Point{x, y})) ++x;
            if (x > first) visit(Rect{first, y, x - first, 1});
        }
    }
}

constexpr Rect rect_at(Point corner, Size size = {1, 1}) {
    return {corner.x, corner.y, size.width, size.height};
}

constexpr Rect moved(Rect area, Point by) {
    return rect_at(Point{area.x, area.y} + by, area.size());
}

/// The step from one cell toward another, in each axis -1, 0 or 1.
constexpr Point heading(Point from, Point to) { return {sign(to.x - from.x), sign(to.y - from.y)}; }

}  // namespace detail
}  // namespace anagura
