// Default steps never fail: every layout, finished by doors, stairs, locks and spawns.
// With ANAGURA_THOROUGH set it makes a million floors, and prints a table of them.

#include <anagura/anagura.hpp>
#include <anagura/recipe.hpp>
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

#include "support/fairness.hpp"
#include "support/maps.hpp"

using namespace anagura;

namespace {

std::vector<std::string> layouts() {
    std::vector<std::string> all{"accretion", "caves", "maze"};
    for (const char* rooms :
         {"scatter", "lattice", "split", "accretion", "caves", "prefabs scatter"}) {
        for (const char* roads : {" roads", " road_tree", " maze"})
            all.push_back(std::string(rooms) + roads);
    }
    for (const std::string& layout : std::vector<std::string>(all))
        all.push_back(layout + " loops");
    return all;
}

Recipe recipe_of(const std::string& layout, int edition) {
    Recipe recipe;
    REQUIRE(recipe.set("steps", layout + " doors stairs locks spawns"));
    REQUIRE(recipe.set("edition", std::to_string(edition)));
    if (recipe.get("prefabs.drawings"))
        REQUIRE(recipe.set("prefabs.drawings", "##+##\n#...#\n#...+\n#...#\n#####"));
    return recipe;
}

/// Most are of the sizes that games use, since small floors go wrong the most.
Size size_of(int floor, Rng& rng) {
    if (floor % 2000 == 1999)
        return floor % 4000 == 1999 ? Size{512, 512} : rng.size({200, 512}, {200, 512});
    if (floor % 100 == 99) return rng.size({100, 200}, {60, 200});
    if (floor % 8 == 0) return {20, 15};
    return floor % 2 == 0 ? rng.size({20, 40}, {15, 30}) : rng.size({32, 80}, {24, 50});
}

struct Made {
    Result result;
    std::string text;
    bool has_rooms = false;
};

Made make_floor(Dungeon& dungeon, const Recipe& recipe, int floor, bool is_chunk) {
    const auto seed = static_cast<std::uint64_t>(floor);
    Result result = is_chunk ? generate_chunk(dungeon, recipe, seed, {floor, -floor})
                             : generate(dungeon, recipe, Rng(seed));
    return {std::move(result), to_ascii(dungeon), !dungeon.rooms().empty()};
}

std::string faults_of(const Made& made, const std::string& layout, bool is_chunk) {
    if (!made.result) return made.result.message();
    const bool has_maze = layout.find("maze") != std::string::npos;
    std::string flaws = checker::flaws(
        made.text, (has_maze ? checker::stub : 0U) | (is_chunk ? checker::gates : 0U));
    if (!flaws.empty()) return flaws;
    const solver::Floor floor(made.text);
    if (floor.locks().empty()) return "no lock";
    const std::string faults =
        floor.lock_faults() +
        solver::foolish_locks(made.text, made.has_rooms, is_chunk ? 160 : 1 << 30);
    return faults.empty() && solver::spawns_seal_floor(made.text) ? "spawns seal floor off"
                                                                  : faults;
}

}  // namespace

TEST_CASE("Default steps never fail, and leave no flaw and no foolish lock") {
    const int floors = seeds(40, 24'000);
    const bool prints = floors > 40;
    if (prints)
        std::puts("| Layout | Differ | Errors in edition 1 | Short walks |\n|---|--:|--:|--:|");
    Dungeon dungeon;
    int all_measured = 0;
    int all_short = 0;
    int lockless_chunks = 0;
    for (const std::string& layout : layouts()) {
        Recipe first = recipe_of(layout, 1);
        Recipe second = recipe_of(layout, 2);
        Rng sizes(text_seed(layout));
        int differ = 0;
        int errors = 0;
        int measured = 0;
        int short_walks = 0;
        for (int floor = 0; floor < floors; ++floor) {
            const bool is_chunk = floor % 7 >= 6;
            second.set_size(size_of(floor, sizes));
            const Made made = make_floor(dungeon, second, floor, is_chunk);
            INFO(layout << ", " << *second.get("size") << ", seed " << floor
                        << (is_chunk ? ", chunk\n" : "\n")
                        << (made.text.size() < 6000 ? made.text : ""));
            const std::string faults = faults_of(made, layout, is_chunk);
            // Every room of a tiny chunk may have a gate.
            const bool is_lockless_chunk = is_chunk && faults == "no lock";
            lockless_chunks += static_cast<int>(is_lockless_chunk);
            CHECK((is_lockless_chunk ? "" : faults) == "");
            if (!made.result || (prints && floor % 11 != 0)) continue;

            const solver::Floor played(made.text);
            const int longest = played.longest_walk();
            CHECK(2 * played.walk() >= longest);
            short_walks += static_cast<int>(5 * played.walk() < 4 * longest);
            ++measured;
            first.set_size(second.size());
            const Made old = make_floor(dungeon, first, floor, is_chunk);
            errors += static_cast<int>(!old.result);
            differ += static_cast<int>(old.text != made.text);
        }
        all_measured += measured;
        all_short += short_walks;
        if (!prints) continue;
        CHECK(short_walks <= measured / 100);
        std::fflush(stdout);
        std::printf("| `%s` | %.1f%% | %.1f%% | %.1f%% |\n", layout.c_str(),
                    100.0 * differ / measured, 100.0 * errors / measured,
                    100.0 * short_walks / measured);
    }
    CHECK(all_short <= all_measured / 100);
    CHECK(lockless_chunks <= floors / 1000);
}
