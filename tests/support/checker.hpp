#pragma once

// Judges a map from its ASCII alone. It includes nothing of the library.

#include <string>
#include <vector>

namespace checker {

struct Map {
    explicit Map(const std::string& ascii);

    /// A space outside the map.
    [[nodiscard]] char at(int x, int y) const {
        if (x < 0 || y < 0 || x >= width || y >= height) return ' ';
        return rows[static_cast<std::size_t>(y)][static_cast<std::size_t>(x)];
    }
    [[nodiscard]] bool walkable(int x, int y) const {
        return at(x, y) != ' ' && at(x, y) != '#' && at(x, y) != '~';
    }

    std::vector<std::string> rows;
    int width = 0;
    int height = 0;
};

struct Findings {
    int regions = 0;
    int chambers = 0;  ///< Counts a start, exit, key or spawn as room floor.
    int walkable = 0;
    int road = 0;
    int breaches = 0;
    int pinches = 0;
    int grazes = 0;
    int stubs = 0;
    int loose_doors = 0;  ///< Not spanning a way from wall to wall, or beside another doorway.
};

Findings inspect(const std::string& ascii);

/// Flaws that a test expects.
enum Allowed : unsigned { nothing = 0, split = 1, pinch = 2, graze = 4, stub = 8, gates = 16 };

/// Names each flaw, followed by the map if it is small. Empty for a clean map.
std::string flaws(const std::string& ascii, unsigned allowed = nothing);

/// Whether one square body can travel to every chamber that it fits in.
bool body_reaches_every_chamber(const std::string& ascii, int side);

}  // namespace checker
