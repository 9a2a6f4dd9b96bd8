#include "checker.hpp"

#include <algorithm>
#include <cstddef>
#include <set>
#include <sstream>
#include <utility>

namespace checker {
namespace {

bool is_door(char glyph) {
    return glyph == '+' || glyph == '%' || glyph == '^' || (glyph >= 'A' && glyph <= 'Z');
}
bool is_road(char glyph) { return glyph == ',' || is_door(glyph); }
bool is_room(char glyph) { return glyph != ' ' && glyph != '#' && glyph != '~' && !is_road(glyph); }

/// Numbers the 4-connected groups of cells that pass a test, from 1.
class Groups {
public:
    template <class Test>
    Groups(const Map& map, Test test) : width_(map.width), ids_(index(0, map.height)) {
        std::vector<std::pair<int, int>> todo;
        const auto visit = [&](int x, int y) {
            if (!test(x, y) || at(x, y) != 0) return;
            ids_[index(x, y)] = count_;
            todo.emplace_back(x, y);
        };
        for (int y = 0; y < map.height; ++y) {
            for (int x = 0; x < map.width; ++x) {
                if (at(x, y) != 0 || !test(x, y)) continue;
                ++count_;
                for (visit(x, y); !todo.empty();) {
                    const auto [cx, cy] = todo.back();
                    todo.pop_back();
                    visit(cx - 1, cy);
                    visit(cx + 1, cy);
                    visit(cx, cy - 1);
                    visit(cx, cy + 1);
                }
            }
        }
    }

    [[nodiscard]] int at(int x, int y) const { return ids_[index(x, y)]; }
    [[nodiscard]] int count() const { return count_; }

private:
    [[nodiscard]] std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) +
               static_cast<std::size_t>(x);
    }

    int width_;
    std::vector<int> ids_;
    int count_ = 0;
};

Groups chambers_of(const Map& map) {
    return {map, [&](int x, int y) { return is_room(map.at(x, y)); }};
}

void inspect_block(const Map& map, int x, int y, Findings& found) {
    const bool a = map.walkable(x, y);
    const bool b = map.walkable(x + 1, y);
    const bool c = map.walkable(x, y + 1);
    const bool d = map.walkable(x + 1, y + 1);
    if ((a && d && !b && !c) || (b && c && !a && !d)) ++found.pinches;
    if (a && b && c && d &&
        (is_road(map.at(x, y)) || is_road(map.at(x + 1, y)) || is_road(map.at(x, y + 1)) ||
         is_road(map.at(x + 1, y + 1)))) {
        ++found.grazes;
    }
}

/// Whether the door's row or column of like glyphs runs from wall to wall, with a way that is no
/// door on both sides of this cell.
bool is_framed(const Map& map, int x, int y, int dx, int dy) {
    for (const int side : {-1, 1}) {
        if (!map.walkable(x + side * dy, y + side * dx) ||
            is_door(map.at(x + side * dy, y + side * dx)))
            return false;
        int far = side;
        while (map.at(x + far * dx, y + far * dy) == map.at(x, y)) far += side;
        if (map.walkable(x + far * dx, y + far * dy)) return false;
    }
    return true;
}

void inspect_walkable_cell(const Map& map, int x, int y, bool gates_allowed, Findings& found) {
    ++found.walkable;
    const bool on_rim = x == 0 || y == 0 || x == map.width - 1 || y == map.height - 1;
    bool breach = on_rim && !gates_allowed;
    for (int ny = std::max(y - 1, 0); ny <= std::min(y + 1, map.height - 1); ++ny) {
        for (int nx = std::max(x - 1, 0); nx <= std::min(x + 1, map.width - 1); ++nx) {
            breach = breach || map.at(nx, ny) == ' ';
        }
    }
    if (breach) ++found.breaches;

    const int across = (map.walkable(x - 1, y) ? 1 : 0) + (map.walkable(x + 1, y) ? 1 : 0);
    const int down = (map.walkable(x, y - 1) ? 1 : 0) + (map.walkable(x, y + 1) ? 1 : 0);
    if (map.at(x, y) == ',') ++found.road;
    if (map.at(x, y) == ',' && across + down == 1 && !on_rim) ++found.stubs;
    if (!is_door(map.at(x, y))) return;
    if (!is_framed(map, x, y, 1, 0) && !is_framed(map, x, y, 0, 1)) ++found.loose_doors;
}

Findings inspect(const Map& map, bool gates_allowed) {
    Findings found;
    found.regions = Groups(map, [&](int x, int y) { return map.walkable(x, y); }).count();
    found.chambers = chambers_of(map).count();
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            inspect_block(map, x, y, found);
            if (map.walkable(x, y)) inspect_walkable_cell(map, x, y, gates_allowed, found);
        }
    }
    return found;
}

}  // namespace

Map::Map(const std::string& ascii) {
    std::istringstream lines(ascii);
    for (std::string line; std::getline(lines, line);) rows.push_back(line);
    height = static_cast<int>(rows.size());
    width = rows.empty() ? 0 : static_cast<int>(rows.front().size());
}

Findings inspect(const std::string& ascii) { return inspect(Map(ascii), false); }

std::string flaws(const std::string& ascii, unsigned allowed) {
    const Findings found = inspect(Map(ascii), (allowed & gates) != 0);
    std::string text;
    if (found.regions == 0) text += "empty ";
    if (found.regions > 1 && (allowed & split) == 0) text += "split ";
    if (found.breaches > 0) text += "breach ";
    if (found.pinches > 0 && (allowed & pinch) == 0) text += "pinch ";
    if (found.grazes > 0 && (allowed & graze) == 0) text += "graze ";
    if (found.stubs > 0 && (allowed & stub) == 0) text += "stub ";
    if (found.loose_doors > 0) text += "loose-door ";
    return text.empty() || ascii.size() > 20000 ? text : text + "\n" + ascii;
}

bool body_reaches_every_chamber(const std::string& ascii, int side) {
    const Map map(ascii);
    const auto square = [side](int x, int y, auto test) {
        for (int i = 0; i < side * side; ++i) {
            if (!test(x + i % side, y + i / side)) return false;
        }
        return true;
    };
    const Groups places(map, [&](int x, int y) {
        return square(x, y, [&](int cx, int cy) { return map.walkable(cx, cy); });
    });
    const Groups chambers = chambers_of(map);
    std::set<int> wide_enough;
    std::vector<std::set<int>> reached(static_cast<std::size_t>(places.count()) + 1);
    for (int y = 0; y < map.height; ++y) {
        for (int x = 0; x < map.width; ++x) {
            if (!square(x, y, [&](int cx, int cy) { return is_room(map.at(cx, cy)); })) continue;
            wide_enough.insert(chambers.at(x, y));
            reached[static_cast<std::size_t>(places.at(x, y))].insert(chambers.at(x, y));
        }
    }
    return std::find(reached.begin(), reached.end(), wide_enough) != reached.end();
}

}  // namespace checker
