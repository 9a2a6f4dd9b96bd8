#pragma once

#include "../core/buffer.hpp"
#include "../core/math.hpp"

namespace anagura::detail::flow {

/// In place of the number of a room, a link or the like.
inline constexpr int none = -1;

/// A Buffer that is counted in ints, as rooms and links are.
template <class T>
class List : public Buffer<T> {
public:
    T& operator[](int index) { return Buffer<T>::operator[](to_size(index)); }
    const T& operator[](int index) const { return Buffer<T>::operator[](to_size(index)); }
    [[nodiscard]] int count() const { return static_cast<int>(this->size()); }
    void refill(int count, T value = T()) { this->assign(to_size(count), value); }
    void cut_to(int count) { this->resize(to_size(count)); }
    T take_last() {
        const T last = this->back();
        this->pop_back();
        return last;
    }
};

template <class... Lists>
void reserve_each(int count, Lists&... lists) {
    (lists.reserve(to_size(count)), ...);
}

/// The most that any seed needs.
struct Capacity {
    int rooms = 0;
    int links = 0;
};

/// Numbers filed under keys. Each key gives its numbers back from the last to the first.
class Buckets {
public:
    void reserve(int keys, int numbers) {
        reserve_each(keys, first_);
        reserve_each(numbers, next_);
    }
    void reset(int keys, int numbers) {
        first_.refill(keys, none);
        next_.refill(numbers, none);
    }
    void file(int key, int number) {
        next_[number] = first_[key];
        first_[key] = number;
    }
    [[nodiscard]] int keys() const { return first_.count(); }
    [[nodiscard]] int first(int key) const { return first_[key]; }
    [[nodiscard]] int after(int number) const { return next_[number]; }

private:
    List<int> first_;
    List<int> next_;
};

}  // namespace anagura::detail::flow
