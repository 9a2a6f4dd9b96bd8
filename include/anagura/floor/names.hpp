#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "../core/buffer.hpp"
#include "../core/random.hpp"
#include "../core/slots.hpp"
#include "features.hpp"

namespace anagura::detail {

/// The designer's words on one floor, each kept once.
class Names {
public:
    [[nodiscard]] int count() const { return static_cast<int>(ends_.size()); }

    /// Empty for a name that it lacks.
    [[nodiscard]] std::string_view operator[](Name name) const {
        const auto number = to_size(name);
        if (number == 0 || number > ends_.size()) return {};
        const std::size_t first = number == 1 ? 0 : ends_[number - 2];
        return {letters_.data() + first, ends_[number - 1] - first};
    }

    /// `Name::none` for text that it lacks.
    [[nodiscard]] Name find(std::string_view text) const {
        const int number = slots_.find(text_seed(text), Reads{*this, text});
        return number == Slots::vacant ? Name::none : static_cast<Name>(number);
    }

    Name add(std::string_view text) {
        if (const Name known = find(text); known != Name::none || text.empty()) return known;
        // The text may be a part of one of these names, which growing would move.
        const bool is_own =
            !letters_.empty() &&
            to_size(address_of(text.data()) - address_of(letters_.data())) < letters_.size();
        const std::size_t own_place = is_own ? to_size(text.data() - letters_.data()) : 0;
        letters_.resize(letters_.size() + text.size());
        std::memcpy(letters_.end() - text.size(),
                    is_own ? letters_.data() + own_place : text.data(), text.size());
        ends_.push_back(letters_.size());
        slots_.has_space_for(ends_.size()) ? list_from(count()) : list_anew(ends_.size());
        return static_cast<Name>(count());
    }

    void reserve(std::size_t names, std::size_t letters) {
        letters_.reserve(letters);
        ends_.reserve(names);
        if (!slots_.has_space_for(names)) list_anew(names);
    }

    void clear() {
        if (ends_.empty()) return;
        letters_.clear();
        ends_.clear();
        slots_.reset();
    }

private:
    static std::uintptr_t address_of(const char* letter) {
        return reinterpret_cast<std::uintptr_t>(letter);
    }

    struct Reads {
        const Names& names;
        std::string_view text;

        bool operator()(int number) const { return names[static_cast<Name>(number)] == text; }
    };

    void list_from(int first) {
        for (int number = first; number <= count(); ++number) {
            const std::string_view word = (*this)[static_cast<Name>(number)];
            slots_.slot(text_seed(word), Reads{*this, word}) = number;
        }
    }
    void list_anew(std::size_t space) {
        slots_.reset(space);
        list_from(1);
    }

    Buffer<char> letters_;
    Buffer<std::size_t> ends_;
    Slots slots_;
};

}  // namespace anagura::detail
