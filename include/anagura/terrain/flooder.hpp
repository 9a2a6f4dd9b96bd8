#pragma once

// What Lakes and Rivers share: their names, and the laying of terrain on a Dungeon.

#include <string_view>

#include "../build/anchors.hpp"
#include "../core/signs.hpp"
#include "../floor/access.hpp"
#include "../floor/read_planes.hpp"
#include "settle.hpp"

namespace anagura::detail::terrain {

/// The settings that both steps have.
struct TerrainNames {
    template <class Rules>
    explicit TerrainNames(const Rules& rules)
        : terrain(without_blanks_around(rules.terrain)),
          blocks(rules.blocks),
          shallows(without_blanks_around(rules.shallows)),
          bridge(without_blanks_around(rules.bridge)) {}

    std::string_view terrain;
    bool blocks;
    std::string_view shallows;
    std::string_view bridge;

    [[nodiscard]] Result validate() const {
        if (terrain.empty() || bridge.empty()) {
            return Result::failure(Error::bad_setting, terrain.empty() ? "terrain" : "bridge",
                                   "it is blank; give it a name");
        }
        return {};
    }
};

inline constexpr int widest_road = 8;

class Flooder {
public:
    Flooder(Dungeon& dungeon, const TerrainNames& names)
        : dungeon_(dungeon),
          precious_(dungeon.scratch<Precious>()),
          blocks_(names.blocks),
          road_width_(names.blocks ? greater(workshop(dungeon).road_width, 1) : 1) {
        workshop(dungeon).links.mend_pinches();
        terrain_ = add_kind(names.terrain, blocks_);
        if (blocks_) bridge_ = add_kind(names.bridge, false);
        if (!names.shallows.empty()) shallows_ = add_kind(names.shallows, false);
        if (!has_space_ || dungeon.empty()) return;
        find_precious_cells();
        // Both layers are made now, so that a later seed is not the first to need them.
        dungeon.keep_out({});
        layer().reserve(dungeon.size());
    }

    [[nodiscard]] Result validate() const {
        if (road_width_ > widest_road) {
            return Result::failure(Error::does_not_fit, "blocks",
                                   "a bridge is at most {} wide, and the roads are {}", widest_road,
                                   road_width_);
        }
        if (has_space_) return {};
        return Result::failure(Error::does_not_fit, "terrain", "a floor holds at most {} terrains",
                               dungeon_.terrains().size());
    }

    /// The longest side of an area that `site_round` takes.
    [[nodiscard]] int most_side() const { return Patch::most_side - 2 * margin(); }

    /// With `may_join`, new water may touch earlier water of its kind.
    [[nodiscard]] Site site_round(Rect area, bool may_join) const {
        const Rect map = rect_at({}, dungeon_.size());
        Site site(area.grown(margin()).intersection(map));
        const Terrain* const joins = may_join ? &dungeon_.terrains()[to_size(terrain_)] : nullptr;
        read_site(dungeon_, precious_, joins, road_width_, site);
        site.inside.add(site.local(area.grown(1).intersection(map)));
        const Patch off_rim(site.area.height,
                            site.local(site.area.intersection(dungeon_.interior())));
        site.inside -= site.open - off_rim;
        return site;
    }

    /// Where the terrain may go, near the cells that it would like.
    [[nodiscard]] Patch allowed_cells(const Site& site, const Patch& wet) const {
        return blocks_ ? terrain::allowed_cells(site, wet) : site.inside - site.spared;
    }
    /// What it gets, of cells that are allowed.
    [[nodiscard]] Patch settle(const Site& site, const Patch& wet) const {
        return blocks_ ? terrain::settle(site, wet, road_width_) : wet & site.open;
    }

    [[nodiscard]] bool blocks() const { return blocks_; }
    /// With the earlier water that it joins, and the bridges that it would run under.
    [[nodiscard]] Patch with_bridges(const Site& site, const Patch& water) const {
        const Patch all = water | site.earlier;
        return all | bridges_in((site.open - site.spared) - water, all, road_width_);
    }

