#include <cstdint>
#include <set>

#include "promises.hpp"
#include "recipes.hpp"
#include "support/catch.hpp"

namespace {

using namespace anagura;

template <class Number, Number Lowest, Number Highest, Number Value>
struct Stuck {
    using result_type = Number;
    static constexpr Number min() { return Lowest; }
    static constexpr Number max() { return Highest; }
    Number operator()() { return Value; }
};

/// Gives 5 or 6.
struct Coin {
    using result_type = std::uint8_t;
    static constexpr result_type min() { return 5; }
    static constexpr result_type max() { return 6; }
    result_type operator()() { return source.chance(50) ? min() : max(); }

    Rng source;
};

template <class Engine>
std::string sound_map(const Recipe& recipe, Engine&& engine) {
    Dungeon dungeon;
    const Result result = generate(dungeon, recipe, engine);
    CHECK(result.message() == "");
    CHECK(promises::broken(recipe, result, dungeon) == "");
    return to_ascii(dungeon);
}

}  // namespace

TEST_CASE("a stuck engine still gives a sound map") {
    for (const Recipe& recipe : a_recipe_for_each_policy({60, 40})) {
        INFO(promises::describe(recipe));
        sound_map(recipe, Stuck<std::uint32_t, 0, UINT32_MAX, 0>{});
        sound_map(recipe, Stuck<std::uint64_t, 0, UINT64_MAX, UINT64_MAX>{});
        sound_map(recipe, Stuck<unsigned, 4, 4, 4>{});
    }
}

TEST_CASE("an engine with two values gives a new map each time") {
    Coin coin;
    for (const Recipe& recipe : a_recipe_for_each_policy({60, 40})) {
        INFO(promises::describe(recipe));
        std::set<std::string> maps;
        for (int i = 0; i < 10; ++i) maps.insert(sound_map(recipe, coin));
        CHECK(maps.size() == 10);
    }
}
