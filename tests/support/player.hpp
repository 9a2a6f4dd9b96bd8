#pragma once

// Plays a floor in every way that a player could, from its ASCII alone. It includes nothing of the
// library.

#include <string>
#include <vector>

namespace player {

/// A `^` does not show which way it leads, so each of its cells is listed.
struct OneWay {
    int x = 0;
    int y = 0;
    int dx = 0;
    int dy = 0;
};

/// Empty if the exit and every key can be reached with each secret shut, the exit can still be
/// reached from every state that a player can get into, and with secrets open so can every cell
/// inside the rim that is walkable, unless `pockets_allowed`. Otherwise what is wrong.
std::string dead_ends(const std::string& ascii, const std::vector<OneWay>& one_ways = {},
                      bool pockets_allowed = false);

/// The letters of the locks that a player can get round, by secret and one-way doors too.
std::string bypassed_locks(const std::string& ascii, const std::vector<OneWay>& one_ways = {});

}  // namespace player
