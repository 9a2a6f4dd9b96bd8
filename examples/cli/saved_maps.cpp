#include "saved_maps.hpp"

#include <anagura/floor_table.hpp>
#include <nlohmann/json.hpp>
#include <tuple>

#include "export/json.hpp"
#include "input.hpp"
#include "kinds.hpp"

namespace tool {
namespace {

using nlohmann::json;

constexpr std::size_t max_json_mebibytes = 1024;
/// An export has 6 levels, and a game may have added some.
constexpr int max_json_depth = 64;

class MapReader {
public:
    explicit MapReader(const std::string& path) : culprit_("--from " + path) {}

    [[noreturn]] void refuse(const std::string& reason) const { throw Failure(culprit_, reason); }

    /// Keeps nothing, so that it needs no memory for what it refuses.
    void check_nesting(const std::string& bytes) const {
        std::ignore = json::parse(bytes, [&](int depth, json::parse_event_t, json&) {
            if (depth <= max_json_depth) return false;
            refuse("nested deeper than the limit of " + std::to_string(max_json_depth) + " levels");
        });
    }

    [[nodiscard]] SavedMap read(const json& map) const {
        if (!map.contains("format") || map["format"] != json_format) {
            refuse("not a map that was written with --format json");
        }
        if (const int version = number(map, "version"); version != json_version) {
            refuse("the file has format version " + std::to_string(version) +
                   ", and this tool reads version " + std::to_string(json_version));
        }
        if (!map.contains("recipe") && map.contains("edition"))
            refuse("it was made from a save, and has no seed or recipe; give the save to --load");
        SavedMap saved{{recipe(member(map, "recipe", json::object())), text(map, "seed")}};
        if (map.contains("floor")) saved.origin.floor = number(map, "floor");
        if (map.contains("note")) saved.origin.note = text(map, "note");
        if (map.contains("columns")) {
            const json& columns = member(map, "columns", json::object());
            for (const auto& [name, value] : columns.items()) {
                saved.origin.columns[name] = text(columns, name);
            }
        }
        if (map.contains("tiles")) member(map, "tiles", json::array()).get_to(saved.tiles);
        return saved;
    }

private:
    /// One of the same type as `like`.
    const json& member(const json& parent, const std::string& name, const json& like) const {
        const auto found = parent.find(name);
        if (found != parent.end() && found->type() == like.type()) return *found;
        refuse(anagura::in_quotes(name) + " is missing, or is not a valid " + like.type_name());
    }

    std::string text(const json& parent, const std::string& name) const {
        return member(parent, name, "").get<std::string>();
    }

    int number(const json& parent, const char* name) const {
        // To JSON, 1.0 is as whole as 1.
        const bool has_point = parent.contains(name) && parent[name].is_number_float();
        const std::string digits = member(parent, name, has_point ? json(0.0) : json(0U)).dump();
        int value = 0;
        require(anagura::read_number({name, {0, anagura::max_floor}, ""}, digits, value), culprit_);
        return value;
    }

    [[nodiscard]] anagura::Recipe recipe(const json& saved) const {
        anagura::Recipe made;
        for (const char* name : {"size", "steps"}) {
            require(made.set(name, text(saved, name), step_kinds()), culprit_);
        }
        // Release 1.0.0 had no editions to record.
        made.set_edition(saved.contains("edition") ? number(saved, "edition") : 1);
        const json& settings = saved.at("settings");
        for (const auto& [name, value] : settings.items()) {
            require(made.set(name, text(settings, name), step_kinds()), culprit_);
        }
        require(made.validate(), culprit_);
        return made;
    }

    std::string culprit_;
};

}  // namespace

std::vector<SavedMap> read_saved_maps(const std::string& path) {
    const MapReader reader(path);
    try {
        const std::string bytes = read_file("--from", path, max_json_mebibytes);
        reader.check_nesting(bytes);
        const json file = json::parse(bytes);
        if (!file.is_array() || file.empty()) return {reader.read(file)};
        std::vector<SavedMap> maps;
        for (const json& map : file) maps.push_back(reader.read(map));
        return maps;
    } catch (const json::exception& error) {
        const std::string what = error.what();
        reader.refuse(what.substr(what.find("] ") + 2, 200));
    }
}

}  // namespace tool