    /// How badly an area of the map suits terrain, where room floor suits it up to `room_wanted`.
    [[nodiscard]] int trouble_in(Rect area, int room_wanted) const {
        constexpr int of_a_corner = 6;
        const Survey found = survey(dungeon_, area);
        const int of_a_spared_cell = area.width * area.height;
        return of_a_corner * found.road_corners + found.road + magnitude(found.room - room_wanted) +
               (!has_kept_out_ || dungeon_.can_carve(area) ? 0 : 2 * of_a_spared_cell) +
               (has_precious_ && precious_.any(area) ? of_a_spared_cell / 2 : 0);
    }

    void lay(const Site& site, const Patch& water) {
        const Patch shore = (site.open - site.spared) - water;
        cover(site, water, terrain_);
        if (blocks_) {
            block(site, water);
            const Patch bridges = with_bridges(site, water) & shore & (site.open - water).between();
            cover(site, bridges, bridge_);
            keep_out(site, water | bridges);
        }
        if (shallows_ < 0) return;
        (shore & water.with_ring()).for_each([&](Point cell) {
            if (dungeon_.terrain_at(site.corner() + cell) == nullptr)
                layer().set(dungeon_.size(), site.corner() + cell, shallows_);
        });
    }

    void move_anchors() {
        detail::move_anchors(dungeon_, [&](Point cell) { return dungeon_.is_blocked(cell); });
    }

private:
    /// Markers, drawings and reserved rooms.
    struct Precious : BitGrid {};

    [[nodiscard]] int margin() const { return road_width_ + 2; }
    Layer<Terrain, std::uint8_t>& layer() { return FloorAccess::annex(dungeon_).terrain; }

    int add_kind(std::string_view name, bool blocks) {
        const int index = dungeon_.add_terrain({dungeon_.add_name(name), blocks});
        has_space_ = has_space_ && index >= 0;
        return index;
    }

    void find_precious_cells() {
        const Rect map = rect_at({}, dungeon_.size());
        read_markers(dungeon_, precious_);
        for (const PlacedDrawing& drawing : dungeon_.drawings()) {
            if (map.encloses(drawing.bounds)) precious_.set(drawing.bounds);
        }
        for (const LateTile late : workshop(dungeon_).late_tiles) precious_.set(late.at);
        bool any_reserved = false;
        for (const Zone& zone : dungeon_.zones()) any_reserved = any_reserved || zone.reserved;
        has_precious_ = any_reserved || !dungeon_.markers().empty() || !dungeon_.drawings().empty();
        if (!any_reserved) return;
        for_each_cell(map, [&](Point cell) {
            const Zone* const zone = dungeon_.zone_at(cell);
            if (zone != nullptr && zone->reserved) precious_.set(cell);
        });
    }

    void cover(const Site& site, const Patch& cells, int kind) {
        auto& terrain = layer();
        cells.for_each([&, size = dungeon_.size(), corner = site.corner()](Point cell) {
            terrain.set(size, corner + cell, kind);
        });
    }

    // The regions stay true: cells leave them, but none is parted and no pinch is made.
    void block(const Site& site, const Patch& water) {
        Connectivity& links = workshop(dungeon_).links;
        links.last_regions();
        links.ground.holds(Content::room_floor);
        const GridView<Tile> tiles = links.ground.tiles.part(site.area);
        (water & site.open).for_each([tiles](Point cell) {
            tiles.row(cell.y)[cell.x] = Tile::wall;
        });
        if (links.ground.has_void())
            water.for_each(
                [&](Point cell) { links.ground.wall_in(rect_at(site.corner() + cell)); });
    }

    /// So that no later step digs through water, or takes a bridge away.
    void keep_out(const Site& site, const Patch& cells) {
        Ground& ground = workshop(dungeon_).links.ground;
        has_kept_out_ = true;
        for (int y = 0; y < cells.height(); ++y) {
            for (Word left = cells[y]; left != 0;) {
                const int x = lowest_bit(left);
                const int end = end_of_run(&left, 1, x);
                ground.keep_out({site.area.x + x, site.area.y + y, end - x, 1});
                left &= ~low_bits(end);
            }
        }
    }

    Dungeon& dungeon_;
    BitGrid& precious_;
    bool blocks_;
    int road_width_;
    bool has_space_ = true;
    bool has_precious_ = false;
    bool has_kept_out_ = dungeon_.has_keep_out();
    int terrain_ = -1;
    int bridge_ = -1;
    int shallows_ = -1;
};

}  // namespace anagura::detail::terrain
