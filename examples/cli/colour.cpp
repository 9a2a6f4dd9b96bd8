#include "colour.hpp"

#include <anagura/ascii.hpp>
#include <array>
#include <string_view>
#include <vector>

#include "export/features.hpp"
#include "export/inks.hpp"

namespace tool {
namespace {

using namespace anagura;

constexpr std::string_view plain_style = "0";
/// For each of `cardinals`. ASCII's own are the stairs.
constexpr std::array<std::string_view, 4> arrows{"↑", "→", "↓", "←"};

/// ANSI's own colours, so that the terminal's theme keeps them readable.
constexpr std::string_view style_of(char glyph) {
    switch (glyph) {
        case '#':
            return "0;90";
        case ',':
            return "0;33";
        case '+':
            return "0;1;33";
        case '%':
            return "0;1;95";
        case '^':
            return "0;1;96";
        case '<':
            return "0;1;32";
        case '>':
            return "0;1;31";
        case '*':
            return "0;1;35";
        default:
            return glyph >= 'A' ? "0;1;36" : plain_style;
    }
}

/// The nearest in the cube of 6 x 6 x 6 that terminals of 256 colours have.
std::string in_cube(Rgb colour) {
    constexpr int first = 16;
    constexpr int side = 6;
    const auto level = [](int amount) {
        constexpr std::array<int, side - 1> thresholds{48, 115, 155, 195, 235};
        int passed = 0;
        for (const int threshold : thresholds) passed += static_cast<int>(amount >= threshold);
        return passed;
    };
    return std::to_string(first + (level(colour.red) * side + level(colour.green)) * side +
                          level(colour.blue));
}

class Styles {
public:
    explicit Styles(const Floor& floor) : floor_(floor) {
        for (const Terrain& terrain : floor.terrains()) {
            const Rgb ground = look_of(floor.text(terrain.name), terrain.blocks).ink.colour;
            const Rgb sign = mixed(ground, terrain.blocks ? white : night, 50);
            terrains_.push_back("0;38;5;" + in_cube(sign) + ";48;5;" + in_cube(ground));
        }
        for (const Zone& zone : floor.zones())
            zones_.push_back("0;1;38;5;" + in_cube(tint_of(floor.text(zone.role))));
    }

    [[nodiscard]] std::string at(Point cell, char glyph) const {
        if (const auto door = floor_.doorway_at(cell)) {
            // In reverse, the cells of a wide one run together as a bar.
            return std::string(style_of(glyph)) + (door->cells.size().area() > 1 ? ";7" : "");
        }
        if (floor_.marker_at(cell) != nullptr) return std::string(style_of(glyph));
        if (shows_terrain(floor_, cell)) {
            return terrains_[static_cast<std::size_t>(floor_.terrain_at(cell) -
                                                      floor_.terrains().data())];
        }
        if (floor_.is_walkable(cell) && !floor_.role_at(cell).empty())
            return zones_[static_cast<std::size_t>(floor_.zone_at(cell) - floor_.zones().data())];
        return std::string(style_of(glyph));
    }

private:
    const Floor& floor_;
    std::vector<std::string> terrains_;
    std::vector<std::string> zones_;
};

}  // namespace

std::string coloured(const Floor& floor) {
    const Styles styles(floor);
    std::string text;
    std::string style(plain_style);
    Point cell;
    for (const char glyph : to_ascii(floor)) {
        if (std::string next = styles.at(cell, glyph); next != style) {
            style = std::move(next);
            text.append("\033[").append(style) += 'm';
        }
        if (glyph == '^') {
            text += arrows[heading_of(floor.doorway_at(cell).value_or(Doorway{}).way)];
        } else {
            text += glyph;
        }
        cell = glyph == '\n' ? Point{0, cell.y + 1} : cell + Point{1, 0};
    }
    return text;
}

}  // namespace tool
