#include "player.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <utility>

#include "checker.hpp"

namespace player {
namespace {

using Keys = std::uint32_t;
constexpr Keys all_keys = ~Keys{0};

bool is_lock(char glyph) { return glyph >= 'A' && glyph <= 'Z'; }
bool is_barrier(char glyph) { return is_lock(glyph) || glyph == '%' || glyph == '^'; }

/// Cells between which a player moves freely, or one cell of a barrier.
struct Area {
    char barrier = 0;
    Keys keys = 0;
    std::set<std::size_t> next;
};

class World {
public:
    World(const std::string& ascii, const std::vector<OneWay>& one_ways)
        : map_(ascii), area_of_(index(0, map_.height), nowhere) {
        for (const OneWay& door : one_ways) ways_[{door.x, door.y}] = {door.dx, door.dy};
        for_each_cell([&](int x, int y) {
            if (area_of_[index(x, y)] == nowhere) flood(x, y);
        });
        for_each_cell([&](int x, int y) {
            for (const auto& [dx, dy] : steps) link(x, y, dx, dy);
        });
    }

    [[nodiscard]] bool can_enter(std::size_t area, Keys keys, bool secrets) const {
        const char barrier = areas[area].barrier;
        return is_lock(barrier) ? ((keys >> (barrier - 'A')) & 1U) != 0 : secrets || barrier != '%';
    }

    [[nodiscard]] std::vector<bool> reach(Keys keys, bool secrets) const {
        std::vector<bool> seen(areas.size());
        seen[start] = true;
        for (std::vector<std::size_t> todo{start}; !todo.empty();) {
            const std::size_t here = todo.back();
            todo.pop_back();
            for (const std::size_t next : areas[here].next) {
                if (seen[next] || !can_enter(next, keys, secrets)) continue;
                seen[next] = true;
                todo.push_back(next);
            }
        }
        return seen;
    }

    static constexpr std::size_t nowhere = ~std::size_t{0};

    std::vector<Area> areas;
    std::size_t start = nowhere;
    std::size_t exit = nowhere;
    bool lacks_a_way = false;
    bool has_one_ways = false;

private:
    static constexpr std::pair<int, int> steps[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

    [[nodiscard]] std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(map_.width) +
               static_cast<std::size_t>(x);
    }

    template <class Visit>
    void for_each_cell(const Visit& visit) const {
        for (int y = 0; y < map_.height; ++y) {
            for (int x = 0; x < map_.width; ++x) {
                if (map_.walkable(x, y)) visit(x, y);
            }
        }
    }

    void flood(int first_x, int first_y) {
        const std::size_t number = areas.size();
        Area& area = areas.emplace_back();
        area_of_[index(first_x, first_y)] = number;
        if (is_barrier(map_.at(first_x, first_y))) {
            area.barrier = map_.at(first_x, first_y);
            has_one_ways = has_one_ways || area.barrier == '^';
            lacks_a_way =
                lacks_a_way || (area.barrier == '^' && ways_.count({first_x, first_y}) == 0);
            return;
        }
        for (std::vector<std::pair<int, int>> todo{{first_x, first_y}}; !todo.empty();) {
            const auto [x, y] = todo.back();
            todo.pop_back();
            const char glyph = map_.at(x, y);
            if (glyph == '<') start = number;
            if (glyph == '>') exit = number;
            if (glyph >= 'a' && glyph <= 'z') area.keys |= Keys{1} << (glyph - 'a');
            for (const auto& [dx, dy] : steps) {
                if (!map_.walkable(x + dx, y + dy) || is_barrier(map_.at(x + dx, y + dy))) continue;
                if (std::exchange(area_of_[index(x + dx, y + dy)], number) == nowhere)
                    todo.emplace_back(x + dx, y + dy);
            }
        }
    }

    void link(int x, int y, int dx, int dy) {
        if (!map_.walkable(x + dx, y + dy)) return;
        const std::size_t from = area_of_[index(x, y)];
        const std::size_t to = area_of_[index(x + dx, y + dy)];
        if (from == to) return;
        for (const auto& cell : {std::pair{x, y}, {x + dx, y + dy}}) {
            const auto door = ways_.find(cell);
            if (door != ways_.end() && door->second != std::pair{dx, dy}) return;
        }
        areas[from].next.insert(to);
    }

