#pragma once

#include <utility>

namespace anagura::detail {

/// At most one object of each type, made on first use. Assignment keeps any that it has,
/// since a running step may be using them.
class Scratch {
public:
    Scratch() = default;
    Scratch(const Scratch& other) = delete;
    Scratch(Scratch&& other) noexcept { *this = std::move(other); }
    Scratch& operator=(const Scratch& other) = delete;
    Scratch& operator=(Scratch&& other) noexcept {
        if (first_ == nullptr) std::swap(first_, other.first_);
        return *this;
    }
    ~Scratch() {
        while (first_ != nullptr) delete std::exchange(first_, first_->next);
    }

    template <class T>
    T& get() {
        for (Node* node = first_; node != nullptr; node = node->next) {
            if (node->type == &Holder<T>::type_tag) return static_cast<Holder<T>*>(node)->value;
        }
        auto* made = new Holder<T>();
        made->type = &Holder<T>::type_tag;
        made->next = std::exchange(first_, made);
        return made->value;
    }

private:
    struct Node {
        virtual ~Node() = default;
        const char* type = nullptr;
        Node* next = nullptr;
    };

    template <class T>
    struct Holder final : Node {
        // Only its address is used, in place of RTTI. Not const, or a linker may fold two into one.
        static inline char type_tag = 0;
        T value{};
    };

    Node* first_ = nullptr;
};

}  // namespace anagura::detail
