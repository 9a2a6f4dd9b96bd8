#include "batch.hpp"

#include <algorithm>
#include <filesystem>
#include <random>

#include "export/json.hpp"
#include "failure.hpp"
#include "kinds.hpp"
#include "table_file.hpp"

namespace tool {
namespace {

using namespace anagura;

void set_by_flag(Recipe& recipe, const std::string& name, const std::string& text) {
    const Result result = recipe.set(name, text, step_kinds());
    if (result) return;
    const bool names_a_side = !result.step().empty() && !result.setting().empty();
    throw Failure("--" + name, names_a_side ? result.message() : result.reason());
}

void apply_setting(Recipe& recipe, const std::string& setting) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos) {
        throw Failure("--set", in_quotes(setting) + " has no =; write scatter.count=5..9");
    }
    const std::string name = setting.substr(0, equals);
    if (recipe.get(name) == recipe.get("steps"))
        throw Failure("--set", "give the steps with --steps");
    require(recipe.set(name, setting.substr(equals + 1), step_kinds()), "--set");
}

/// The steps whose settings differ, and "size" if that does.
std::set<std::string> changed_steps(const Recipe& before, const Recipe& after) {
    std::set<std::string> steps;
    if (before.size() != after.size()) steps.insert("size");
    for (const auto& [address, value] : after.settings()) {
        if (before.get(address) != value) steps.insert(address.substr(0, address.find('.')));
    }
    return steps;
}

bool holds_text(Format format) { return format != Format::ascii && format != Format::png; }

}  // namespace

Batch::Batch(const Options& options) : options_(options) {
    if (options.from) {
        maps_ = read_saved_maps(*options.from);
        count_ = static_cast<int>(maps_.size());
        return;
    }
    maps_.push_back({origin_from_flags()});
    count_ = options.count.value_or(1);
    first_seed_ = typed_seed(maps_[0].origin.seed);
}

Origin Batch::origin_from_flags() {
    if (!options_.seed) chosen_seed_ = std::to_string(std::random_device()());
    Origin origin{Recipe(), options_.seed.value_or(chosen_seed_), options_.floor};
    if (!is_utf8(origin.seed)) throw Failure("--seed", "the text is not UTF-8");
    if (options_.table) {
        take_row(origin);
    } else {
        set_by_flag(origin.recipe, "steps", options_.steps.value_or(""));
    }
    if (options_.size) set_by_flag(origin.recipe, "size", *options_.size);
    const Recipe before = origin.recipe;
    for (const std::string& setting : options_.settings) apply_setting(origin.recipe, setting);
    set_steps_ = changed_steps(before, origin.recipe);
    if (const Result result = origin.recipe.validate(); !result) refuse(result, "");
    return origin;
}

void Batch::take_row(Origin& origin) {
    const std::string& path = *options_.table;
    std::error_code no_such_file;
    if (options_.output && std::filesystem::equivalent(path, *options_.output, no_such_file)) {
        throw Failure("--output", "that would replace the table");
    }
    table_ = read_table(path);
    const FloorTable::Row& row = row_of(table_, *options_.floor);
    origin.recipe = row.recipe;
    origin.note = row.note;
    const auto require_utf8 = [&](const std::string& what, const std::string& text) {
        if (!holds_text(options_.format) || is_utf8(text)) return;
        throw Failure(path, "row " + std::to_string(row.line) + ": " + what +
                                " is not UTF-8; save the table as CSV UTF-8");
    };
    require_utf8("the note", row.note);
    for (const auto& [name, text] : row.columns) {
        require_utf8("the cell under " + in_quotes(name), text);
        origin.columns[name] = text;
    }
}

Size Batch::largest() const {
    Size size;
    for (const SavedMap& map : maps_) {
        size.width = std::max(size.width, map.origin.recipe.size().width);
        size.height = std::max(size.height, map.origin.recipe.size().height);
    }
    return size;
}

std::uint64_t Batch::seed(int index) const {
    const auto offset = static_cast<std::size_t>(index);
    return options_.from ? typed_seed(maps_[offset].origin.seed) : first_seed_ + offset;
}

const Origin& Batch::make(int index, Dungeon& dungeon) {
    SavedMap& map = maps_[options_.from ? static_cast<std::size_t>(index) : 0];
    Origin& origin = map.origin;
    if (!options_.from && index > 0) origin.seed = std::to_string(seed(index));
    if (const Result result = generate(dungeon, origin.recipe, origin.rng()); !result) {
        refuse(result, " (seed " + origin.seed + ")");
    }
    if (!map.tiles.empty() && map.tiles != tile_rows(dungeon)) {
        throw Failure("--from " + *options_.from,
                      "its seed and recipe make other tiles than it holds; if you edited them, "
                      "remove \"tiles\" from the file");
    }
    return origin;
}

/// Only one that was given. Empty if the fault is with the defaults, the table or the seed.
std::string Batch::flag_at_fault(const Result& result) const {
    const bool in_steps = result.code() == Error::bad_order || result.setting().empty();
    const bool in_size = result.step() == "size" || result.setting() == "size";
    const std::string step(in_size ? "size" : result.step());
    if (result.code() != Error::bad_order && set_steps_.count(step) > 0) return "--set";
    if (options_.size && in_size) return "--size";
    if (result.code() == Error::does_not_fit && options_.size && !in_steps) return "--size";
    return options_.steps && in_steps && result.code() != Error::unlucky ? "--steps" : "";
}

void Batch::refuse(const Result& result, const std::string& seed) const {
    if (options_.from) throw Failure("--from " + *options_.from, result.message() + seed);
    if (const std::string flag = flag_at_fault(result); !flag.empty()) {
        throw Failure(flag, result.message() + seed);
    }
    if (!options_.table) throw std::runtime_error(result.message() + seed);
    const Result placed = table_.blame(row_of(table_, *options_.floor), result);
    throw Failure(*options_.table, placed.message() + seed);
}

}  // namespace tool
