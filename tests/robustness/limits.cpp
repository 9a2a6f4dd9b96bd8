// These run under the caps on memory and processor time that CMakeLists.txt sets.

#include <anagura/anagura.hpp>
#include <anagura/floor_table.hpp>
#include <climits>
#include <set>

#include "promises.hpp"
#include "recipes.hpp"
#include "support/allocations.hpp"
#include "support/maps.hpp"

namespace {

using namespace anagura;

/// Enough for a message, and for no map.
constexpr std::size_t few_bytes = 4096;

template <class... Steps>
void expect_refusal_at_once(const std::string& culprit, Size size, const Steps&... steps) {
    allocations::reset_peak();
    const std::string message = refusal(size, steps...);
    CHECK(allocations::peak_bytes() < few_bytes);
    CHECK(blamed(message) == culprit);
}

/// Text never gets such values as far as a policy, so these are set in C++.
template <class Policy>
std::string refuses_values_past_limits(Policy policy) {
    std::string name(AnyStep(policy).name());
    Policy::settings(policy, [&](const Setting& setting, auto& value) {
        using Value = std::decay_t<decltype(value)>;
        if constexpr (std::is_same_v<Value, int> || std::is_same_v<Value, Range>) {
            const Value usual = value;
            std::vector<Value> wrong{INT_MIN + 1, setting.limits.lo - 1};
            if (setting.limits.hi < INT_MAX)
                wrong.insert(wrong.end(), {setting.limits.hi + 1, INT_MAX});
            if constexpr (std::is_same_v<Value, Range>) {
                wrong.insert(wrong.end(), {Range{INT_MIN, INT_MAX}, Range{3, 2}});
            }
            for (const Value& each : wrong) {
                value = each;
                expect_refusal_at_once(name + "." + setting.name, {16384, 16384}, policy);
            }
            value = usual;
        }
    });
    return name;
}

void expect_end(Recipe recipe, const std::vector<Recipe::Entry>& changes) {
    for (const auto& [address, value] : changes) REQUIRE(recipe.set(address, value));
    DYNAMIC_SECTION(promises::describe(recipe)) {
        Dungeon dungeon;
        const Result result = generate(dungeon, recipe, Rng(1));
        CHECK(promises::broken(recipe, result, dungeon) == "");
    }
}

}  // namespace

TEST_CASE("a size past the limits is refused at once") {
    const RoomScatter rooms;
    expect_refusal_at_once("size.width", {max_side + 1, 1}, rooms);
    expect_refusal_at_once("size.height", {1, max_side + 1}, rooms);
    expect_refusal_at_once("size.width", {INT_MAX, INT_MAX}, rooms);
    expect_refusal_at_once("size.width", {INT_MIN, INT_MIN}, rooms);
    expect_refusal_at_once("size.height", {50, 0}, rooms);
    expect_refusal_at_once("size", {16384, 16385}, rooms);
    expect_refusal_at_once("size", {max_side, max_side}, rooms);
}

TEST_CASE("each setting past its limits is refused at once, on the largest map") {
    const std::set<std::string> tried =
        [](const auto&... policies) {
            return std::set<std::string>{refuses_values_past_limits(policies)...};
        }(RoomScatter{}, RoomLattice{}, RoomSplit{}, RoomAccretion{}, Caves{}, RoomGrid{}, Lakes{},
          Rivers{}, Prefabs{sample_text(Prefabs{}, "drawings")}, RoadCarver{}, RoadTree{}, Maze{},
          Loops{}, Doors{}, Stairs{}, Role{"shop"}, Secrets{}, Locks{}, Spawns{}, Flow{});
    for (const AnyStep& kind : built_in_steps()) {
        INFO(kind.name());
        CHECK((kind.settings().empty() || tried.count(std::string(kind.name())) == 1));
    }
}

TEST_CASE("a table past the limits is refused at once") {
    const TableCells tall(max_table_rows + 1);
    const TableCells wide{std::vector<std::string>(max_table_columns + 1, "floor")};
    static_cast<void>(built_in_steps());
    for (const TableCells* cells : {&tall, &wide}) {
        allocations::reset_peak();
        const std::string message = FloorTable().load(*cells).message();
        CHECK(allocations::peak_bytes() < few_bytes);
        CHECK(message.find("more than the limit") != std::string::npos);
    }
}

// `test_robustness --durations yes` shows how long each takes.
TEST_CASE("a setting that is merely absurd finishes or is refused") {
    for (const AnyStep& kind : built_in_steps()) {
        const Recipe recipe = recipe_around(kind, {50, 50});
        for (const SettingState& setting : kind.settings()) {
            if (setting.type != ValueType::integer && setting.type != ValueType::range) continue;
            const std::string address = std::string(kind.name()) + "." + setting.name;
            const Range limits = setting.limits;
            for (const int value : std::set<int>{std::min(limits.hi, 1'000'000), limits.hi}) {
                expect_end(recipe, {{address, std::to_string(value)}});
            }
            if (setting.type != ValueType::range) continue;
            expect_end(recipe,
                       {{address, std::to_string(limits.lo) + ".." + std::to_string(limits.hi)}});
        }
    }
}

TEST_CASE("a million rooms with a million meet points finish or are refused") {
    const Recipe recipe(Size{50, 50}, RoomScatter{1'000'000}, RoadCarver{1'000'000});
    expect_end(recipe, {});
    expect_end(recipe, {{"scatter.overlap", "false"}});
    expect_end(recipe, {{"scatter.width", "1"}, {"scatter.height", "1"}});
    expect_end(recipe, {{"scatter.round", "5"}, {"roads.heading", "random"}, {"roads.width", "3"}});
    expect_end(recipe, {{"scatter.placement", "classic"}, {"roads.digging", "classic"}});
}
