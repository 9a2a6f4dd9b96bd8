#include "graph_reader.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <sstream>
#include <utility>

#include "support/checker.hpp"

namespace graphs {
namespace {

using Cell = std::pair<int, int>;

constexpr std::array<Cell, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

bool is_lock(char glyph) { return glyph >= 'A' && glyph <= 'Z'; }
bool is_road(char glyph) {
    return glyph == ',' || glyph == '+' || glyph == '%' || glyph == '^' || is_lock(glyph);
}

std::string link_fact(std::string from, const std::string& sign, std::string to) {
    if (sign != ">" && to < from) std::swap(from, to);
    return from + ' ' + sign + ' ' + to;
}

class MapReader {
public:
    MapReader(const std::string& ascii, const std::vector<player::OneWay>& one_ways,
              const std::function<std::string(int, int)>& name_at)
        : map_(ascii), one_ways_(one_ways), name_at_(name_at), seen_(map_.rows) {}

    Reading read() {
        for (int y = 0; y < map_.height; ++y) {
            for (int x = 0; x < map_.width; ++x) {
                if (!map_.walkable(x, y) || seen({x, y}) == 0) continue;
                if (is_road(map_.at(x, y))) {
                    read_road(flood({x, y}, is_road));
                } else {
                    read_room(flood({x, y}, [](char glyph) { return !is_road(glyph); }));
                }
            }
        }
        std::sort(found_.facts.begin(), found_.facts.end());
        return found_;
    }

private:
    char& seen(Cell cell) {
        return seen_[static_cast<std::size_t>(cell.second)][static_cast<std::size_t>(cell.first)];
    }

    std::vector<Cell> flood(Cell first, bool (*belongs)(char)) {
        std::vector<Cell> cells{first};
        seen(first) = 0;
        for (std::size_t next = 0; next < cells.size(); ++next) {
            for (const auto& [dx, dy] : steps) {
                const Cell cell{cells[next].first + dx, cells[next].second + dy};
                if (!map_.walkable(cell.first, cell.second) || seen(cell) == 0 ||
                    !belongs(seen(cell))) {
                    continue;
                }
                seen(cell) = 0;
                cells.push_back(cell);
            }
        }
        return cells;
    }

    void read_room(const std::vector<Cell>& cells) {
        const std::string name = name_at_(cells[0].first, cells[0].second);
        found_.facts.push_back("room " + name);
        for (const auto& [x, y] : cells) {
            const char glyph = map_.at(x, y);
            if (name_at_(x, y) != name) found_.facts.push_back("another name in " + name);
            if (glyph >= 'a' && glyph <= 'z')
                found_.facts.push_back(std::string("key ") + glyph + " in " + name);
            if (glyph == '<') found_.facts.push_back("start in " + name);
            if (glyph == '>') found_.facts.push_back("exit in " + name);
        }
    }

    [[nodiscard]] std::string room_at(int x, int y) const {
        return map_.walkable(x, y) && !is_road(map_.at(x, y)) ? name_at_(x, y) : "";
    }

    /// The first room that a walk from a one-way door comes to, in the way that it allows.
    [[nodiscard]] std::string room_ahead(Cell door) const {
        for (const player::OneWay& way : one_ways_) {
            if (Cell{way.x, way.y} != door) continue;
            int x = way.x;
            int y = way.y;
            for (; is_road(map_.at(x, y)); y += way.dy) x += way.dx;
            return room_at(x, y);
        }
        return "";
    }

    void read_road(const std::vector<Cell>& cells) {
        std::set<std::string> rooms;
        std::set<char> doors;
        std::set<int> columns;
        std::set<int> rows;
        std::string ahead;
        for (const auto& [x, y] : cells) {
            columns.insert(x);
            rows.insert(y);
            const char glyph = map_.at(x, y);
            if (glyph != ',' && glyph != '+') doors.insert(glyph);
            if (glyph == '^') ahead = room_ahead({x, y});
            for (const auto& [dx, dy] : steps) rooms.insert(room_at(x + dx, y + dy));
        }
        rooms.erase("");
        ++found_.roads;
        found_.road_cells += static_cast<int>(cells.size());
        found_.straight_roads += columns.size() * rows.size() == cells.size() ? 1 : 0;
        if (rooms.size() != 2 || doors.size() > 1) {
            found_.facts.push_back("a road with " + std::to_string(rooms.size()) + " rooms and " +
                                   std::to_string(doors.size()) + " kinds of door");
            return;
        }
        const char door = doors.empty() ? ',' : *doors.begin();
        const std::string& first = *rooms.begin();
        const std::string& second = *rooms.rbegin();
        if (door == '^') {
            found_.facts.push_back(link_fact(ahead == first ? second : first, ">", ahead));
        } else {
            const std::string plain = door == '%' ? "?" : "-";
            found_.facts.push_back(
                link_fact(first, is_lock(door) ? std::string{'-', door, '-'} : plain, second));
        }
    }

    checker::Map map_;
    const std::vector<player::OneWay>& one_ways_;
    const std::function<std::string(int, int)>& name_at_;
    std::vector<std::string> seen_;  // The glyphs, with 0 for each cell that was read.
    Reading found_;
};

/// Notes what a word such as "warden(a,b)" says, and returns the room's name.
std::string read_room(const std::string& word, std::set<std::string>& facts) {
    std::string name = word.substr(0, word.find('('));
    facts.insert("room " + name);
    if (name == "start") facts.insert("start in start");
    if (name.substr(0, name.find_last_not_of("0123456789") + 1) == "exit")
        facts.insert("exit in " + name);
    for (const char key : word.substr(name.size())) {
        if (key >= 'a' && key <= 'z') facts.insert(std::string("key ") + key + " in " + name);
    }
    return name;
}

}  // namespace

Facts of_plan(const std::string& plan) {
    std::string text = plan;
    std::replace(text.begin(), text.end(), ';', '\n');
    std::istringstream chains(text);
    std::set<std::string> of_rooms;
    Facts facts;
    for (std::string chain; std::getline(chains, chain);) {
        std::istringstream words(chain);
        std::string word;
        if (!(words >> word)) continue;
        std::string from = read_room(word, of_rooms);
        for (std::string sign; words >> sign >> word;) {
            const std::string to = read_room(word, of_rooms);
            facts.push_back(link_fact(std::exchange(from, to), sign, to));
        }
    }
    facts.insert(facts.end(), of_rooms.begin(), of_rooms.end());
    std::sort(facts.begin(), facts.end());
    return facts;
}

Reading of_map(const std::string& ascii, const std::vector<player::OneWay>& one_ways,
               const std::function<std::string(int, int)>& name_at) {
    return MapReader(ascii, one_ways, name_at).read();
}

}  // namespace graphs
