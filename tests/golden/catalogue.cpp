// The seed catalogue: a hash of the maps that each recipe makes.
//
//     catalogue            prints the newest edition's
//     catalogue FILE...    compares edition 1 with the first file, edition 2 with the second
//     catalogue --recipes  prints the recipe of each row, for the tests of the bindings
//
// It needs no test library and no exceptions, so that it runs wherever the library does.

#include <algorithm>
#include <anagura/anagura.hpp>
#include <anagura/recipe.hpp>
#include <anagura/save.hpp>
#include <cinttypes>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "rows.hpp"

namespace {

using namespace anagura;

[[noreturn]] void stop(const std::string& message) {
    std::fprintf(stderr, "catalogue: %s\n", message.c_str());
    std::exit(2);
}

void require(const Result& result) {
    if (!result) stop(result.message());
}

/// One line: FNV-1a over several floors, byte by byte so that byte order plays no part.
class Line {
public:
    explicit Line(std::string label) : label_(std::move(label)) {}

    void add(std::uint64_t number) {
        for (int shift = 0; shift < 64; shift += 8) add_byte((number >> shift) & 0xFF);
    }

    void add(const Result& result, const Floor& dungeon) {
        add_byte(static_cast<std::uint64_t>(result.code()));
        maps_ += result ? 1 : 0;
        for (const Tile tile : dungeon.tiles()) add_byte(static_cast<std::uint64_t>(tile));
        for (const Marker& marker : dungeon.markers()) {
            for (const int part :
                 {static_cast<int>(marker.kind), marker.at.x, marker.at.y, marker.id}) {
                add(static_cast<std::uint32_t>(part));
            }
            add(dungeon.text(marker.name));
        }
        add_meanings(dungeon);
    }

    [[nodiscard]] std::string text() const {
        if (maps_ == 0) stop("no map comes of " + label_);
        char hash[17];
        std::snprintf(hash, sizeof hash, "%016" PRIx64, hash_);
        return hash + (" " + label_);
    }

private:
    void add(std::string_view text) {
        for (const char byte : text) add_byte(static_cast<unsigned char>(byte));
    }

    /// Adds nothing for a floor that has no terrain, zone or special door.
    void add_meanings(const Floor& floor) {
        for (const Doorway& doorway : floor.doorways()) {
            if (doorway.kind == DoorKind::door || doorway.kind == DoorKind::lock) continue;
            for (const int part : {doorway.cells.x, doorway.cells.y, doorway.way.x, doorway.way.y})
                add(static_cast<std::uint32_t>(part));
        }
        paint(floor, [&](Point cell, Tile /*tile*/) {
            const Terrain* const terrain = floor.terrain_at(cell);
            if (terrain == nullptr && floor.zone_at(cell) == nullptr) return;
            add(static_cast<std::uint32_t>(cell.y * floor.size().width + cell.x));
            add(floor.role_at(cell));
            if (terrain != nullptr) add(floor.text(terrain->name));
        });
    }

    void add_byte(std::uint64_t byte) { hash_ = (hash_ ^ byte) * 0x100000001B3; }

    std::string label_;
    std::uint64_t hash_ = 0xCBF29CE484222325;
    int maps_ = 0;
};

/// Odd, even, flat and tall; either side of a machine word; and large enough to work in bands.
constexpr Size sizes[] = {{21, 15}, {32, 24}, {50, 50},  {80, 25},
                          {25, 80}, {64, 65}, {129, 63}, {300, 200}};

class Catalogue {
public:
    explicit Catalogue(int edition) : edition_{edition} {
        for (const golden::Row& row : golden::rows) add_row(row);
        if (edition > 1) {
            for (const golden::Row& row : golden::rows_since_edition_2) add_row(row);
            require_every_setting();
            add_saves();
        }

        add_engine<Rng>("Rng");
        add_engine<std::mt19937>("mt19937");
        add_engine<std::mt19937_64>("mt19937_64");
        add_engine<std::minstd_rand>("minstd_rand");
        add_engine<std::ranlux48>("ranlux48");
        add_derived_seeds();
        add_large_floor();
        add_keep_out();
        add_chunks("scatter roads doors", RoomScatter{}, RoadCarver{}, Doors{});
        add_chunks("maze", Maze{});
        if (edition > 1) add_chunks("grid rivers lakes", RoomGrid{}, Rivers{}, Lakes{});
    }

