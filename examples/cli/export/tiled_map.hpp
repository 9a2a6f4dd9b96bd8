#pragma once

// What both of Tiled's formats hold.

#include <anagura/query/chambers.hpp>
#include <functional>
#include <string>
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

// Layers give their rows and objects one at a time: holding all of a large map's costs more time
// than writing them.

struct TileLayer {
    int id;
    const char* name;
    anagura::Size size;
    std::function<void(int y, int* gids)> fill_row;
};

struct TiledObject {
    int id = 0;
    std::string name;
    const char* type = "";
    int gid = 0;        ///< 0 for a plain rectangle.
    anagura::Rect box;  ///< In pixels. With a tile, y is its bottom edge.
    TiledProperties properties;
};

struct ObjectLayer {
    int id;
    const char* name;
    bool visible;
    int first_object_id;
    std::size_t count;
    /// Sets all of an object but its id, and adds its properties.
    std::function<void(std::size_t index, TiledObject&)> describe;

    template <class Visit>
    void for_each_object(const Visit& visit) const {
        TiledObject item;
        for (std::size_t index = 0; index < count; ++index) {
            item.id = first_object_id + static_cast<int>(index);
            item.properties.clear();
            describe(index, item);
            visit(item);
        }
    }
};

/// It borrows its floor.
class TiledMap {
public:
    TiledProperties properties;
    std::vector<Tileset> tilesets;
    std::vector<TileLayer> tile_layers;
    std::vector<ObjectLayer> object_layers;
    int next_layer_id = 1;
    int next_object_id = 1;

    TiledMap(const anagura::Floor& floor, const Origin& origin);
    TiledMap(const TiledMap&) = delete;
    TiledMap& operator=(const TiledMap&) = delete;
    ~TiledMap() = default;

    /// About right for either format, so that a large map is not copied as its text grows.
    [[nodiscard]] std::size_t likely_bytes() const;

private:
    void add_origin(const Origin& origin);
    void add_tiles();
    void add_chambers();
    void add_markers();
    void add_doorways();
    void add_drawings();
    void add_overlays();
    void add_tile_layer(const char* name, decltype(TileLayer::fill_row) fill_row);
    void add_object_layer(const char* name, bool visible, std::size_t count,
                          decltype(ObjectLayer::describe) describe);

    const anagura::Floor& floor_;
    std::vector<anagura::Doorway> doorways_;
    anagura::Chambers chambers_;
};

/// Each tile's number, with commas between and a line for each row.
void append_gids(std::string& text, const TileLayer& layer);

}  // namespace tool
