#include "tiled_map.hpp"

#include <algorithm>
#include <anagura/ascii.hpp>
#include <charconv>

#include "features.hpp"
#include "names.hpp"

namespace tool {
namespace {

using namespace anagura;

/// Some readers refuse a property that is named like an attribute, as `id` would be.
constexpr const char* id_property = "anagura_id";

constexpr int gid_of(std::size_t place, int first_gid = 1) {
    return static_cast<int>(place) + first_gid;
}

void set_object(TiledObject& item, std::string_view name, const char* type, Rect cells) {
    item.name = name;
    item.type = type;
    item.box = {cells.x * tile_pixels, cells.y * tile_pixels, cells.width * tile_pixels,
                cells.height * tile_pixels};
}

bool is_special(const Doorway& door) {
    return door.kind == DoorKind::secret || door.kind == DoorKind::one_way;
}

/// A name that some file system would refuse, or take for another, is given as a number.
std::string terrain_file(std::string_view name, bool blocks) {
    constexpr std::size_t longest = 40;
    const bool is_plain = name.size() <= longest &&
                          name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == name.npos;
    return std::string(blocks ? "anagura-blocking-" : "anagura-passable-") +
           (is_plain ? std::string(name) : std::to_string(text_seed(name))) + ".png";
}

std::vector<Tileset> tilesets_of(const Floor& floor, const std::vector<Doorway>& doorways) {
    std::vector<Tileset> all;
    const auto add = [&](std::string_view name, TilesetImage image, const auto& types) {
        const int first_gid = all.empty() ? 1 : all.back().first_gid + all.back().count();
        all.push_back(
            {first_gid, std::string(name), std::move(image), {types.begin(), types.end()}});
    };
    add("anagura", {"anagura-tiles.png", draw_tileset()}, sprite_names);
    if (std::any_of(doorways.begin(), doorways.end(), is_special))
        add("anagura-doors", {"anagura-doors.png", draw_door_tileset()}, door_sprite_names);
    for (const Terrain& terrain : floor.terrains()) {
        const std::string_view name = floor.text(terrain.name);
        add(name, {terrain_file(name, terrain.blocks), draw_terrain_tile(name, terrain.blocks)},
            std::array{"terrain"});
        all.back().tile_properties = {{"terrain", std::string(name)}, {"blocks", terrain.blocks}};
    }
    return all;
}

}  // namespace

std::vector<TilesetImage> tileset_images(const Floor& floor) {
    std::vector<TilesetImage> images;
    for (Tileset& tileset : tilesets_of(floor, floor.doorways()))
        images.push_back(std::move(tileset.image));
    return images;
}

TiledMap::TiledMap(const Floor& floor, const Origin& origin)
    : floor_(floor), doorways_(floor.doorways()) {
    if (origin.is_known) {
        add_origin(origin);
    } else {
        properties.push_back({"edition", std::to_string(floor.edition())});
    }
    if (!floor.plan().empty()) properties.push_back({"plan", std::string(floor.plan())});
    tilesets = tilesets_of(floor, doorways_);
    // Those that every map has come first, so that their ids are the same in all.
    add_tiles();
    add_chambers();
    add_markers();
    add_doorways();
    if (!floor.drawings().empty()) add_drawings();
    add_overlays();
}

std::size_t TiledMap::likely_bytes() const {
    constexpr std::size_t bytes_a_cell = 3;
    constexpr std::size_t bytes_an_object = 256;
    const auto cells = static_cast<std::size_t>(floor_.size().area());
    return bytes_a_cell * cells * tile_layers.size() +
           bytes_an_object * static_cast<std::size_t>(next_object_id);
}

void TiledMap::add_origin(const Origin& origin) {
    properties = {{"seed", origin.seed}, {"steps", *origin.recipe.get("steps")}};
    if (origin.floor) properties.push_back({"floor", std::to_string(*origin.floor)});
    if (!origin.note.empty()) properties.push_back({"note", origin.note});
    properties.push_back({"edition", *origin.recipe.get("edition")});
    // The prefix keeps a column such as `name` or `version` from the attributes too.
    for (const auto& [name, text] : origin.columns) properties.push_back({"columns." + name, text});
    for (const auto& [name, text] : origin.recipe.changes()) properties.push_back({name, text});
}

void TiledMap::add_tiles() {
    add_tile_layer("tiles", [this](int y, int* gids) {
        const Tile* row = floor_.tiles().row(y);
        std::transform(row, row + floor_.size().width, gids,
                       [](Tile tile) { return tile == Tile::none ? 0 : gid_of(sprite_of(tile)); });
    });
}

void TiledMap::add_chambers() {
    chambers_.compute(floor_);
    const auto describe = [this](std::size_t index, TiledObject& item) {
        const auto id = static_cast<int>(index);
        set_object(item, chambers_.name(id), "chamber", chambers_.bounds(id));
        item.properties.push_back({id_property, id});
        if (const std::string_view role = chambers_.role(id); !role.empty())
            item.properties.push_back({"role", std::string(role)});
        if (is_reserved(floor_, chambers_, id)) item.properties.push_back({"reserved", true});
    };
    add_object_layer("chambers", true, static_cast<std::size_t>(chambers_.count()), describe);
}

void TiledMap::add_markers() {
    const auto describe = [this](std::size_t index, TiledObject& item) {
        const Marker& marker = floor_.markers()[index];
        set_object(item, floor_.text(marker.name), name_of(marker.kind),
                   {marker.at.x, marker.at.y + 1, 1, 1});
        const bool lettered = marker.kind == MarkerKind::lock || marker.kind == MarkerKind::key;
        if (lettered && item.name.empty()) item.name += glyph(marker);
        item.gid = gid_of(sprite_of(marker.kind));
        item.properties.push_back({id_property, marker.id});
    };
    add_object_layer("markers", true, floor_.markers().size(), describe);
}

void TiledMap::add_doorways() {
    const auto describe = [this](std::size_t index, TiledObject& item) {
        const Doorway& door = doorways_[index];
        set_object(item, "", name_of(door.kind), door.cells);
        if (door.kind == DoorKind::lock) item.properties = {{id_property, door.id}};
        if (door.kind == DoorKind::one_way)
            item.properties = {{"dx", door.way.x}, {"dy", door.way.y}};
    };
    // Hidden, as its rectangles would cover the tiles that show the same doors.
    add_object_layer("doorways", false, doorways_.size(), describe);
}

void TiledMap::add_drawings() {
    const auto describe = [this](std::size_t index, TiledObject& item) {
        const PlacedDrawing& drawing = floor_.drawings()[index];
        set_object(item, floor_.text(drawing.name), "drawing", drawing.bounds);
        item.properties = {{id_property, drawing.index},
                           {"quarter_turns", drawing.quarter_turns},
                           {"mirrored", drawing.mirrored}};
    };
    add_object_layer("drawings", false, floor_.drawings().size(), describe);
}

void TiledMap::add_overlays() {
    const std::size_t first_terrain = tilesets.size() - floor_.terrains().size();
    if (!floor_.terrains().empty()) {
        add_tile_layer(
            "terrain", [this, first = tilesets[first_terrain].first_gid](int y, int* gids) {
                const Terrain* const kinds = floor_.terrains().data();
                for (int x = 0; x < floor_.size().width; ++x) {
                    const Terrain* terrain = floor_.terrain_at({x, y});
                    gids[x] = terrain == nullptr ? 0 : first + static_cast<int>(terrain - kinds);
                }
            });
    }
    if (first_terrain == 1) return;  // It has no tileset of doors.
    add_tile_layer("special_doors", [this](int y, int* gids) {
        const Tile* row = floor_.tiles().row(y);
        std::fill_n(gids, floor_.size().width, 0);
        for (int x = 0; x < floor_.size().width; ++x) {
            if (row[x] != Tile::door) continue;
            const Doorway door = floor_.doorway_at({x, y}).value_or(Doorway{});
            if (is_special(door)) gids[x] = gid_of(door_sprite_of(door), tilesets[1].first_gid);
        }
    });
}

void TiledMap::add_tile_layer(const char* name, decltype(TileLayer::fill_row) fill_row) {
    tile_layers.push_back({next_layer_id++, name, floor_.size(), std::move(fill_row)});
}

void TiledMap::add_object_layer(const char* name, bool visible, std::size_t count,
                                decltype(ObjectLayer::describe) describe) {
    object_layers.push_back(
        {next_layer_id++, name, visible, next_object_id, count, std::move(describe)});
    next_object_id += static_cast<int>(count);
}

void append_gids(std::string& text, const TileLayer& layer) {
    constexpr std::size_t most_digits = 3;  // With 255 terrains.
    std::vector<int> gids(static_cast<std::size_t>(layer.size.width));
    std::string line((most_digits + 1) * gids.size() + 1, '\n');
    for (int y = 0; y < layer.size.height; ++y) {
        layer.fill_row(y, gids.data());
        char* next = &line[1];
        for (const int gid : gids) {
            if (gid < 10) {
                *next++ = static_cast<char>('0' + gid);
            } else {
                next = std::to_chars(next, next + most_digits, gid).ptr;
            }
            *next++ = ',';
        }
        text.append(line.data(), static_cast<std::size_t>(next - line.data()));
    }
    text.back() = '\n';
}

}  // namespace tool
