#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "shell.hpp"
#include "support/checker.hpp"

namespace {

using nlohmann::json;

/// Has every kind of tile and of marker.
const std::string rich_floor =
    "anagura --seed 18446744073709551615 --size 57x31 --set locks.count=1 doors.chance=100 "
    "--steps 'split road_tree doors stairs locks spawns trim_walls' ";

/// In the order of the tileset.
const std::string glyphs = " #,.+<>Aa*";

std::string ascii_of(const json& map) {
    const std::map<std::string, char> marks{
        {"start", '<'}, {"exit", '>'}, {"lock", 'A'}, {"key", 'a'}, {"spawn", '*'}};
    std::vector<std::string> rows = map.at("tiles");
    for (const json& marker : map.at("markers")) {
        rows.at(marker.at("y")).at(marker.at("x")) = marks.at(marker.at("kind"));
    }
    std::string ascii;
    for (const std::string& row : rows) ascii += row + "\n";
    return ascii;
}

/// Reads a picture back by comparing each square with the tileset.
std::string ascii_of(const Image& picture, const Image& tileset) {
    std::map<std::vector<unsigned>, char> known{{std::vector<unsigned>(256), ' '}};
    int left = 0;
    for (const char glyph : glyphs) {
        REQUIRE(known.emplace(tileset.part(left, 0, 16, 16).pixels, glyph).second);
        left += 16;
    }
    std::string ascii;
    for (int y = 0; y < picture.height; y += 16, ascii += '\n') {
        for (int x = 0; x < picture.width; x += 16) {
            ascii += known.emplace(picture.part(x, y, 16, 16).pixels, '?').first->second;
        }
    }
    return ascii;
}

using Cells = std::set<std::pair<int, int>>;

Cells room_floor_from(const std::vector<std::string>& rows, int first_x, int first_y) {
    Cells cells;
    std::vector<std::pair<int, int>> open{{first_x, first_y}};
    while (!open.empty()) {
        const auto [x, y] = open.back();
        open.pop_back();
        const char tile = rows.at(static_cast<std::size_t>(y)).at(static_cast<std::size_t>(x));
        if (tile != '.' || !cells.insert({x, y}).second) continue;
        open.insert(open.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
    }
    return cells;
}

}  // namespace

TEST_CASE("JSON holds the map, its chambers and its graph") {
    const Shell shell;
    const std::string ascii = shell.out(rich_floor);
    for (const char glyph : glyphs) CHECK_HOLDS(ascii, std::string(1, glyph));
    const json map = json::parse(shell.out(rich_floor + "--format json"));
    CHECK(ascii_of(map) == ascii);
    CHECK(map.at("seed") == "18446744073709551615");
    CHECK(map.at("recipe").at("settings").at("locks.count") == "1");
    CHECK(map.at("recipe").at("settings").at("split.count") == "auto");

    std::vector<Cells> chambers;
    for (const json& chamber : map.at("chambers")) {
        const Cells& cells = chambers.emplace_back(
            room_floor_from(map.at("tiles"), chamber.at("first_x"), chamber.at("y")));
        CHECK(chamber.at("area") == cells.size());
        CHECK(chamber.at("x") == cells.begin()->first);
        CHECK(chamber.at("width") == cells.rbegin()->first - cells.begin()->first + 1);
    }
    REQUIRE(static_cast<int>(chambers.size()) == checker::inspect(ascii).chambers);

    const json& graph = map.at("graph");
    std::map<int, std::set<int>> links;
    for (const json& entrance : graph.at("entrances")) {
        const Cells& cells = chambers.at(entrance.at("chamber"));
        const int x = entrance.at("x");
        const int y = entrance.at("y");
        CHECK(cells.count({x - 1, y}) + cells.count({x + 1, y}) + cells.count({x, y - 1}) +
                  cells.count({x, y + 1}) >
              0);
        links[entrance.at("road")].insert(entrance.at("chamber").get<int>());
    }
    REQUIRE(links.size() == graph.at("roads").size());
    for (const json& road : graph.at("roads")) {
        CHECK(road.at("chambers").get<std::set<int>>() == links[road.at("id")]);
    }
    for (const json& marker : map.at("markers")) {
        if (marker.at("kind") == "start") CHECK(graph.at("route").at(0) == marker.at("chamber"));
        if (marker.at("kind") == "exit") CHECK(graph.at("route").back() == marker.at("chamber"));
    }
}

TEST_CASE("JSON meets its schema, and makes the same file again") {
    const Shell shell;
    shell.out(rich_floor + "-o 1.json");
    shell.out("anagura --table \"$SOURCE/examples/floors.csv\" --floor 4 --seed 洞窟 -o 2.json");
    shell.out("anagura --steps 'maze stairs' --seed text --count 3 -o 3.json");
    shell.out(
        "anagura --steps 'prefabs scatter roads' --seed 1 -o 4.json "
        "--set 'prefabs.drawings= ###\n##.##\n#...+\n#####'");
    for (const std::string file : {"1.json", "2.json", "3.json", "4.json"}) {
        CHECK(shell.out("anagura --format json --from " + file) == shell.read(file));
    }
    const std::string validate = "jsonschema \"$SOURCE/examples/cli/map.schema.json\" ";
    shell.out(validate + "-i 1.json -i 2.json -i 3.json -i 4.json");
    shell.write("bad.json", replaced(shell.read("1.json"), "\"18446744073709551615\"", "1"));
    CHECK(shell.run(validate + "-i bad.json").status == 1);
}

TEST_CASE("--from refuses a file that would not give its map") {
    const Shell shell;
    const std::string good = shell.out("anagura --seed 7 --format json");
    const auto fault_in = [&](const std::string& text) {
        shell.write("map.json", text);
        return shell.refusal("anagura --from map.json");
    };
    CHECK_HOLDS(fault_in(replaced(good, "\"7\"", "\"8\"")), "other tiles");
    CHECK_HOLDS(fault_in(replaced(good, "\"7\"", "7")), "\"seed\"");
    CHECK_HOLDS(fault_in(replaced(good, "\"version\": 1", "\"version\": 2")), "version 2");
    CHECK_HOLDS(fault_in(replaced(good, "doors.chance", "doors.chanse")), "doors.chance");
    CHECK_HOLDS(fault_in(good.substr(0, 99)), "--from map.json: parse error");
    CHECK_HOLDS(fault_in(shell.out("anagura --format tmj")), "--format json");
    CHECK_HOLDS(fault_in(replaced(good, "\"version\": 1", "\"version\": 1.5")), "version: ");
    CHECK_HOLDS(fault_in(std::string(1'000'000, '[')), "deeper than the limit of 64 levels");
    CHECK_HOLDS(fault_in("{\"format\": \"\xFF"), "\"?");
}

TEST_CASE("An export records its edition, and one of release 1.0.0 is edition 1") {
    const Shell shell;
    const json old = json::parse(shell.out("cat \"$SOURCE/tests/cli/export_1.0.0.json\""));
    const std::string command = "anagura --from \"$SOURCE/tests/cli/export_1.0.0.json\" --format ";
    const json again = json::parse(shell.out(command + "json"));
    CHECK(again.at("recipe").at("edition") == 1);
    for (const json& change : json::diff(old, again)) CHECK(change.at("op") == "add");
    CHECK_HOLDS(shell.out(command + "tmx"), R"(<property name="edition" value="1"/>)");
    CHECK(shell.out(command + "ascii") ==
          shell.out("anagura --size 48x20 --seed 34 --set edition=1 --steps 'lattice road_tree "
                    "loops doors stairs locks' --set locks.count=2"));

    const std::string newest = shell.out("anagura --seed 1 --format json");
    shell.write("map.json", replaced(newest, "\"edition\": 2", "\"edition\": 99"));
    CHECK_HOLDS(shell.refusal("anagura --from map.json"), "edition: 99 is outside");
}

TEST_CASE("--from takes whole numbers that are written with a point") {
    const Shell shell;
    const std::string good = shell.out("anagura --seed 7 --floor 3 --format json");
    shell.write("map.json", replaced(replaced(good, "\"version\": 1", "\"version\": 1.0"),
                                     "\"floor\": 3", "\"floor\": 3e0"));
    CHECK(shell.out("anagura --from map.json --format json") == good);
}

TEST_CASE("The game's own columns reach each export as text, and survive --from") {
    const Shell shell;
    shell.write("t.csv", "floor,version,\"<a> & \"\"b\"\"\",bgm\n1,007,</map>,\n");
    shell.out("anagura --table t.csv --floor 1 --seed 1 -o map.json");
    shell.out("jsonschema \"$SOURCE/examples/cli/map.schema.json\" -i map.json");
    CHECK(json::parse(shell.read("map.json")).at("columns") ==
          json{{"version", "007"}, {"<a> & \"b\"", "</map>"}});
    const std::string again = "anagura --from map.json --format ";
    CHECK(shell.out(again + "json") == shell.read("map.json"));
    CHECK_HOLDS(shell.out(again + "tmj"),
                R"({"name":"columns.version","type":"string","value":"007"})");
    CHECK(shell.out(again +
                    "tmx | xmllint --xpath 'string(//property[@value=\"</map>\"]/@name)' -") ==
          "columns.<a> & \"b\"\n");
}

TEST_CASE("Tiled files name a release, and no property after an attribute") {
    const Shell shell;
    const json tmj = json::parse(shell.out(rich_floor + "--format tmj"));
    CHECK(tmj.at("tiledversion") == "1.8.2");
    CHECK(tmj.at("layers").at(1).at("objects").at(1).at("properties").at(0) ==
          json::parse(R"({"name": "anagura_id", "type": "int", "value": 1})"));
    const std::string tmx = shell.out(rich_floor + "--format tmx");
    CHECK_HOLDS(tmx, R"( tiledversion="1.8.2")");
    CHECK_HOLDS(tmx, R"(<property name="anagura_id" type="int" value="1"/>)");
}

TEST_CASE("Tiled draws both of its formats as the map, and the PNG shows the same") {
    const Shell shell;
    const std::string ascii = shell.out(rich_floor);
    for (const std::string file : {"map.tmj", "map.tmx"}) {
        INFO(file);
        shell.out(rich_floor + "-o " + file);
        const auto draw = [&](const std::string& layers) {
            shell.out("QT_QPA_PLATFORM=offscreen tmxrasterizer " + layers + " " + file +
                      " out.png");
            return shell.image("out.png");
        };
        CHECK(ascii_of(draw("--hide-layer chambers"), shell.image("anagura-tiles.png")) == ascii);

        const Image boxes = draw("--show-layer chambers");
        const checker::Map map(ascii);
        for (int y = 0; y < map.height; ++y) {
            for (int x = 0; x < map.width; ++x) {
                const bool in_room = std::string(".<>a*").find(map.at(x, y)) != std::string::npos;
                REQUIRE((boxes.at(16 * x + 8, 16 * y + 8) != 0) == in_room);
            }
        }
    }
    shell.out(rich_floor + "-o map.png");
    CHECK(ascii_of(shell.image("map.png"), shell.image("anagura-tiles.png")) == ascii);
}

TEST_CASE("Notes and seeds stay text in JSON and XML") {
    const Shell shell;
    const std::string note = "\"data\":[ </map> &amp; <!-- ]]> \\ 'a'\t宝物庫\nend";
    shell.write("t.csv", "floor,note\n1,\"" + replaced(note, "\"", "\"\"") + "\"\n");
    const std::string command = "anagura --table t.csv --floor 1 --seed '<\"&\001>' --format ";
    CHECK(json::parse(shell.out(command + "json")).at("note") == note);
    const json tmj = json::parse(shell.out(command + "tmj"));
    CHECK(tmj.at("properties").at(0).at("value") == "<\"&\001>");
    CHECK(tmj.at("properties").at(3).at("value") == note);
    const auto property = [&](const std::string& name) {
        return shell.out(command + "tmx | xmllint --xpath 'string(//property[@name=\"" + name +
                         "\"]/@value)' -");
    };
    CHECK(property("note") == note + "\n");
    CHECK(property("seed") == "<\"& >\n");
}

TEST_CASE("Godot loads the JSON into a TileMap") {
    const Shell shell;
    const std::string floor = replaced(replaced(rich_floor, " locks ", " "), "locks.count=1", "");
    shell.out(floor + "-o floor.json");
    shell.out(
        "cp \"$SOURCE/examples/cli/godot/anagura_map.gd\" \"$SOURCE/tests/cli/print_map.gd\" . && "
        "touch project.godot");
    const std::string godot = "XDG_DATA_HOME=\"$PWD\" timeout 60 godot3-server -s print_map.gd";
    CHECK_HOLDS(shell.out(godot), "seed 18446744073709551615\n" + shell.out(floor));
    shell.out(floor + "--format tmj -o floor.json");
    CHECK_HOLDS(shell.out(godot), "refused");
}
