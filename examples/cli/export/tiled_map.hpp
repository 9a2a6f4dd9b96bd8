#pragma once

// What both of Tiled's formats hold.

#include <anagura/ascii.hpp>
#include <anagura/query/chambers.hpp>
#include <string>
#include <vector>

#include "names.hpp"
#include "origin.hpp"
#include "picture.hpp"

namespace tool {

inline constexpr const char* tiled_version = "1.8";
/// The release of Tiled whose files these are like. Several readers insist on one.
inline constexpr const char* tiled_release = "1.8.2";
/// Some readers refuse a property that is named like an attribute, as `id` would be.
inline constexpr const char* id_property = "anagura_id";
inline constexpr int sprite_count = sprite_names.size();

/// Tiled numbers tiles from 1, and 0 is no tile.
constexpr int gid_of(std::size_t sprite) { return static_cast<int>(sprite) + 1; }

struct TiledObject {
    int id;
    std::string name;
    const char* type;
    int gid;            ///< 0 for a plain rectangle.
    anagura::Rect box;  ///< In pixels. With a tile, y is its bottom edge.
    int number;         ///< The chamber's or the marker's id.
};

struct TiledLayer {
    int id;
    const char* name;
    std::vector<TiledObject> objects{};
};

struct TiledMap {
    std::vector<anagura::Recipe::Entry> properties;
    std::vector<TiledLayer> object_layers{{2, "chambers"}, {3, "markers"}};
    int next_layer_id = 4;
    int next_object_id = 1;

    TiledMap(const anagura::Floor& floor, const Origin& origin)
        : properties{{"seed", origin.seed}, {"steps", *origin.recipe.get("steps")}} {
        if (origin.floor) properties.push_back({"floor", std::to_string(*origin.floor)});
        if (!origin.note.empty()) properties.push_back({"note", origin.note});
        properties.push_back({"edition", *origin.recipe.get("edition")});
        // The prefix keeps a column such as `name` or `version` from the attributes too.
        for (const auto& [name, text] : origin.columns)
            properties.push_back({"columns." + name, text});
        for (const auto& change : origin.recipe.changes()) properties.push_back(change);

        anagura::Chambers chambers;
        chambers.compute(floor);
        for (int id = 0; id < chambers.count(); ++id) {
            object_layers[0].objects.push_back(
                {next_object_id++, "", "chamber", 0, in_pixels(chambers.bounds(id)), id});
        }
        for (const anagura::Marker& marker : floor.markers()) {
            const bool lettered =
                marker.kind == anagura::MarkerKind::lock || marker.kind == anagura::MarkerKind::key;
            object_layers[1].objects.push_back(
                {next_object_id++, std::string(lettered ? 1 : 0, anagura::glyph(marker)),
                 name_of(marker.kind), gid_of(sprite_of(marker.kind)),
                 in_pixels({marker.at.x, marker.at.y + 1, 1, 1}), marker.id});
        }
    }

private:
    static anagura::Rect in_pixels(anagura::Rect cells) {
        return {cells.x * tile_pixels, cells.y * tile_pixels, cells.width * tile_pixels,
                cells.height * tile_pixels};
    }
};

/// Each tile's number, with commas between and a line for each row.
inline void append_gids(std::string& text, const anagura::Floor& floor) {
    const anagura::Size size = floor.size();
    const std::size_t start = text.size();
    text.append(static_cast<std::size_t>(2 * size.area() + size.height), ',');
    char* next = &text[start];
    for (int y = 0; y < size.height; ++y) {
        *next++ = '\n';
        const anagura::Tile* row = floor.tiles().row(y);
        for (int x = 0; x < size.width; ++x, next += 2) {
            const bool empty = row[x] == anagura::Tile::none;
            *next = static_cast<char>('0' + (empty ? 0 : gid_of(sprite_of(row[x]))));
        }
    }
    text.back() = '\n';
}

}  // namespace tool
