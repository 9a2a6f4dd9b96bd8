#include <anagura/recipe.hpp>

#include "race.hpp"

namespace bench {
namespace {

using namespace anagura;

void print_rows() {
    for (const int side : {20, 50, 256, 1024}) {
        Recipe recipe({side, side});
        const Result named = recipe.set("steps", "scatter roads doors stairs spawns");
        if (!named) throw std::runtime_error(named.message());
        const auto times = race(
            {[&recipe, dungeon = Dungeon(), rng = std::mt19937(1)]() mutable {
                 const Result result = generate(dungeon, recipe, rng);
                 if (!result) throw std::runtime_error(result.message());
             },
             generating({side, side}, RoomScatter{}, RoadCarver{}, Doors{}, Stairs{}, Spawns{})});
        report_cost(label("`Recipe`", {side, side}), times[0], "the same steps in C++", times[1],
                    1.1);
    }
}

const Table table("Recipes", print_rows);

}  // namespace
}  // namespace bench