    [[nodiscard]] const std::vector<std::string>& lines() const { return lines_; }
    [[nodiscard]] const std::string& recipes() const { return recipes_; }

private:
    void add_row(const golden::Row& row) {
        Recipe recipe;
        require(recipe.set("steps", row.steps));
        if (recipe.get("prefabs.drawings"))
            require(recipe.set("prefabs.drawings", golden::drawings));
        std::string label = row.steps;
        std::istringstream settings(row.settings);
        for (std::string word; settings >> word; label += " " + word) {
            const std::size_t sign = word.find('=');
            std::string value = word.substr(sign + 1);
            if (word.find(".legend=") != std::string::npos)
                std::replace(value.begin(), value.end(), '_', ' ');
            std::replace(value.begin(), value.end(), '|', '\n');
            require(recipe.set(word.substr(0, sign), value));
        }
        for (const AnyStep& step : recipe.steps()) covered_.emplace(step.name());
        for (const Recipe::Entry& entry : recipe.changes()) covered_.insert(entry.address);
        require(recipe.insert(0, edition_));

        note_recipe(label, recipe);
        Line line(label);
        for (const Size size : sizes) {
            recipe.set_size(size);
            const int seeds = size.area() > 10'000 ? 1 : 4;
            for (int i = 0; i < seeds; ++i) {
                const std::uint64_t seed = static_cast<std::uint64_t>(size.area()) << 16 * i;
                line.add(generate(dungeon_, recipe, Rng(seed)), dungeon_);
            }
        }
        lines_.push_back(line.text());
    }

    /// The label, then names and values, with ASCII's separators of units and records.
    void note_recipe(const std::string& label, const Recipe& recipe) {
        recipes_ += label + "\037steps\037" + *recipe.get("steps");
        for (const auto& [address, value] : recipe.changes())
            recipes_ += '\037' + address + '\037' + value;
        recipes_ += '\036';
    }

    void require_every_setting() const {
        std::string missing;
        for (const AnyStep& kind : built_in_steps()) {
            const std::string step(kind.name());
            if (covered_.count(step) == 0) missing += " " + step;
            for (const SettingState& setting : kind.settings()) {
                const std::string address = step + "." + setting.name;
                if (covered_.count(address) == 0) missing += " " + address;
            }
        }
        if (!missing.empty()) stop("tests/golden/rows.hpp has no row with" + missing);
    }

    template <class Engine>
    void add_floor(Line& line, Engine&& engine, Size size = {56, 32}) {
        line.add(generate(dungeon_, size, engine, edition_, RoomScatter{}, RoadCarver{}, Doors{},
                          Stairs{}, Locks{}, Spawns{}),
                 dungeon_);
    }

