#include "json_writer.hpp"
#include "tiled_map.hpp"

namespace tool {
namespace {

void write_properties(JsonWriter& json, const TiledProperties& properties) {
    if (properties.empty()) return;
    json.key("properties").objects(properties, [&](const TiledProperty& property) {
        json.members("name", property.name, "type", property.type());
        std::visit([&](const auto& value) { json.members("value", value); }, property.value);
    });
}

void write_tileset(JsonWriter& json, const Tileset& tileset) {
    json.members("firstgid", tileset.first_gid, "name", tileset.name, "tilewidth", tile_pixels,
                 "tileheight", tile_pixels, "tilecount", tileset.count(), "columns",
                 tileset.count(), "margin", 0, "spacing", 0, "image", tileset.image.file,
                 "imagewidth", tileset.count() * tile_pixels, "imageheight", tile_pixels);
    int id = 0;
    json.key("tiles").objects(tileset.types, [&](const char* type) {
        json.members("id", id++, "type", type);
        write_properties(json, tileset.tile_properties);
    });
}

void write_object(JsonWriter& json, const TiledObject& item) {
    json.members("id", item.id, "name", item.name, "type", item.type);
    if (item.gid != 0) json.members("gid", item.gid);
    json.members("x", item.box.x, "y", item.box.y, "width", item.box.width, "height",
                 item.box.height, "rotation", 0, "visible", true);
    write_properties(json, item.properties);
}

void write_layers(JsonWriter& json, const TiledMap& map) {
    const auto start_layer = [&](const auto& layer, const char* type, bool visible) {
        json.members("id", layer.id, "name", layer.name, "type", type, "x", 0, "y", 0, "opacity", 1,
                     "visible", visible);
    };
    for (const TileLayer& layer : map.tile_layers) {
        json.object([&] {
            start_layer(layer, "tilelayer", true);
            json.members("width", layer.size.width, "height", layer.size.height);
            json.key("data").array([&] { append_gids(json.text, layer); });
        });
    }
    for (const ObjectLayer& layer : map.object_layers) {
        json.object([&] {
            start_layer(layer, "objectgroup", layer.visible);
            json.members("draworder", "topdown");
            json.key("objects").array([&] {
                layer.for_each_object([&](const TiledObject& item) {
                    json.object([&] { write_object(json, item); });
                });
            });
        });
    }
}

}  // namespace

std::string to_tmj(const anagura::Floor& floor, const Origin& origin) {
    const TiledMap map(floor, origin);
    JsonWriter json(JsonWriter::Layout::one_line);
    json.text.reserve(map.likely_bytes());
    json.object([&] {
        json.members("type", "map", "version", tiled_version, "tiledversion", tiled_release,
                     "orientation", "orthogonal", "renderorder", "right-down", "infinite", false,
                     "width", floor.size().width, "height", floor.size().height, "tilewidth",
                     tile_pixels, "tileheight", tile_pixels, "nextlayerid", map.next_layer_id,
                     "nextobjectid", map.next_object_id);
        write_properties(json, map.properties);
        json.key("tilesets").objects(map.tilesets, [&](const Tileset& tileset) {
            write_tileset(json, tileset);
        });
        json.key("layers").array([&] { write_layers(json, map); });
    });
    return std::move(json.text);
}

}  // namespace tool
