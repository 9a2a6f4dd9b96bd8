// Every room policy with every road policy. The lists are put together at run time, so that each
// policy is compiled once.

#include <anagura/anagura.hpp>
#include <memory>
#include <vector>

#include "support/maps.hpp"
#include "support/masks.hpp"

using namespace anagura;

namespace {

/// Some steps that go together, and the flaws that they ask for.
struct Part {
    template <class... Steps>
    Part(const char* text, unsigned flaws_asked_for, const Steps&... policies)
        : name(text), allowed(flaws_asked_for) {
        (add(policies), ...);
    }

    template <class Step>
    void add(const Step& policy) {
        const auto kept = std::make_shared<Step>(policy);
        owners.push_back(kept);
        steps.push_back(detail::step_ref(*kept));
    }

    std::string name;
    unsigned allowed;
    std::vector<detail::StepRef> steps;
    std::vector<std::shared_ptr<void>> owners;
};

std::vector<Part> room_parts() {
    RoomScatter shaped;
    shaped.shapes = {1, 1, 1, 1, 1};
    RoomScatter apart;
    apart.overlap = false;
    Prefabs vaults;
    vaults.drawings = "###+###\n#.....#\n#.#.#.+\n#.....#\n#######\n\n####\n#..#\n#..#\n#+##\n";
    vaults.turn = true;
    return {
        {"scatter", 0, RoomScatter{}},
        {"shaped scatter", 0, shaped},
        {"scatter apart", 0, apart},
        {"lattice", 0, RoomLattice{}},
        {"split", 0, RoomSplit{}},
        {"accretion", 0, RoomAccretion{}},
        {"caves", 0, Caves{}},
        {"grid", 0, RoomGrid{}},
        {"prefabs", 0, vaults},
        {"prefabs, then scatter", 0, vaults, RoomScatter{}},
        {"caves, then prefabs", 0, Caves{}, vaults},
    };
}

std::vector<Part> road_parts() {
    Maze no_dead_ends;
    no_dead_ends.dead_ends_kept = 0;
    return {
        {"roads", 0, RoadCarver{}},      {"wide roads", checker::graze, RoadCarver{0, 2}},
        {"tree", 0, RoadTree{}},         {"wide tree", checker::graze, RoadTree{2}},
        {"maze", checker::stub, Maze{}}, {"maze with no dead end", 0, no_dead_ends},
        {"loops", 0, Loops{}},
    };
}

std::vector<Part> finish_parts() {
    return {
        {"bare", 0},
        {"with loops", 0, Doors{}, Loops{}, Stairs{}, Spawns{}, TrimWalls{}},
        {"with locks", 0, Doors{}, Stairs{}, Locks{}, Spawns{}, TrimWalls{}},
    };
}

struct Ground {
    const char* name;
    Grid<bool> (*mask)(Size);
    bool chunk;
};

constexpr Ground grounds[] = {
    {"plain", nullptr, false},
    {"tower", tower_mask, false},
    {"chunk", nullptr, true},
    {"chunk with a lake", lake_mask, true},
};

constexpr Size sizes[] = {{1, 1},   {2, 7},   {3, 3},   {4, 4},  {5, 8},  {9, 9},   {12, 10},
                          {20, 20}, {21, 20}, {32, 24}, {60, 5}, {6, 41}, {80, 25}, {49, 51}};

/// Whether defaults have no excuse to fail.
bool is_roomy(Size size) { return size.width >= 32 && size.height >= 24; }

/// What is wrong with the outcome, if anything.
std::string judge(const Result& result, const Dungeon& dungeon, Size size, const Grid<bool>& mask,
                  unsigned allowed) {
    if (!result) {
        if (!dungeon.empty()) return "a failure left a map";
        if (result.setting().empty()) return "no setting named in: " + result.message();
        return is_roomy(size) ? result.message() : "";
    }
    if (dungeon.size() != size) return "the size changed";
    if (carved_under(mask, dungeon) > 0) return "carved under the mask";
    // Where a mask narrows a flat map to one lane, there may be no clean route.
    const bool one_lane = !mask.empty() && (size.width <= 6 || size.height <= 6);
    return flaws(dungeon, allowed | (one_lane ? checker::graze : checker::nothing));
}

/// The first fault over all sizes.
std::string first_fault(const Ground& ground, const Part& rooms, const Part& roads,
                        const Part& finish, std::uint64_t& seed) {
    KeepOut keep_out;
    std::vector<detail::StepRef> steps{detail::step_ref(keep_out)};
    unsigned allowed = ground.chunk ? checker::gates : checker::nothing;
    for (const Part* part : {&rooms, &roads, &finish}) {
        steps.insert(steps.end(), part->steps.begin(), part->steps.end());
        allowed |= part->allowed;
    }
    Dungeon dungeon;
    for (const Size size : sizes) {
        const Grid<bool> mask = ground.mask != nullptr ? ground.mask(size) : Grid<bool>();
        keep_out.mask = mask;
        for (int left = seeds(1, 30); left > 0; --left) {
            ++seed;
            const Result result =
                ground.chunk
                    ? detail::run_chunk(dungeon, size, seed, {-3, 8}, steps.data(), steps.size())
                    : detail::run_steps(dungeon, size, seed, steps.data(), steps.size());
            const std::string fault = judge(result, dungeon, size, mask, allowed);
            if (fault.empty()) continue;
            return std::to_string(size.width) + "x" + std::to_string(size.height) + ", seed " +
                   std::to_string(seed) + ": " + fault;
        }
    }
    return "";
}

}  // namespace

TEST_CASE("every mix of policies gives a clean map of the exact size, or names a setting") {
    std::uint64_t seed = 0;
    for (const Ground& ground : grounds) {
        for (const Part& rooms : room_parts()) {
            for (const Part& roads : road_parts()) {
                for (const Part& finish : finish_parts()) {
                    INFO(ground.name << ", " << rooms.name << ", " << roads.name << ", "
                                     << finish.name);
                    CHECK(first_fault(ground, rooms, roads, finish, seed) == "");
                }
            }
        }
    }
}
