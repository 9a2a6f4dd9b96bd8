#include "contact_sheet.hpp"

#include <stb_easy_font.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "failure.hpp"

namespace tool {
namespace {

using namespace anagura;

constexpr int gap = 4;
constexpr int digit_width = 6;
constexpr int label_height = 12;
constexpr std::int64_t screenful = std::int64_t{2560} * 1600;

void draw_label(std::string& label, Point corner, Picture& picture) {
    struct Vertex {
        float x, y, z;
        std::uint32_t colour;
    };
    // The font gives each stroke as a rectangle, clockwise from its top left.
    std::vector<Vertex> corners(64 * label.size());
    const int strokes = stb_easy_font_print(
        static_cast<float>(corner.x), static_cast<float>(corner.y), label.data(), nullptr,
        corners.data(), static_cast<int>(corners.size() * sizeof(Vertex)));
    for (std::size_t i = 0; i < 4 * static_cast<std::size_t>(strokes); i += 4) {
        const Point first{static_cast<int>(corners[i].x), static_cast<int>(corners[i].y)};
        const Point past{static_cast<int>(corners[i + 2].x), static_cast<int>(corners[i + 2].y)};
        for (int y = first.y; y < past.y; ++y) {
            for (int x = first.x; x < past.x; ++x) picture(x, y) = {255, 255, 255};
        }
    }
}

}  // namespace

ContactSheet::ContactSheet(Size map, int count, std::optional<int> scale, int label_digits)
    : count_(count) {
    std::int64_t pixels = lay_out(map, scale.value_or(count == 1 ? 16 : 8), label_digits);
    while (!scale && scale_ > 1 && pixels > screenful) {
        pixels = lay_out(map, scale_ / 2, label_digits);
    }
    if (pixels > max_pixels) {
        const char* flag = scale_ > 1 ? "--scale" : count > 1 ? "--count" : "--size";
        throw Failure(flag, "the picture would have " + std::to_string(pixels) +
                                " pixels, and the limit is " + std::to_string(max_pixels));
    }
    picture_.reset({columns_ * slot_.width, rows_ * slot_.height});
}

std::int64_t ContactSheet::lay_out(Size map, int scale, int label_digits) {
    scale_ = scale;
    slot_ = {map.width * scale, map.height * scale};
    if (count_ > 1) {
        inset_ = {gap, gap + label_height};
        slot_ = {std::max(slot_.width, label_digits * digit_width) + 2 * gap,
                 slot_.height + inset_.y + gap};
    }
    // Past the limit either way; this keeps the product below from overflowing.
    if (slot_.area() > max_pixels) return slot_.area();
    const double for_a_square = std::sqrt(1.0 * count_ * slot_.height / slot_.width);
    rows_ = static_cast<int>(std::ceil(count_ / std::ceil(for_a_square)));
    columns_ = static_cast<int>(std::ceil(1.0 * count_ / rows_));
    return slot_.area() * columns_ * rows_;
}

void ContactSheet::add(const Floor& floor, std::string label) {
    const Point slot{added_ % columns_ * slot_.width, added_ / columns_ * slot_.height};
    ++added_;
    const Point corner = slot + inset_;
    const auto [width, height] = floor.size();
    draw_map(floor, scale_,
             picture_.view().part({corner.x, corner.y, width * scale_, height * scale_}));
    if (count_ > 1) draw_label(label, slot + Point{gap, gap + 2}, picture_);
}

}  // namespace tool
