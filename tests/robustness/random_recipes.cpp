#include <anagura/anagura.hpp>
#include <anagura/recipe.hpp>
#include <climits>
#include <sstream>

#include "promises.hpp"
#include "recipes.hpp"
#include "support/maps.hpp"

namespace {

using namespace anagura;

template <class Items>
auto one_of(Rng& rng, const Items& items) {
    return items[static_cast<std::size_t>(rng.below(static_cast<int>(std::size(items))))];
}

/// Mostly a number that a designer could mean, and sometimes one at an edge.
int random_number(Rng& rng, Range limits, Size size) {
    if (rng.chance(60)) return std::min(limits.lo + rng.below(10), limits.hi);
    if (rng.chance(50)) return rng.in(Range{limits.lo, std::min(limits.hi, limits.lo + 100)});
    const int edges[] = {INT_MIN,         -1,      0,          limits.lo,   limits.hi,
                         limits.hi / 2,   INT_MAX, size.width, size.height, size.width - 2,
                         size.height - 2, 64,      255,        256,         65536};
    return one_of(rng, edges);
}

std::string random_value(Rng& rng, const SettingState& setting, Size size) {
    const Range limits = setting.limits.or_else({0, size.width});
    const int a = random_number(rng, limits, size);
    const int b = rng.chance(30) ? a : random_number(rng, limits, size);
    switch (setting.type) {
        case ValueType::integer:
            return std::to_string(a);
        case ValueType::range:
            return std::to_string(std::min(a, b)) + ".." + std::to_string(std::max(a, b));
        case ValueType::point:
            return std::to_string(a) + "," + std::to_string(b);
        case ValueType::boolean:
            return rng.chance(50) ? "true" : "false";
        case ValueType::choice: {
            std::istringstream choices(setting.choices);
            std::vector<std::string> names;
            for (std::string name; choices >> name;) names.push_back(name);
            return one_of(rng, names);
        }
        case ValueType::text:
            break;
    }
    return setting.value;
}

int random_side(Rng& rng) {
    const int edges[] = {1, 2, 3, 4, 5, 7, 8, 9, 31, 32, 33, 63, 64, 65, 66, 127, 128, 129, 257};
    return rng.chance(25) ? one_of(rng, edges) : rng.in(Range{10, 60});
}

/// Mostly in an order that can work, since a refusal of the order tests little.
std::vector<AnyStep> random_steps(Rng& rng) {
    std::vector<AnyStep> steps;
    const auto add_from = [&](Stage first, Stage last) {
        AnyStep step = one_of(rng, built_in_steps());
        while (step.order().stage < first || step.order().stage > last ||
               (first == last && step.name() == "flow")) {
            step = one_of(rng, built_in_steps());
        }
        steps.push_back(step);
    };
    const bool has_plan = rng.chance(10);
    if (has_plan) steps.emplace_back(Flow{});
    if (rng.chance(has_plan ? 5 : 95)) add_from(Stage::rooms, Stage::rooms);
    if (rng.chance(has_plan ? 5 : 80)) add_from(Stage::roads, Stage::roads);
    for (const AnyStep& kind : built_in_steps()) {
        // Most of the later steps need stairs.
        const int usual_odds = kind.order().stage > Stage::roads ? 25 : 4;
        if (rng.chance(kind.name() == "stairs" && !has_plan ? 75 : usual_odds))
            steps.push_back(kind);
    }
    rng.shuffle(steps.data(), static_cast<int>(steps.size()));
    if (rng.chance(90)) {
        std::sort(steps.begin(), steps.end(), [](const AnyStep& a, const AnyStep& b) {
            return usual_stage(a) < usual_stage(b);
        });
    }
    if (rng.chance(10)) add_from(Stage::ground, Stage::spawns);
    return steps;
}

Grid<bool> random_mask(Rng& rng, Size size, std::string& lake_list) {
    Grid<bool> mask(size, false);
    for (int lakes = rng.in(Range{1, 6}); lakes > 0; --lakes) {
        const Point corner = rng.in(Rect{0, 0, size.width, size.height});
        const Size sides = rng.size({1, 12}, {1, 12});
        lake_list += " " + std::to_string(sides.width) + "x" + std::to_string(sides.height) +
                     " at " + std::to_string(corner.x) + "," + std::to_string(corner.y);
        for (int y = corner.y; y < std::min(corner.y + sides.height, size.height); ++y) {
            for (int x = corner.x; x < std::min(corner.x + sides.width, size.width); ++x) {
                mask[{x, y}] = true;
            }
        }
    }
    return mask;
}

void change_settings(Rng& rng, Recipe& recipe) {
    const int odds[] = {0, 0, 5, 10, 10, 25, 50};
    const int percent = one_of(rng, odds);
    for (std::size_t i = 0; i < recipe.steps().size(); ++i) {
        for (const SettingState& setting : recipe.steps()[i].settings()) {
            const bool is_text = setting.type == ValueType::text;
            if (!is_text && !rng.chance(percent)) continue;
            const std::string address = std::string(recipe.address(i)) + "." + setting.name;
            const std::string value = is_text ? sample_text(recipe.steps()[i], setting.name)
                                              : random_value(rng, setting, recipe.size());
            const Result result = recipe.set(address, value);
            if (!result && blamed(result.message()) != address) FAIL(result.message());
        }
    }
}

bool digs_under(const Grid<bool>& mask, const Dungeon& dungeon) {
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            if (mask[{x, y}] && is_walkable(dungeon.tile_at({x, y}))) return true;
        }
    }
    return false;
}

}  // namespace

TEST_CASE("any steps, order and settings give a sound map or an error that names a setting") {
    const int cases = seeds(2500, 200'000);
    int maps = 0;
    Dungeon reused;
    for (int number = 0; number < cases; ++number) {
        const auto seed = static_cast<std::uint64_t>(number);
        Rng rng(~seed);
        const int width = random_side(rng);
        Recipe recipe(Size{width, random_side(rng)});
        std::string lakes;
        const Grid<bool> mask =
            rng.chance(15) ? random_mask(rng, recipe.size(), lakes) : Grid<bool>();
        if (!mask.empty()) REQUIRE(recipe.add(KeepOut{mask}));
        for (const AnyStep& step : random_steps(rng)) REQUIRE(recipe.add(step));
        change_settings(rng, recipe);

        INFO("--seed " << seed << ' ' << promises::describe(recipe) << lakes);
        const Result result = generate(reused, recipe, Rng(seed));
        CHECK(promises::broken(recipe, result, reused) == "");
        CHECK_FALSE(digs_under(mask, reused));
        maps += result ? 1 : 0;

        Dungeon fresh;
        CHECK(generate(fresh, recipe, Rng(seed)).message() == result.message());
        CHECK((to_ascii(fresh) == to_ascii(reused) && fresh.markers() == reused.markers()));
    }
    CHECK(maps > cases / 4);
    CHECK(maps < cases);
}
