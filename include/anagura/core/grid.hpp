#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

#include "assert.hpp"
#include "buffer.hpp"
#include "geometry.hpp"

namespace anagura {
namespace detail {

/// Spare cells after a grid's last, for types that are read a word at a time.
template <class T>
inline constexpr std::size_t read_slack = 0;

}  // namespace detail

/// Row-major cells that somebody else owns. `stride` is the number of cells from row to row.
template <class T>
class GridView {
public:
    constexpr GridView() = default;
    constexpr GridView(T* cells, Size size) : GridView(cells, size, size.width) {}
    constexpr GridView(T* cells, Size size, std::ptrdiff_t stride)
        : cells_(cells), size_(size), stride_(stride) {}
    template <class U, class = std::enable_if_t<std::is_same_v<const U, T>>>
    constexpr GridView(GridView<U> other) : GridView(other.data(), other.size(), other.stride()) {}

    [[nodiscard]] constexpr Size size() const { return size_; }
    [[nodiscard]] constexpr int width() const { return size_.width; }
    [[nodiscard]] constexpr int height() const { return size_.height; }
    [[nodiscard]] constexpr std::ptrdiff_t stride() const { return stride_; }
    [[nodiscard]] constexpr T* data() const { return cells_; }
    [[nodiscard]] constexpr T* row(int y) const { return cells_ + y * stride_; }
    [[nodiscard]] constexpr bool contains(Point cell) const {
        return static_cast<unsigned>(cell.x) < static_cast<unsigned>(width()) &&
               static_cast<unsigned>(cell.y) < static_cast<unsigned>(height());
    }

    constexpr T& operator[](Point cell) const {
        ANAGURA_ASSERT(contains(cell), "the cell is outside the grid");
        return row(cell.y)[cell.x];
    }
    constexpr T& operator()(int x, int y) const { return (*this)[{x, y}]; }

    /// A part of the same cells, with its own origin.
    [[nodiscard]] constexpr GridView part(Rect area) const {
        ANAGURA_ASSERT((Rect{0, 0, width(), height()}.encloses(area)), "outside the grid");
        return {row(area.y) + area.x, area.size(), stride_};
    }

private:
    T* cells_ = nullptr;
    Size size_;
    std::ptrdiff_t stride_ = 0;
};

/// Row-major cells of any type, with no gap between rows.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size) { reset(size); }
    Grid(Size size, const T& value) { reset(size, value); }
    Grid(const Grid&) = default;
    Grid(Grid&& other) noexcept { *this = std::move(other); }
    Grid& operator=(const Grid&) = default;
    Grid& operator=(Grid&& other) noexcept {
        cells_ = std::move(other.cells_);
        size_ = std::exchange(other.size_, Size{});
        return *this;
    }
    ~Grid() = default;

    /// Takes a new size with every cell set to `value`, in the memory it has where that is enough.
    void reset(Size size, const T& value) {
        if constexpr (std::is_scalar_v<T>) {
            const T copy = value;
            cells_.reserve(
                cells_for(size));  // First, so that running out of memory changes nothing.
            cells_.assign(cells_for(size), copy);
        } else {
            cells_.assign(cells_for(size), value);
        }
        size_ = size;
    }
    /// The same with default-made cells, for types that cannot be copied.
    void reset(Size size) {
        clear();
        cells_.resize(cells_for(size));
        size_ = size;
    }
    /// Becomes 0x0 and keeps its memory.
    void clear() {
        cells_.clear();
        size_ = {};
    }
    void fill(const T& value) { reset(size_, T(value)); }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int width() const { return size_.width; }
    [[nodiscard]] int height() const { return size_.height; }
    [[nodiscard]] bool empty() const { return size_.area() == 0; }
    [[nodiscard]] bool contains(Point cell) const { return view().contains(cell); }

    [[nodiscard]] GridView<T> view() { return {data(), size_}; }
    [[nodiscard]] GridView<const T> view() const { return {data(), size_}; }
    operator GridView<const T>() const& { return view(); }
    /// A view of a temporary would dangle.
    operator GridView<const T>() const&& = delete;

    T& operator[](Point cell) { return view()[cell]; }
    const T& operator[](Point cell) const { return view()[cell]; }
    T& operator()(int x, int y) { return view()(x, y); }
    const T& operator()(int x, int y) const { return view()(x, y); }
    [[nodiscard]] T* row(int y) { return view().row(y); }
    [[nodiscard]] const T* row(int y) const { return view().row(y); }

    [[nodiscard]] T* data() { return cells_.data(); }
    [[nodiscard]] const T* data() const { return cells_.data(); }
    [[nodiscard]] T* begin() { return data(); }
    [[nodiscard]] const T* begin() const { return data(); }
    [[nodiscard]] T* end() { return row(height()); }
    [[nodiscard]] const T* end() const { return row(height()); }

    friend bool operator==(const Grid& a, const Grid& b) {
        if (a.size_ != b.size_) return false;
        const T* other = b.begin();
        for (const T& cell : a) {
            if (!(cell == *other++)) return false;
        }
        return true;
    }
    friend bool operator!=(const Grid& a, const Grid& b) { return !(a == b); }

private:
    static std::size_t cells_for(Size size) {
        ANAGURA_ASSERT(size.width >= 0 && size.height >= 0, "a grid's size cannot be negative");
        return detail::to_size(size.area()) + detail::read_slack<T>;
    }

    // A std::vector<bool> would hold no real bools.
    std::conditional_t<std::is_scalar_v<T>, detail::Buffer<T>, std::vector<T>> cells_;
    Size size_;
};

}  // namespace anagura
