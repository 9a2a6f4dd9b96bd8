#pragma once

#include <optional>
#include <string>

#include "export/picture.hpp"

namespace tool {

inline constexpr std::int64_t max_pixels = std::int64_t{1} << 26;

/// Maps in rows, each under its label. A sheet of one map is that map alone.
class ContactSheet {
public:
    /// Refuses a picture past the limit. With no `scale`, picks one that suits a screen.
    ContactSheet(anagura::Size map, int count, std::optional<int> scale, int label_digits);

    void add(const anagura::Floor& floor, std::string label);
    [[nodiscard]] const Picture& picture() const { return picture_; }

private:
    /// Sets the layout for a scale, and gives the pixels that it takes.
    std::int64_t lay_out(anagura::Size map, int scale, int label_digits);

    int count_;
    int scale_ = 1;
    int columns_ = 1;
    int rows_ = 1;
    anagura::Point inset_;  ///< From a slot's corner to its map's.
    anagura::Size slot_;
    int added_ = 0;
    Picture picture_;
};

}  // namespace tool
