#pragma once

// The rules of the crawl. All that it knows of a floor comes from the seed and the floor's number.

#include <algorithm>
#include <anagura/anagura.hpp>
#include <anagura/floor_table.hpp>
#include <bitset>
#include <cstdint>
#include <vector>

namespace crawl {

using namespace anagura;

inline constexpr int full_health = 20;

struct Monster {
    Point at;
    int health = 0;
    bool awake = false;
};

struct Game {
    FloorTable table;
    std::uint64_t seed = 0;
    int floor = 0;
    bool won = false;

    Dungeon dungeon;
    Chambers chambers;
    DistanceMap to_hero;
    Grid<bool> lit;
    Grid<bool> seen;
    Point hero;
    int health = 0;
    std::vector<Monster> monsters;
    std::bitset<26> keys;
    std::bitset<26> opened;

    Result enter(int number) {
        if (Result result = table.generate(dungeon, number, seed); !result) return result;
        const Marker* start = dungeon.find_marker(MarkerKind::start);
        if (start == nullptr) return Result::failure(Error::bad_order, "steps", "add stairs");
        floor = number;
        hero = start->at;
        health = full_health;
        keys = opened = 0;
        monsters.clear();
        for (const Marker& marker : dungeon.markers()) {
            if (marker.kind == MarkerKind::spawn) monsters.push_back({marker.at, 2 + marker.id});
        }
        chambers.compute(dungeon);
        seen.reset(dungeon.size(), false);
        look_around();
        return {};
    }

    /// One turn: a step or a blow. A kill heals a little, and the fallen start their floor again.
    Result play(Point step) {
        const Point to = hero + step;
        const Marker* marker = marker_at(dungeon, to);
        const auto is = [&](MarkerKind kind) { return marker != nullptr && marker->kind == kind; };
        if (is(MarkerKind::lock) && keys[slot(*marker)]) opened.set(slot(*marker));
        if (won || !is_open(to)) return {};

        if (const auto foe = monster_at(to); foe != monsters.end()) {
            if (--foe->health == 0) {
                monsters.erase(foe);
                health = std::min(health + 3, full_health);
            }
        } else {
            hero = to;
            if (is(MarkerKind::key)) keys.set(slot(*marker));
            won = is(MarkerKind::exit) && table.find(floor + 1) == nullptr;
            if (is(MarkerKind::exit)) return won ? Result() : enter(floor + 1);
            look_around();
        }
        move_monsters();
        return health > 0 ? Result() : enter(floor);
    }

    /// A lock and its key share a number.
    static std::size_t slot(const Marker& marker) { return static_cast<std::size_t>(marker.id); }

    [[nodiscard]] bool is_open(Point cell) const {
        if (dungeon.tile_at(cell) != Tile::door) return dungeon.is_walkable(cell);
        const Marker* marker = marker_at(dungeon, cell);
        return marker == nullptr || marker->kind != MarkerKind::lock || opened[slot(*marker)];
    }

    std::vector<Monster>::iterator monster_at(Point cell) {
        return std::find_if(monsters.begin(), monsters.end(),
                            [=](const Monster& monster) { return monster.at == cell; });
    }

    /// A chamber lights up whole, with its walls. On a road the hero sees one cell each way.
    void look_around() {
        lit.reset(dungeon.size(), false);
        const auto light = [&](Point cell) {
            lit[cell] = seen[cell] = true;
            for (const Point step : compass) lit[cell + step] = seen[cell + step] = true;
        };
        light(hero);
        if (chambers.at(hero) >= 0) chambers.for_each_cell(chambers.at(hero), light);
    }

    void move_monsters() {
        to_hero.compute(dungeon, hero, Moves::four, [&](Point cell) { return is_open(cell); });
        const auto is_free = [&](Point cell) { return monster_at(cell) == monsters.end(); };
        for (Monster& monster : monsters) {
            monster.awake |= lit[monster.at] && to_hero.at(monster.at) <= 12;
            if (!monster.awake) continue;
            const Point next = to_hero.next_step(monster.at, is_free);
            if (next == hero) {
                --health;
            } else {
                monster.at = next;
            }
        }
    }
};

}  // namespace crawl
