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

constexpr std::uint16_t gid_of(std::size_t place, int first_gid = 1) {
    return static_cast<std::uint16_t>(static_cast<int>(place) + first_gid);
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

TiledMap::TiledMap(const Floor& floor, const Origin& origin) {
    if (origin.is_known) {
        add_origin(origin);
    } else {
        properties.push_back({"edition", std::to_string(floor.edition())});
    }
    if (!floor.plan().empty()) properties.push_back({"plan", std::string(floor.plan())});
    const std::vector<Doorway> doorways = floor.doorways();
    tilesets = tilesets_of(floor, doorways);
    // Those that every map has come first, so that their ids are the same in all.
    add_tiles(floor);
    add_chambers(floor);
    add_markers(floor);
    add_doorways(doorways);
    add_drawings(floor);
    add_overlays(floor, doorways);
}

std::size_t TiledMap::likely_bytes() const {
    constexpr std::size_t bytes_a_cell = 3;
    constexpr std::size_t bytes_an_object = 256;
    const auto cells = static_cast<std::size_t>(tile_layers[0].gids.size().area());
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

void TiledMap::add_tiles(const Floor& floor) {
    std::transform(
        floor.tiles().begin(), floor.tiles().end(), add_tile_layer("tiles", floor.size()).begin(),
        [](Tile tile) { return tile == Tile::none ? std::uint16_t{0} : gid_of(sprite_of(tile)); });
}

void TiledMap::add_chambers(const Floor& floor) {
    object_layers.push_back({next_layer_id++, "chambers"});
    Chambers chambers;
    chambers.compute(floor);
    for (int id = 0; id < chambers.count(); ++id) {
        TiledProperties& own =
            add_object(chambers.name(id), "chamber", chambers.bounds(id)).properties;
        own.push_back({id_property, id});
        if (!chambers.role(id).empty()) own.push_back({"role", std::string(chambers.role(id))});
        if (is_reserved(floor, chambers, id)) own.push_back({"reserved", true});
    }
}

void TiledMap::add_markers(const Floor& floor) {
    object_layers.push_back({next_layer_id++, "markers"});
    for (const Marker& marker : floor.markers()) {
        TiledObject& item = add_object(floor.text(marker.name), name_of(marker.kind),
                                       {marker.at.x, marker.at.y + 1, 1, 1});
        const bool lettered = marker.kind == MarkerKind::lock || marker.kind == MarkerKind::key;
        if (lettered && item.name.empty()) item.name += glyph(marker);
        item.gid = gid_of(sprite_of(marker.kind));
        item.properties.push_back({id_property, marker.id});
    }
}

void TiledMap::add_doorways(const std::vector<Doorway>& doorways) {
    // Hidden, as its rectangles would cover the tiles that show the same doors.
    object_layers.push_back({next_layer_id++, "doorways", false});
    for (const Doorway& door : doorways) {
        TiledProperties& own = add_object("", name_of(door.kind), door.cells).properties;
        if (door.kind == DoorKind::lock) own = {{id_property, door.id}};
        if (door.kind == DoorKind::one_way) own = {{"dx", door.way.x}, {"dy", door.way.y}};
    }
}

void TiledMap::add_drawings(const Floor& floor) {
    if (floor.drawings().empty()) return;
    object_layers.push_back({next_layer_id++, "drawings", false});
    for (const PlacedDrawing& drawing : floor.drawings()) {
        add_object(floor.text(drawing.name), "drawing", drawing.bounds).properties = {
            {id_property, drawing.index},
            {"quarter_turns", drawing.quarter_turns},
            {"mirrored", drawing.mirrored}};
    }
}

void TiledMap::add_overlays(const Floor& floor, const std::vector<Doorway>& doorways) {
    const std::size_t first_terrain = tilesets.size() - floor.terrains().size();
    if (!floor.terrains().empty()) {
        Grid<std::uint16_t>& gids = add_tile_layer("terrain", floor.size());
        for_each_terrain_run(floor, [&](std::size_t kind, Rect run) {
            std::fill_n(&gids(run.x, run.y), run.width,
                        gid_of(kind, tilesets[first_terrain].first_gid));
        });
    }
    if (first_terrain == 1) return;  // It has no tileset of doors.
    Grid<std::uint16_t>& gids = add_tile_layer("special_doors", floor.size());
    for (const Doorway& door : doorways) {
        if (!is_special(door)) continue;
        const std::uint16_t gid = gid_of(door_sprite_of(door), tilesets[1].first_gid);
        for_each_cell_of(door.cells, [&](Point cell) { gids[cell] = gid; });
    }
}

Grid<std::uint16_t>& TiledMap::add_tile_layer(const char* name, Size size) {
    tile_layers.push_back({next_layer_id++, name, Grid<std::uint16_t>(size, 0)});
    return tile_layers.back().gids;
}

TiledObject& TiledMap::add_object(std::string_view name, const char* type, Rect cells) {
    const Rect box{cells.x * tile_pixels, cells.y * tile_pixels, cells.width * tile_pixels,
                   cells.height * tile_pixels};
    std::vector<TiledObject>& objects = object_layers.back().objects;
    objects.push_back({next_object_id++, std::string(name), type, 0, box, {}});
    return objects.back();
}

void append_gids(std::string& text, const TileLayer& layer) {
    constexpr std::size_t most_digits = 5;
    const auto [width, height] = layer.gids.size();
    std::string line((most_digits + 1) * static_cast<std::size_t>(width) + 1, '\n');
    for (int y = 0; y < height; ++y) {
        char* next = &line[1];
        const std::uint16_t* row = layer.gids.row(y);
        for (int x = 0; x < width; ++x, *next++ = ',') {
            if (row[x] < 10) {
                *next++ = static_cast<char>('0' + row[x]);
            } else {
                next = std::to_chars(next, next + most_digits, row[x]).ptr;
            }
        }
        text.append(line.data(), static_cast<std::size_t>(next - line.data()));
    }
    text.back() = '\n';
}

}  // namespace tool
