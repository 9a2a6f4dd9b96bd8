#pragma once

// Maps that no built-in policy would make.

#include <anagura/ascii.hpp>
#include <anagura/core/random.hpp>
#include <string>
#include <vector>

/// A policy that copies rows of the glyphs that `to_ascii` writes. Stairs and spawns stand on room
/// floor.
struct Drawn {
    std::vector<std::string> rows;

    [[nodiscard]] anagura::Size size() const {
        return {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    }

    void operator()(anagura::Dungeon& dungeon, anagura::Rng& /*rng*/) const {
        using anagura::MarkerKind;
        const auto tiles = dungeon.edit_tiles();
        anagura::Point cell;
        for (const std::string& row : rows) {
            for (const char glyph : row) {
                const auto tile = std::string(" #,.+").find(glyph);
                tiles[cell] = tile == std::string::npos ? anagura::Tile::room_floor
                                                        : static_cast<anagura::Tile>(tile);
                if (glyph == '<') dungeon.add_marker({MarkerKind::start, cell});
                if (glyph == '>') dungeon.add_marker({MarkerKind::exit, cell});
                if (glyph == '*') dungeon.add_marker({MarkerKind::spawn, cell});
                ++cell.x;
            }
            cell = {0, cell.y + 1};
        }
    }

    [[nodiscard]] anagura::Dungeon dungeon() const {
        anagura::Dungeon made;
        anagura::Rng unused;
        made.reset(size());
        (*this)(made, unused);
        return made;
    }
};