    checker::Map map_;
    std::vector<std::size_t> area_of_;
    std::map<std::pair<int, int>, std::pair<int, int>> ways_;
};

/// Every state that a player can get into, and how they lead to one another.
class States {
public:
    States(const World& world, bool secrets) {
        number_of({world.start, 0});
        for (std::size_t number = 0; number < all_.size(); ++number) {
            const auto [area, keys] = all_[number];
            const auto lead_to = [&](State next) {
                const std::size_t later = number_of(next);
                before_[later].push_back(number);
            };
            const Keys lying = world.areas[area].keys & ~keys;
            if (lying != 0) lead_to({area, keys | lying});
            // With no one-way door, a key that is passed by can always be fetched later.
            if (lying != 0 && !world.has_one_ways) continue;
            for (const std::size_t next : world.areas[area].next) {
                if (world.can_enter(next, keys, secrets)) lead_to({next, keys});
            }
        }
    }

    [[nodiscard]] std::set<std::size_t> areas() const {
        std::set<std::size_t> found;
        for (const State& state : all_) found.insert(state.first);
        return found;
    }

    [[nodiscard]] bool all_lead_to(std::size_t area) const {
        std::vector<bool> leads(all_.size());
        std::vector<std::size_t> found;
        const auto add = [&](std::size_t number) {
            if (!leads[number]) found.push_back(number);
            leads[number] = true;
        };
        for (std::size_t number = 0; number < all_.size(); ++number) {
            if (all_[number].first == area) add(number);
        }
        // NOLINTNEXTLINE(modernize-loop-convert): it grows.
        for (std::size_t head = 0; head < found.size(); ++head) {
            for (const std::size_t earlier : before_[found[head]]) add(earlier);
        }
        return found.size() == all_.size();
    }

private:
    using State = std::pair<std::size_t, Keys>;

    std::size_t number_of(State state) {
        const auto [place, is_new] = numbers_.emplace(state, all_.size());
        if (is_new) {
            all_.push_back(state);
            before_.emplace_back();
        }
        return place->second;
    }

    std::vector<State> all_;
    std::vector<std::vector<std::size_t>> before_;
    std::map<State, std::size_t> numbers_;
};

}  // namespace

std::string dead_ends(const std::string& ascii, const std::vector<OneWay>& one_ways,
                      bool pockets_allowed) {
    const World world(ascii, one_ways);
    if (world.start == World::nowhere || world.exit == World::nowhere) return "no start or no exit";
    if (world.lacks_a_way) return "a one-way door has no direction";
    for (const bool secrets : {false, true}) {
        const States states(world, secrets);
        const std::set<std::size_t> reached = states.areas();
        if (reached.count(world.exit) == 0) return "the exit is out of reach";
        if (!states.all_lead_to(world.exit)) return "the player can be stranded";
        for (std::size_t area = 0; area < world.areas.size(); ++area) {
            if (reached.count(area) != 0) continue;
            if (world.areas[area].keys != 0) return "a key is out of reach";
            if (secrets && !pockets_allowed) return "some floor is out of reach";
        }
    }
    return "";
}

std::string bypassed_locks(const std::string& ascii, const std::vector<OneWay>& one_ways) {
    const World world(ascii, one_ways);
    std::string letters;
    for (char letter = 'A'; letter <= 'Z' && world.start != World::nowhere; ++letter) {
        if (ascii.find(letter) == std::string::npos) continue;
        const std::vector<bool> seen = world.reach(all_keys & ~(Keys{1} << (letter - 'A')), true);
        bool cuts = false;
        for (const Area& area : world.areas) {
            if (area.barrier != letter) continue;
            for (const std::size_t next : area.next)
                cuts = cuts || (!seen[next] && world.areas[next].barrier != letter);
        }
        if (!cuts) letters += letter;
    }
    return letters;
}

}  // namespace player
