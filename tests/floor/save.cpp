#include <anagura/save.hpp>
#include <climits>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <vector>

#include "furnished.hpp"
#include "support/allocations.hpp"
#include "support/sealed.hpp"

using namespace anagura;

namespace {

using Bytes = std::vector<std::uint8_t>;

Floor loaded(const Bytes& bytes) {
    Floor floor;
    REQUIRE(load(floor, bytes.data(), bytes.size()).message() == "");
    return floor;
}

/// Every part of a floor, read through its public members.
std::string describe(const Floor& floor) {
    std::string text = to_ascii(floor) + std::string(floor.plan());
    const auto add = [&](std::initializer_list<int> numbers) {
        for (const int number : numbers) text += std::to_string(number) + ' ';
    };
    add({floor.edition()});
    for (const Room& room : floor.rooms())
        add({room.bounds.x, room.bounds.y, room.bounds.width, room.bounds.height, room.anchor.x,
             room.anchor.y});
    for (const Road& road : floor.roads())
        add({road.from.x, road.from.y, road.bend.x, road.bend.y, road.to.x, road.to.y, road.bends});
    for (const Point point : floor.meet_points()) add({point.x, point.y});
    for (const Marker& marker : floor.markers()) {
        add({marker.at.x, marker.at.y, marker.id, static_cast<int>(marker.kind)});
        text += floor.text(marker.name);
    }
    for (const Doorway& door : floor.doorways())
        add({door.cells.x, door.cells.y, door.way.x, door.way.y});
    for (const PlacedDrawing& drawing : floor.drawings())
        add({drawing.index, drawing.bounds.x, drawing.bounds.y, drawing.quarter_turns,
             drawing.mirrored ? 1 : 0});
    paint(floor, [&](Point cell, Tile tile) {
        add({static_cast<int>(tile)});
        if (const Terrain* terrain = floor.terrain_at(cell)) text += floor.text(terrain->name);
        if (const Zone* zone = floor.zone_at(cell))
            text.append(floor.text(zone->role)).append(floor.text(zone->name)) +=
                zone->reserved ? '!' : '?';
    });
    return text;
}

std::string refusal_of(const Bytes& bytes) {
    Floor floor = furnished_floor();
    const Result result = load(floor, bytes.data(), bytes.size());
    CHECK(result.code() == Error::bad_save);
    CHECK(to_ascii(floor) == to_ascii(furnished_floor()));
    return result.message();
}

}  // namespace

TEST_CASE("A saved floor comes back whole, edits included") {
    std::vector<Floor> floors{Floor(), Floor(Size{1, 1}), furnished_floor()};
    for (int seed = 0; seed < seeds(20, 1000); ++seed) {
        Dungeon dungeon = make({37 + seed, 30}, seed, Edition{1 + seed % 2},
                               Prefabs{"#+#\n#3#\n###"}, RoomScatter{}, RoadCarver{}, Doors{},
                               Stairs{}, Role{"shop"}, Secrets{}, Locks{}, Spawns{}, TrimWalls{});
        dungeon.open_lock(dungeon.find_marker(MarkerKind::lock)->at);
        dungeon.dig({1, 1});
        dungeon.add_marker({MarkerKind::spawn, {1, 1}, seed % 2 == 0 ? INT_MIN : INT_MAX});
        floors.push_back(dungeon);
    }
    for (const Floor& floor : floors) {
        const Bytes bytes = save(floor);
        REQUIRE(describe(loaded(bytes)) == describe(floor));
        REQUIRE(save(loaded(bytes)) == bytes);
    }
}

TEST_CASE("A full 80x50 floor of any layout takes under 2 KB") {
    const auto bytes_of = [](int seed, const auto&... layout) {
        return save(make({80, 50}, seed, layout..., Doors{100}, Stairs{}, Locks{}, Spawns{}))
            .size();
    };
    for (int seed = 0; seed < 10; ++seed) {
        CHECK(bytes_of(seed, RoomLattice{}, RoadTree{}, Loops{}) < 2000);
        CHECK(bytes_of(seed, RoomAccretion{}, Loops{}) < 2000);
        CHECK(bytes_of(seed, RoomScatter{}, Maze{}) < 2000);
    }
}

TEST_CASE("The floors that were saved in format 1 still open") {
    const auto read = [](const char* name) {
        std::ifstream file(std::filesystem::path(__FILE__).parent_path() / "saved" / name,
                           std::ios::binary);
        return Bytes(std::istreambuf_iterator<char>(file), {});
    };
    CHECK(describe(loaded(read("furnished.floor"))) == describe(furnished_floor()));
    CHECK(describe(loaded(read("generated.floor"))) ==
          describe(make({80, 50}, 1, Edition{1}, RoomScatter{}, RoadCarver{}, Doors{}, Stairs{},
                        Locks{}, Spawns{})));
}

TEST_CASE("Cut, damaged or newer bytes are refused, and the floor stays as it was") {
    const Bytes good = save(furnished_floor());
    for (std::size_t at = 0; at < good.size(); ++at) {
        const Bytes cut(good.begin(), good.begin() + static_cast<std::ptrdiff_t>(at));
        CHECK(refusal_of(cut).find(at == 0 ? "there are none" : "cut short") != std::string::npos);
        Bytes damaged = good;
        damaged[at] ^= 4;
        CHECK(blamed(refusal_of(damaged)) == "load.bytes");
    }
    CHECK(refusal_of({'P', 'N', 'G'}) == "load.bytes: it is not a saved floor");
    CHECK(refusal_of(sealed({1, 2, 3}, 2)) ==
          "load.bytes: it has format 2, from a newer release; this one reads format 1");
    CHECK(sealed(Bytes(good.begin() + 9, good.end() - 4)) == good);
}

TEST_CASE("A short input never asks for much memory") {
    Bytes huge = save(Floor(Size{4096, 4096}));
    huge = sealed(Bytes(huge.begin() + 9, huge.begin() + 60));
    Floor floor;
    allocations::reset_peak();
    CHECK_FALSE(load(floor, huge.data(), huge.size()));
    CHECK(allocations::peak_bytes() < 1000);
}

TEST_CASE("A Dungeon takes a loaded floor, and generates again afterwards") {
    Dungeon dungeon = make({20, 15}, 1, Prefabs{"#+#\n#.#\n###"}, RoomScatter{}, RoadCarver{});
    const Bytes bytes = save(full_floor(2));
    REQUIRE(load(dungeon, bytes.data(), bytes.size()));
    CHECK((dungeon.region_count() == 1 && dungeon.kept_out_cells() == 0));
    REQUIRE(generate(dungeon, {80, 50}, Rng(3), RoomScatter{}, RoadCarver{}));
    CHECK(to_ascii(dungeon) == to_ascii(make({80, 50}, 3, RoomScatter{}, RoadCarver{})));
}
