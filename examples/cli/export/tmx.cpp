#include <string_view>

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

    void add_value(bool truth) { text += truth ? "true" : "false"; }

    /// One of the format's own, which needs no escapes.
    void add_value(const char* word) { text += word; }

    void add_value(const std::string& words) {
        const std::string valid = anagura::is_utf8(words) ? words : anagura::one_line(words);
        std::string_view value = valid;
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

void write_properties(Xml& xml, const TiledProperties& properties) {
    xml.open("properties");
    for (const TiledProperty& property : properties) {
        const auto write = [&](const auto& value) {
            if constexpr (std::is_same_v<decltype(value), const std::string&>) {
                xml.leaf("property", "name", property.name, "value", value);
            } else {
                xml.leaf("property", "name", property.name, "type", property.type(), "value",
                         value);
            }
        };
        std::visit(write, property.value);
    }
    xml.close();
}

template <class... Attributes>
void write_element(Xml& xml, const TiledProperties& properties, const char* tag,
                   const Attributes&... attributes) {
    if (properties.empty()) return xml.leaf(tag, attributes...);
    xml.open(tag, attributes...);
    write_properties(xml, properties);
    xml.close();
}

void write_tileset(Xml& xml, const Tileset& tileset) {
    xml.open("tileset", "firstgid", tileset.first_gid, "name", tileset.name, "tilewidth",
             tile_pixels, "tileheight", tile_pixels, "tilecount", tileset.count(), "columns",
             tileset.count());
    xml.leaf("image", "source", tileset.image.file, "width", tileset.count() * tile_pixels,
             "height", tile_pixels);
    int id = 0;
    for (const char* type : tileset.types)
        write_element(xml, tileset.tile_properties, "tile", "id", id++, "type", type);
    xml.close();
}

void write_object(Xml& xml, const TiledObject& item) {
    const auto write_with = [&](auto... extra) {
        write_element(xml, item.properties, "object", "id", item.id, "name", item.name, "type",
                      item.type, extra..., "x", item.box.x, "y", item.box.y, "width",
                      item.box.width, "height", item.box.height);
    };
    item.gid == 0 ? write_with() : write_with("gid", item.gid);
}

}  // namespace

std::string to_tmx(const anagura::Floor& floor, const Origin& origin) {
    const TiledMap map(floor, origin);
    const auto [width, height] = floor.size();
    Xml xml;
    xml.text.reserve(map.likely_bytes());
    xml.open("map", "version", tiled_version, "tiledversion", tiled_release, "orientation",
             "orthogonal", "renderorder", "right-down", "width", width, "height", height,
             "tilewidth", tile_pixels, "tileheight", tile_pixels, "infinite", 0, "nextlayerid",
             map.next_layer_id, "nextobjectid", map.next_object_id);
    write_properties(xml, map.properties);
    for (const Tileset& tileset : map.tilesets) write_tileset(xml, tileset);
    for (const TileLayer& layer : map.tile_layers) {
        xml.open("layer", "id", layer.id, "name", layer.name, "width", width, "height", height);
        xml.text += "  <data encoding=\"csv\">";
        append_gids(xml.text, layer);
        xml.text += "</data>\n";
        xml.close();
    }
    for (const ObjectLayer& layer : map.object_layers) {
        const auto open_with = [&](auto... extra) {
            xml.open("objectgroup", "id", layer.id, "name", layer.name, extra...);
        };
        layer.visible ? open_with() : open_with("visible", 0);
        layer.for_each_object([&](const TiledObject& item) { write_object(xml, item); });
        xml.close();
    }
    xml.close();
    return std::move(xml.text);
}

}  // namespace tool
