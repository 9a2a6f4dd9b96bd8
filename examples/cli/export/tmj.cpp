#include "json_values.hpp"
#include "tiled.hpp"
#include "tiled_map.hpp"

namespace tool {
namespace {

Json list_of(Json item) {
    Json list = Json::array();
    list.push_back(std::move(item));
    return list;
}

Json tileset_json() {
    Json tiles = Json::array();
    for (const char* name : sprite_names) tiles.push_back(object("id", tiles.size(), "type", name));
    return object("firstgid", gid_of(0), "name", "anagura", "tilewidth", tile_pixels, "tileheight",
                  tile_pixels, "tilecount", sprite_count, "columns", sprite_count, "margin", 0,
                  "spacing", 0, "image", tileset_file, "imagewidth", sprite_count * tile_pixels,
                  "imageheight", tile_pixels, "tiles", std::move(tiles));
}

Json object_json(const TiledObject& item) {
    const auto with = [&](auto... extra) {
        return object("id", item.id, "name", item.name, "type", item.type, extra..., "x",
                      item.box.x, "y", item.box.y, "width", item.box.width, "height",
                      item.box.height, "rotation", 0, "visible", true, "properties",
                      list_of(object("name", id_property, "type", "int", "value", item.number)));
    };
    return item.gid == 0 ? with() : with("gid", item.gid);
}

template <class... Parts>
Json layer_json(int id, const char* name, const char* type, Parts&&... parts) {
    return object("id", id, "name", name, "type", type, "x", 0, "y", 0, "opacity", 1, "visible",
                  true, std::forward<Parts>(parts)...);
}

}  // namespace

std::string to_tmj(const anagura::Floor& floor, const Origin& origin) {
    const TiledMap map(floor, origin);
    const auto [width, height] = floor.size();
    Json properties = Json::array();
    for (const auto& [name, value] : map.properties) {
        properties.push_back(object("name", name, "type", "string", "value", value));
    }
    Json layers = list_of(layer_json(1, "tiles", "tilelayer", "width", width, "height", height,
                                     "data", Json::array()));
    for (const TiledLayer& layer : map.object_layers) {
        Json objects = Json::array();
        for (const TiledObject& item : layer.objects) objects.push_back(object_json(item));
        layers.push_back(layer_json(layer.id, layer.name, "objectgroup", "draworder", "topdown",
                                    "objects", std::move(objects)));
    }
    const std::string frame =
        dump(object("type", "map", "version", tiled_version, "tiledversion", tiled_release,
                    "orientation", "orthogonal", "renderorder", "right-down", "infinite", false,
                    "width", width, "height", height, "tilewidth", tile_pixels, "tileheight",
                    tile_pixels, "nextlayerid", map.next_layer_id, "nextobjectid",
                    map.next_object_id, "properties", std::move(properties), "tilesets",
                    list_of(tileset_json()), "layers", std::move(layers)),
             -1);

    // A Json value for each cell would take eight times the memory of its text. No user's text can
    // match `opening`, since its quotes are escaped.
    const std::string opening = "\"data\":[";
    const std::size_t split = frame.find(opening) + opening.size();
    std::string text = frame.substr(0, split);
    text.reserve(frame.size() + static_cast<std::size_t>(2 * floor.size().area() + height));
    append_gids(text, floor);
    text.append(frame, split);
    return text;
}

}  // namespace tool