    /// Where the engine stands afterwards counts too: a game goes on drawing from it.
    template <class Engine>
    void add_engine(const std::string& name) {
        Line line("engine " + name);
        for (const std::uint32_t seed : {1U, 42U, 2'000'000'011U}) {
            Engine engine(seed);
            add_floor(line, engine);
            add_floor(line, engine);
            line.add(engine());
        }
        lines_.push_back(line.text());
    }

    void add_derived_seeds() {
        Line texts("text_seed, typed_seed");
        for (const char* text : {"", "abc", "\xE7\xA9\xB4\xE8\x94\xB5", "\xFF\x80", "4294967298",
                                 "18446744073709551615", "18446744073709551616", "-1"}) {
            add_floor(texts, Rng(text_seed(text)));
            add_floor(texts, Rng(typed_seed(text)));
        }
        lines_.push_back(texts.text());

        Line floors("floor_seed");
        const std::int64_t numbers[] = {INT64_MIN, -1, 0, 7, INT64_MAX};
        for (const std::int64_t number : numbers) {
            add_floor(floors, Rng(floor_seed(0, number)));
            add_floor(floors, Rng(floor_seed(UINT64_MAX, number)));
        }
        lines_.push_back(floors.text());
    }

    void add_saves() {
        Line line("saved floors");
        for (const Size size : sizes) {
            add_floor(line, Rng(1), size);
            const std::vector<std::uint8_t> bytes = save(dungeon_);
            for (const std::uint8_t byte : bytes) line.add(byte);
            Floor loaded;
            line.add(load(loaded, bytes.data(), bytes.size()), loaded);
        }
        lines_.push_back(line.text());
    }

    void add_large_floor() {
        Line line("a whole floor of 1100x600");
        add_floor(line, Rng(1), {1100, 600});
        lines_.push_back(line.text());
    }

    void add_keep_out() {
        Grid<bool> ring(Size{71, 71});
        for (int y = 0; y < ring.height(); ++y) {
            for (int x = 0; x < ring.width(); ++x) {
                const int squared = (x - 35) * (x - 35) + (y - 35) * (y - 35);
                ring(x, y) = squared < 8 * 8 || squared > 34 * 34;
            }
        }
        for (const char* steps : golden::layouts) {
            Recipe recipe(ring.size());
            require(recipe.set("steps", steps));
            require(recipe.insert(0, KeepOut{ring}));
            require(recipe.insert(0, edition_));
            Line line(std::string("keep_out ") + steps);
            for (std::uint64_t seed = 0; seed < 4; ++seed) {
                line.add(generate(dungeon_, recipe, Rng(seed)), dungeon_);
            }
            lines_.push_back(line.text());
        }
    }

    template <class... Steps>
    void add_chunks(const std::string& name, const Steps&... steps) {
        Line line("chunks of " + name);
        for (const Point chunk : {Point{0, 0}, {-1, 3}, {INT_MAX, INT_MIN}}) {
            for (const Size size : {Size{32, 32}, Size{101, 48}}) {
                line.add(generate_chunk(dungeon_, size, UINT64_MAX - 6, chunk, edition_, steps...),
                         dungeon_);
            }
        }
        lines_.push_back(line.text());
    }

    Edition edition_;
    Dungeon dungeon_;
    std::set<std::string> covered_;
    std::vector<std::string> lines_;
    std::string recipes_;
};

std::set<std::string> read_lines(const char* path) {
    std::FILE* file = std::fopen(path, "r");
    if (file == nullptr) stop(std::string("cannot read ") + path);
    std::set<std::string> lines;
    for (char line[1024]; std::fscanf(file, " %1023[^\r\n]", line) == 1;) lines.insert(line);
    std::fclose(file);
    return lines;
}

bool matches(int edition, const char* path) {
    std::set<std::string> expected = read_lines(path);
    const Catalogue catalogue(edition);
    int differences = 0;
    for (const std::string& line : catalogue.lines()) {
        if (expected.erase(line) == 1) continue;
        std::printf("+ %s\n", line.c_str());
        ++differences;
    }
    for (const std::string& line : expected) std::printf("- %s\n", line.c_str());
    if (differences == 0 && expected.empty()) return true;
    std::printf("The maps of edition %d have changed.\n", edition);
    return false;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc == 2 && argv[1] == std::string("--recipes"))
        return std::fputs(Catalogue(newest_edition).recipes().c_str(), stdout) < 0 ? 1 : 0;
    if (argc == 1) {
        const Catalogue catalogue(newest_edition);
        for (const std::string& line : catalogue.lines()) std::puts(line.c_str());
    }
    bool all_match = true;
    for (int edition = 1; edition < argc; ++edition)
        all_match = matches(edition, argv[edition]) && all_match;
    return all_match ? 0 : 1;
}
