#pragma once

// Plays a floor from its ASCII alone. It includes nothing of the library.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <limits>
#include <string>
#include <vector>

namespace solver {

/// A cell is an index into the text.
class Floor {
public:
    explicit Floor(const std::string& ascii)
        : stride_(ascii.find('\n') + 1),
          text_(std::string(stride_, '#') + ascii + std::string(stride_, '#')) {}

    /// Steps from `from` to each cell, or -1. No glyph of `shut` is entered.
    [[nodiscard]] std::vector<int> steps(std::size_t from, const std::string& shut = "") const {
        std::array<bool, 256> barred{};
        for (const char glyph : shut + "#~ \n") barred[static_cast<unsigned char>(glyph)] = true;
        std::vector<int> found(text_.size(), -1);
        std::vector<std::size_t> queue{from};
        queue.reserve(text_.size() / 2);
        found[from] = 0;
        for (std::size_t head = 0; head < queue.size(); ++head) {
            const std::size_t cell = queue[head];
            for (const std::size_t next : {cell - 1, cell + 1, cell - stride_, cell + stride_}) {
                if (found[next] >= 0 || barred[static_cast<unsigned char>(text_[next])]) continue;
                found[next] = found[cell] + 1;
                queue.push_back(next);
            }
        }
        return found;
    }

    [[nodiscard]] std::size_t find(char glyph) const { return text_.find(glyph); }
    [[nodiscard]] std::size_t cell(int x, int y) const {
        return static_cast<std::size_t>(y + 1) * stride_ + static_cast<std::size_t>(x);
    }
    [[nodiscard]] bool is_road(std::size_t cell) const {
        return text_[cell] == ',' || text_[cell] == '+' ||
               (text_[cell] >= 'A' && text_[cell] <= 'Z');
    }
    [[nodiscard]] int count(char glyph) const {
        return static_cast<int>(std::count(text_.begin(), text_.end(), glyph));
    }
    [[nodiscard]] int walk() const { return steps(find('<'))[find('>')]; }

    /// Whether the exit can be reached over room floor alone.
    [[nodiscard]] bool stairs_share_a_chamber() const {
        return steps(find('<'), ",+" + locks())[find('>')] >= 0;
    }

    /// The longest shortest walk, exactly: it sweeps from every cell that could still end one.
    [[nodiscard]] int longest_walk() const {
        std::vector<int> at_most(text_.size(), std::numeric_limits<int>::max());
        int longest = 0;
        std::size_t from = find('<');
        for (bool inward = false;; inward = !inward) {
            const std::vector<int> found = steps(from);
            const int reach = *std::max_element(found.begin(), found.end());
            longest = std::max(longest, reach);
            std::vector<std::size_t> open;
            for (std::size_t i = 0; i < found.size(); ++i) {
                at_most[i] = found[i] < 0 ? 0 : std::min(at_most[i], reach + found[i]);
                if (at_most[i] > longest) open.push_back(i);
            }
            if (open.empty()) return longest;
            // Halfway cells bound the others best.
            const int aim = inward ? reach / 2 : reach;
            from = *std::min_element(open.begin(), open.end(), [&](std::size_t a, std::size_t b) {
                return std::abs(found[a] - aim) < std::abs(found[b] - aim);
            });
        }
    }

    /// The letters of the locks, in order.
    [[nodiscard]] std::string locks() const {
        std::string letters;
        for (const char glyph : text_) {
            if (glyph >= 'A' && glyph <= 'Z') letters += glyph;
        }
        std::sort(letters.begin(), letters.end());
        letters.erase(std::unique(letters.begin(), letters.end()), letters.end());
        return letters;
    }

    /// What keeps this from being a fair puzzle. Empty if nothing does.
    [[nodiscard]] std::string lock_faults() const {
        if (count('<') != 1 || count('>') != 1) return "not one start and one exit";
        const std::string letters = locks();
        bool exit_is_locked = letters.empty();
        for (std::size_t i = 0; i < letters.size(); ++i) {
            const char lock = letters[i];
            if (lock != static_cast<char>('A' + i)) return "the letters have a gap or a twin";
            if (count(key_of(lock)) != 1) return std::string("not one key for ") + lock;
            if (steps(find(lock))[find(key_of(lock))] < 3) return std::string("key beside ") + lock;
            const std::vector<int> found = steps(find('<'), {lock});
            if (!cuts_off_a_side(find(lock), found)) return std::string("a way round ") + lock;
            exit_is_locked = exit_is_locked || found[find('>')] < 0;
        }
        const std::string stuck = play(letters);
        return stuck.empty() && !exit_is_locked ? "the exit is behind no lock" : stuck;
    }

private:
    static char key_of(char lock) { return static_cast<char>(lock - 'A' + 'a'); }

    [[nodiscard]] bool cuts_off_a_side(std::size_t door, const std::vector<int>& found) const {
        const std::size_t along =
            text_[door - 1] == '#' && text_[door + 1] != '.' && text_[door + 1] != ',' ? stride_
                                                                                       : 1;
        return (found[door - along] < 0) != (found[door + along] < 0);
    }

    // A key opens only its own door and opening one shuts no other, so one order stands for all.
    [[nodiscard]] std::string play(std::string shut) const {
        for (;;) {
            const std::vector<int> found = steps(find('<'), shut);
            if (shut.empty()) return found[find('>')] < 0 ? "the exit is out of reach" : "";
            const auto still_shut = std::remove_if(shut.begin(), shut.end(), [&](char lock) {
                return found[find(key_of(lock))] >= 0;
            });
            if (still_shut == shut.end()) return "stuck before " + shut;
            shut.erase(still_shut, shut.end());
        }
    }

    std::size_t stride_;
    std::string text_;
};

}  // namespace solver
