#pragma once

#include "../core/random.hpp"
#include "drawing_set.hpp"

namespace anagura::detail {

/// Picks drawings by weight, each at most as often as its header allows. It belongs in scratch.
class DrawingLots {
public:
    void start(const DrawingSet& set) {
        drawings_ = set.drawings();
        taken_.assign(to_size(drawings_.size()), 0);
    }

    /// One of those that `accepts(const Drawing&)`, or null. It counts once it is taken.
    template <class Accepts>
    const Drawing* draw(Rng& rng, const Accepts& accepts) const {
        const auto weight_of = [&](const Drawing& drawing) {
            return taken(drawing) < drawing.most && accepts(drawing) ? drawing.weight : 0;
        };
        int total = 0;
        for (const Drawing& drawing : drawings_) total += weight_of(drawing);
        int lot = total > 0 ? rng.below(total) : 0;
        for (const Drawing& drawing : drawings_) {
            lot -= weight_of(drawing);
            if (lot < 0) return &drawing;
        }
        return nullptr;
    }

    void take(const Drawing& drawing) { ++taken_[to_size(drawing.index)]; }
    [[nodiscard]] int taken(const Drawing& drawing) const { return taken_[to_size(drawing.index)]; }

private:
    Span<Drawing> drawings_;
    Buffer<int> taken_;
};

}  // namespace anagura::detail
