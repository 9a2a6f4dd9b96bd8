#pragma once

// What both of Tiled's formats hold.

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "tiled.hpp"

namespace tool {

inline constexpr const char* tiled_version = "1.8";
/// The release of Tiled whose files these are like. Several readers insist on one.
inline constexpr const char* tiled_release = "1.8.2";

struct TiledProperty {
    std::string name;
    std::variant<std::string, int, bool> value;

    [[nodiscard]] const char* type() const {
        return std::array{"string", "int", "bool"}[value.index()];
    }
};
using TiledProperties = std::vector<TiledProperty>;

struct Tileset {
    int first_gid;  ///< Tiled numbers the tiles of all tilesets from 1, and 0 is no tile.
    std::string name;
    TilesetImage image;
    std::vector<const char*> types;  ///< One for each tile.
    TiledProperties tile_properties{};

    [[nodiscard]] int count() const { return static_cast<int>(types.size()); }
};

struct TileLayer {
    int id;
    const char* name;
    anagura::Grid<std::uint16_t> gids;
};

struct TiledObject {
    int id;
    std::string name;
    const char* type;
    int gid;            ///< 0 for a plain rectangle.
    anagura::Rect box;  ///< In pixels. With a tile, y is its bottom edge.
    TiledProperties properties;
};

struct ObjectLayer {
    int id;
    const char* name;
    bool visible = true;
    std::vector<TiledObject> objects{};
};

class TiledMap {
public:
    TiledProperties properties;
    std::vector<Tileset> tilesets;
    std::vector<TileLayer> tile_layers;
    std::vector<ObjectLayer> object_layers;
    int next_layer_id = 1;
    int next_object_id = 1;

    TiledMap(const anagura::Floor& floor, const Origin& origin);

    /// About right for either format, so that a large map is not copied as its text grows.
    [[nodiscard]] std::size_t likely_bytes() const;

private:
    void add_origin(const Origin& origin);
    void add_tiles(const anagura::Floor& floor);
    void add_chambers(const anagura::Floor& floor);
    void add_markers(const anagura::Floor& floor);
    void add_doorways(const std::vector<anagura::Doorway>& doorways);
    void add_drawings(const anagura::Floor& floor);
    void add_overlays(const anagura::Floor& floor, const std::vector<anagura::Doorway>& doorways);
    anagura::Grid<std::uint16_t>& add_tile_layer(const char* name, anagura::Size size);
    /// To the newest layer of objects.
    TiledObject& add_object(std::string_view name, const char* type, anagura::Rect cells);
};

/// Each tile's number, with commas between and a line for each row.
void append_gids(std::string& text, const TileLayer& layer);

}  // namespace tool
