// The library as a WebAssembly module: one JSON request in, one JSON answer out. Each request
// carries its whole recipe, so any instance can answer it. web/engine.js is the other side.

#include <algorithm>
#include <anagura/floor_table.hpp>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "description.hpp"
#include "export/json.hpp"
#include "overlays.hpp"

namespace playground {
namespace {

using namespace anagura;

/// Every browser has a canvas of this side.
constexpr int longest_side = 4096;

Dungeon dungeon;
Overlays overlays;
MapReport report;
std::string message;

/// Stands in for the later steps of a recipe, whose bad luck made `generate` start over.
struct SkipToAttempt {
    int attempt = 0;

    Result operator()(const Dungeon& floor, Rng& /*rng*/) const {
        if (floor.attempt() >= attempt) return {};
        return Result::failure(Error::unlucky, "", "a later step starts over");
    }
};

Result set(Recipe& recipe, const std::string& name, const std::string& text) {
    const Size before = recipe.size();
    Result result = recipe.set(name, text);
    if (std::max(recipe.size().width, recipe.size().height) <= longest_side) return result;
    recipe.set_size(before);
    return Result::failure(Error::bad_setting, "size",
                           "this page draws up to {} cells a side; the library goes to {}",
                           longest_side, max_side);
}

/// A pair that cannot be read is left out, and named in `faults`.
Recipe read_recipe(const Json& request, Json& faults) {
    Recipe recipe;
    for (const Json& pair : request["pairs"]) {
        const Result result = set(recipe, pair[0], pair[1]);
        if (!result) faults.push_back(describe(result));
    }
    return recipe;
}

tool::Origin read_origin(const Json& request) {
    Json faults;
    tool::Origin origin{read_recipe(request, faults), request["seed"]};
    if (!request["floor"].is_null()) origin.floor = request["floor"].get<int>();
    return origin;
}

/// As late as the step may run.
Result add(Recipe& recipe, const AnyStep& kind) {
    const auto& steps = recipe.steps();
    const auto next = std::find_if(steps.begin(), steps.end(), [&](const AnyStep& step) {
        return step.order().stage > kind.order().latest;
    });
    return recipe.insert(static_cast<std::size_t>(next - steps.begin()), kind);
}

Json about() {
    Json kinds = Json::array();
    for (const AnyStep& kind : built_in_steps()) kinds.push_back(describe(kind));
    return object("kinds", std::move(kinds), "lastFloor", max_floor, "longestSide", max_side,
                  "newestEdition", newest_edition);
}

Json edit(const Json& request) {
    Json faults = Json::array();
    Recipe recipe = read_recipe(request, faults);
    if (request.contains("remove")) recipe.remove(request["remove"]);
    if (request.contains("move")) recipe.move(request["move"][0], request["move"][1]);
    if (request.contains("add")) {
        const Result result = add(recipe, built_in_steps()[request["add"]]);
        if (!result) faults.push_back(describe(result));
    }
    return object("recipe", describe(recipe), "faults", std::move(faults));
}

/// Leaves the map as it was after the first `steps` steps of the attempt that succeeded.
Result rewind(tool::Origin origin, std::size_t steps) {
    Recipe& recipe = origin.recipe;
    if (steps >= recipe.steps().size()) return {};
    while (recipe.steps().size() > steps) recipe.remove(steps);
    const Result result = recipe.add(SkipToAttempt{dungeon.attempt()});
    return result ? generate(dungeon, recipe, origin.rng()) : result;
}

/// Where an array lies in the module's memory, until the next request.
template <class Array>
Json place_of(const Array& array) {
    return Json::array_t{reinterpret_cast<std::uintptr_t>(array.data()),
                         array.end() - array.begin()};
}

Json draw(const Json& request) {
    const tool::Origin origin = read_origin(request);
    Result result = generate(dungeon, origin.recipe, origin.rng());
    if (result && !request["after"].is_null()) result = rewind(origin, request["after"]);
    if (!result) return object("fault", describe(result));

    report.compute(dungeon);
    Json figures = Json::object();
    report.for_each_figure([&](const char* name, int value) { figures[name] = value; });
    Json map = object("width", dungeon.size().width, "height", dungeon.size().height, "figures",
                      std::move(figures), "tiles", place_of(dungeon.tiles()), "markers",
                      place_of(overlays.markers(dungeon)), "shades",
                      place_of(overlays.shades(dungeon, request["overlay"].get<std::string>())));
    map["links"] =
        request["graph"] ? place_of(overlays.links(dungeon)) : place_of(std::vector<int>());
    return map;
}

Json save(const Json& request) {
    const tool::Origin origin = read_origin(request);
    const Result result = generate(dungeon, origin.recipe, origin.rng());
    return result ? object("text", tool::to_json(dungeon, origin))
                  : object("fault", describe(result));
}

/// Generates from the seeds 0 to `count` - 1 and nothing else, for the caller to time.
Json repeat(const Json& request) {
    Json faults;
    const Recipe recipe = read_recipe(request, faults);
    const std::uint64_t count = request["count"];
    int made = 0;
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        if (generate(dungeon, recipe, Rng(seed))) ++made;
    }
    return object("made", made);
}

Json answer(const Json& request) {
    const std::string action = request["action"];
    if (action == "edit") return edit(request);
    if (action == "draw") return draw(request);
    if (action == "save") return save(request);
    if (action == "repeat") return repeat(request);
    return about();
}

}  // namespace

/// Makes space for a request of this many bytes.
extern "C" char* open_request(std::size_t bytes) {
    message.resize(bytes);
    return message.data();
}

/// Answers the request, as text that ends in a zero.
extern "C" const char* send_request() {
    message = tool::dump(answer(Json::parse(message)), -1);
    return message.c_str();
}

}  // namespace playground
