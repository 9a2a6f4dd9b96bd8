#pragma once

#include <cstdint>

#include "../build/chunk_place.hpp"
#include "../core/linkage.hpp"
#include "river_layer.hpp"

namespace anagura {
namespace detail::terrain::rivers {

inline constexpr int edge_for_a_river = 100;
/// What a valley has beyond its river's width, to wind in.
inline constexpr int least_leeway = 4;

struct Slices : Buffer<Rect> {};

inline Range width_on(const Rivers& rules, Size map) {
    constexpr int small_side = 32;
    return rules.width.or_else({2, lesser(map.width, map.height) < small_side ? 3 : 4});
}

/// How many fit side by side.
inline int most_rivers(const Rivers& rules, Size map, bool flows_down) {
    if (rules.course == (flows_down ? Course::across : Course::down)) return 0;
    if (map.width < 3 || map.height < 3) return 0;
    return ((flows_down ? map.width : map.height) - 2) / (width_on(rules, map).hi + least_leeway);
}

/// Where a river meets the edge at `x`: near `aim`, and clear of the gates. Both chunks of an edge
/// have the same rolls and the same gates there, and so find the same place.
inline Section crossing(const Floor& floor, Valley valley, int x, int aim, Range widths, Rng rng) {
    constexpr int tries = 24;
    constexpr int clear_of_gates = 2;
    const Rect strip = valley.strip;
    const int width = rng.in(widths);
    const int sway = lesser(strip.width, strip.height) / 4;
    const int bank = (widths.hi - width + 1) / 2;
    Rect cells{x, 0, 1, width};
    bool is_by_gate = true;
    for (int tried = 0; tried < tries && is_by_gate; ++tried) {
        const int reach = sway + tried / 4;
        cells.y = clamped(aim - width / 2 + rng.in(Range{-reach, reach}), strip.y + bank,
                          strip.bottom() - width - bank);
        is_by_gate = false;
        for_each_cell(valley.on_map({x, cells.y - clear_of_gates, 1, width + 2 * clear_of_gates}),
                      [&](Point cell) { is_by_gate = is_by_gate || floor.is_walkable(cell); });
    }
    return {cells.y * fine + width * fine / 2, width * fine};
}

/// The rolls that neighbouring chunks must agree on. A floor that stands alone takes its step's.
class SharedRolls {
public:
    SharedRolls(const ChunkPlace* place, std::string_view terrain, Rng& rng)
        : seed_(place != nullptr ? derive_seed(place->world_seed, text_seed(terrain)) : rng()),
          chunk_(place != nullptr ? place->chunk : Point{}) {}

    [[nodiscard]] Rng of_world() const { return Rng(seed_); }
    /// The same in all the chunks that one river runs through.
    [[nodiscard]] Rng of_line(bool flows_down) const {
        return Rng(
            derive_seed(seed_, static_cast<std::uint32_t>(flows_down ? chunk_.x : chunk_.y)));
    }
    /// For the edge where a river comes in or, with `beyond` 1, goes out. Coordinates wrap.
    [[nodiscard]] Rng of_edge(std::uint64_t river, bool flows_down, std::uint32_t beyond) const {
        const std::uint32_t edge =
            static_cast<std::uint32_t>(flows_down ? chunk_.y : chunk_.x) + beyond;
        return Rng(derive_seed(river, edge));
    }

private:
    std::uint64_t seed_;
    Point chunk_;
};

}  // namespace detail::terrain::rivers

ANAGURA_DETAIL_BODY Result Rivers::validate(Size size) const {
    using namespace detail::terrain;
    using namespace detail::terrain::rivers;
    if (Result result = TerrainNames(*this).validate(); !result) return result;
    const int most =
        detail::greater(most_rivers(*this, size, false), most_rivers(*this, size, true));
    const int least = count.or_else(width.given() ? 1 : 0).lo;
    if (least <= most) return {};
    return Result::failure(Error::does_not_fit, most == 0 && width.given() ? "width" : "count",
                           "a {}x{} map has space for {} rivers {} wide, not {}", size.width,
                           size.height, most, width_on(*this, size).hi, least);
}

ANAGURA_DETAIL_BODY Result Rivers::operator()(Dungeon& dungeon, Rng& rng) const {
    using namespace detail::terrain;
    using namespace detail::terrain::rivers;
    const Size size = dungeon.size();
    if (Result result = validate(size); !result) return result;
    Flooder flooder(dungeon, TerrainNames(*this));
    if (Result result = flooder.validate(); !result) return result;
    const detail::ChunkPlace* const place = dungeon.scratch<detail::ChunkInMaking>().place;
    const SharedRolls shared(place, TerrainNames(*this).terrain, rng);

    const int least = detail::greater(count.or_else(1).lo, 1);
    const bool flows_down =
        most_rivers(*this, size, false) < least ||
        (most_rivers(*this, size, true) >= least && shared.of_world().chance(50));
    const int length = flows_down ? size.height : size.width;
    const int edge = (flows_down ? size.width : size.height) - 2;
    Rng line = shared.of_line(flows_down);
    const int rivers =
        detail::lesser(line.in(count.or_else(detail::greater(edge / edge_for_a_river, 1))),
                       most_rivers(*this, size, flows_down));
    const Range widths = width_on(*this, size);
    detail::Buffer<Rect>& slices = dungeon.scratch<Slices>();
    slices.reserve(detail::to_size(detail::greater(size.width, size.height)));
    for (int river = 0; river < rivers; ++river) {
        // A cell on either side keeps it from the rim and from the next river.
        const int top = 2 + edge * river / rivers;
        const Valley valley{{0, top, length, edge * (river + 1) / rivers - top}, flows_down};
        const int quarter = valley.strip.height / 4;
        const int aim = valley.strip.centre().y + line.in(Range{-quarter / 2, quarter / 2});
        const std::uint64_t seed = line();
        const auto at_edge = [&](int x, std::uint32_t beyond) {
            return crossing(dungeon, valley, x, aim, widths,
                            shared.of_edge(seed, flows_down, beyond));
        };
        std::optional<Section> mouth;
        if (place != nullptr) mouth = at_edge(length - 1, 1);
        RiverBed(flooder, valley, widths, rng).plot(at_edge(0, 0), mouth, slices);
        RiverLayer(flooder, valley, slices, place != nullptr && blocks).lay();
    }
    flooder.move_anchors();
    return {};
}

}  // namespace anagura
