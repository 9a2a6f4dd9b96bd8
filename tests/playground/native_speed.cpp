// native_speed SIZE STEPS COUNT prints the microseconds that one map takes, in the loop that
// speed.js runs in the browser.

#include <anagura/recipe.hpp>
#include <chrono>
#include <cstdio>
#include <string>

int main(int argc, char** argv) {
    anagura::Recipe recipe;
    if (argc != 4 || !recipe.set("size", argv[1]) || !recipe.set("steps", argv[2])) return 1;
    const unsigned long count = std::stoul(argv[3]);
    anagura::Dungeon dungeon;
    std::chrono::duration<double, std::micro> best = std::chrono::hours(1);
    for (int round = 0; round < 5; ++round) {
        const auto start = std::chrono::steady_clock::now();
        for (unsigned long seed = 0; seed < count; ++seed) {
            if (!generate(dungeon, recipe, anagura::Rng(seed))) return 1;
        }
        const auto taken = std::chrono::steady_clock::now() - start;
        if (taken < best) best = taken;
    }
    std::printf("%f\n", best.count() / static_cast<double>(count));
    return 0;
}
