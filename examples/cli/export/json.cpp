#include "json.hpp"

#include <anagura/ascii.hpp>
#include <anagura/query/graph.hpp>

#include "json_values.hpp"
#include "names.hpp"

namespace tool {
namespace {

using namespace anagura;

Json numbers(Span<int> span) { return Json::array_t(span.begin(), span.end()); }

Json recipe_json(const Recipe& recipe) {
    Json settings = Json::object();
    for (const Recipe::Entry& entry : recipe.settings()) settings[entry.address] = entry.value;
    return object("size", *recipe.get("size"), "edition", recipe.edition(), "steps",
                  *recipe.get("steps"), "settings", std::move(settings));
}

Json chambers_json(const Chambers& chambers) {
    Json list = Json::array();
    for (int id = 0; id < chambers.count(); ++id) {
        const Rect box = chambers.bounds(id);
        Point first{box.x, box.y};
        while (chambers.at(first) != id) ++first.x;
        list.push_back(object("id", id, "x", box.x, "y", box.y, "width", box.width, "height",
                              box.height, "area", chambers.area(id), "first_x", first.x));
    }
    return list;
}

Json graph_json(const ChamberGraph& graph) {
    Json roads = Json::array();
    for (int id = graph.chambers().count(); id < graph.node_count(); ++id) {
        roads.push_back(object("id", id, "chambers", numbers(graph.neighbours(id))));
    }
    Json entrances = Json::array();
    for (const Entrance& way : graph.entrances()) {
        entrances.push_back(
            object("x", way.at.x, "y", way.at.y, "chamber", way.chamber, "road", way.road));
    }
    return object("roads", std::move(roads), "entrances", std::move(entrances), "dead_ends",
                  numbers(graph.dead_ends()), "route", numbers(graph.route()));
}

Json markers_json(const Floor& floor, const Chambers& chambers) {
    Json list = Json::array();
    for (const Marker& marker : floor.markers()) {
        list.push_back(object("kind", name_of(marker.kind), "id", marker.id, "x", marker.at.x, "y",
                              marker.at.y, "chamber", chambers.at(marker.at)));
    }
    return list;
}

}  // namespace

std::vector<std::string> tile_rows(const Floor& floor) {
    std::vector<std::string> rows(static_cast<std::size_t>(floor.size().height));
    const Tile* tile = floor.tiles().begin();
    for (std::string& row : rows) {
        row.resize(static_cast<std::size_t>(floor.size().width));
        for (char& cell : row) cell = ascii_palette[*tile++];
    }
    return rows;
}

std::string to_json(const Floor& floor, const Origin& origin) {
    ChamberGraph graph;
    graph.compute(floor);
    Json map = object("format", json_format, "version", json_version, "seed", origin.seed);
    if (origin.floor) map["floor"] = *origin.floor;
    if (!origin.note.empty()) map["note"] = origin.note;
    for (const auto& [name, text] : origin.columns) map["columns"][name] = text;
    Json::object_t& members = map.get_ref<Json::object_t&>();
    members.reserve(members.size() + 7);  // Growing would copy each member, as its name is const.
    add_members(members, "recipe", recipe_json(origin.recipe), "width", floor.size().width,
                "height", floor.size().height, "tiles", tile_rows(floor), "chambers",
                chambers_json(graph.chambers()), "graph", graph_json(graph), "markers",
                markers_json(floor, graph.chambers()));
    return dump(map, 1);
}

}  // namespace tool
