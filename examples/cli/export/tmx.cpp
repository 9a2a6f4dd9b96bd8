#include <string_view>

#include "tiled.hpp"
#include "tiled_map.hpp"

namespace tool {
namespace {

/// Writes elements, a line for each tag.
class Xml {
public:
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

    /// The attributes are names and values in turn.
    template <class... Attributes>
    void open(const char* tag, const Attributes&... attributes) {
        start_tag(tag, attributes...);
        text += ">\n";
        open_tags_.push_back(tag);
    }

    template <class... Attributes>
    void leaf(const char* tag, const Attributes&... attributes) {
        start_tag(tag, attributes...);
        text += "/>\n";
    }

    void close() {
        text.append(open_tags_.size() - 1, ' ').append("</").append(open_tags_.back()) += ">\n";
        open_tags_.pop_back();
    }

private:
    template <class... Attributes>
    void start_tag(const char* tag, const Attributes&... attributes) {
        text.append(open_tags_.size(), ' ').append("<") += tag;
        if constexpr (sizeof...(Attributes) > 0) add(attributes...);
    }

    template <class Value, class... Rest>
    void add(const char* name, const Value& value, const Rest&... rest) {
        text.append(" ").append(name) += "=\"";
        add_value(value);
        text += '"';
        if constexpr (sizeof...(Rest) > 0) add(rest...);
    }

    void add_value(int number) { text += std::to_string(number); }

    void add_value(std::string_view value) {
        while (!value.empty()) {
            const char byte = value[0];
            const bool noncharacter =
                value.substr(0, 3) == "\xEF\xBF\xBE" || value.substr(0, 3) == "\xEF\xBF\xBF";
            if (std::string_view("<>&\"\t\n\r").find(byte) != std::string_view::npos) {
                text += "&#" + std::to_string(byte) + ";";
            } else if (noncharacter || static_cast<unsigned char>(byte) < ' ') {
                text += ' ';  // XML cannot hold these in any form.
            } else {
                text += byte;
            }
            value.remove_prefix(noncharacter ? 3 : 1);
        }
    }

    std::vector<const char*> open_tags_;
};

void write_tileset(Xml& xml) {
    xml.open("tileset", "firstgid", gid_of(0), "name", "anagura", "tilewidth", tile_pixels,
             "tileheight", tile_pixels, "tilecount", sprite_count, "columns", sprite_count);
    xml.leaf("image", "source", tileset_file, "width", sprite_count * tile_pixels, "height",
             tile_pixels);
    int id = 0;
    for (const char* name : sprite_names) xml.leaf("tile", "id", id++, "type", name);
    xml.close();
}

void write_object(Xml& xml, const TiledObject& item) {
    const auto open_with = [&](auto... extra) {
        xml.open("object", "id", item.id, "name", item.name, "type", item.type, extra..., "x",
                 item.box.x, "y", item.box.y, "width", item.box.width, "height", item.box.height);
    };
    item.gid == 0 ? open_with() : open_with("gid", item.gid);
    xml.open("properties");
    xml.leaf("property", "name", id_property, "type", "int", "value", item.number);
    xml.close();
    xml.close();
}

}  // namespace

std::string to_tmx(const anagura::Floor& floor, const Origin& origin) {
    const TiledMap map(floor, origin);
    const auto [width, height] = floor.size();
    Xml xml;
    // About right, so that a large map is not copied as the text grows.
    xml.text.reserve(static_cast<std::size_t>(2 * floor.size().area()) +
                     200 * static_cast<std::size_t>(map.next_object_id + height));
    xml.open("map", "version", tiled_version, "tiledversion", tiled_release, "orientation",
             "orthogonal", "renderorder", "right-down", "width", width, "height", height,
             "tilewidth", tile_pixels, "tileheight", tile_pixels, "infinite", 0, "nextlayerid",
             map.next_layer_id, "nextobjectid", map.next_object_id);
    xml.open("properties");
    for (const auto& [name, value] : map.properties) {
        xml.leaf("property", "name", name, "value", value);
    }
    xml.close();
    write_tileset(xml);

    xml.open("layer", "id", 1, "name", "tiles", "width", width, "height", height);
    xml.text += "  <data encoding=\"csv\">";
    append_gids(xml.text, floor);
    xml.text += "</data>\n";
    xml.close();

    for (const TiledLayer& layer : map.object_layers) {
        xml.open("objectgroup", "id", layer.id, "name", layer.name);
        for (const TiledObject& item : layer.objects) write_object(xml, item);
        xml.close();
    }
    xml.close();
    return std::move(xml.text);
}

}  // namespace tool
