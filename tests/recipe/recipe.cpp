#include <anagura/floor_table.hpp>
#include <anagura/recipe/text.hpp>
#include <random>

#include "holds.hpp"
#include "support/allocations.hpp"
#include "support/maps.hpp"

using namespace anagura;

namespace {

Recipe recipe_of(std::initializer_list<std::pair<const char*, const char*>> settings) {
    Recipe recipe;
    for (const auto& [name, text] : settings) REQUIRE(recipe.set(name, text).message().empty());
    return recipe;
}

std::string ascii_of(const Recipe& recipe, std::uint64_t seed) {
    Dungeon dungeon;
    const std::string message = generate(dungeon, recipe, Rng(seed)).message();
    return message + to_ascii(dungeon);
}

std::string changes_of(const Recipe& recipe) {
    std::string text;
    for (const auto& [address, value] : recipe.changes()) text += address + "=" + value + " ";
    return text;
}

/// How a value reads back, or why it was refused.
std::string reading(const char* name, const std::string& text) {
    Recipe recipe = recipe_of({{"steps", ""}});
    const Result result = recipe.set(name, text);
    if (!result) CHECK(recipe.changes().empty());
    return result ? *recipe.get(name) : result.message();
}

struct Hall {
    int side = 3;

    static constexpr const char* name = "hall";

    template <class Self, class Visit>
    static void settings(Self& self, Visit&& visit) {
        visit(Setting{"side", {1, 9}, "Its width and height."}, self.side);
    }

    void operator()(Dungeon& dungeon, Rng& /*rng*/) const { dungeon.add_room({1, 1, side, side}); }
};

}  // namespace

TEST_CASE("A recipe makes the map of the same steps in C++, and takes the same draws") {
    const Recipe recipe = recipe_of({{"size", "64x40"},
                                     {"steps", "scatter roads doors stairs locks spawns spawns"},
                                     {"scatter.count", "9..12"},
                                     {"scatter.round", "2"},
                                     {"roads.heading", "random"},
                                     {"stairs.start", "5,5"},
                                     {"spawns2.count", "3"},
                                     {"spawns2.id", "7"}});
    RoomScatter rooms;
    rooms.count = {9, 12};
    rooms.shapes.round = 2;
    RoadCarver roads;
    roads.heading = Heading::random;
    Stairs stairs;
    stairs.start = Point{5, 5};
    std::mt19937 ours(1);
    std::mt19937 theirs(1);
    Dungeon from_text;
    Dungeon from_code;
    for (int i = 0; i < seeds(100, 10'000); ++i) {
        REQUIRE(generate(from_text, recipe, ours));
        REQUIRE(generate(from_code, {64, 40}, theirs, rooms, roads, Doors{}, stairs, Locks{},
                         Spawns{}, Spawns{3, false, 7}));
        REQUIRE(from_text.tiles() == from_code.tiles());
        REQUIRE(from_text.markers() == from_code.markers());
    }
    CHECK(ours == theirs);
}

TEST_CASE("A recipe makes the chunk of the same steps in C++") {
    const Recipe recipe = recipe_of({{"size", "48x32"}, {"steps", "scatter roads doors"}});
    Dungeon from_text;
    Dungeon from_code;
    for (int x = -5; x < 5; ++x) {
        REQUIRE(generate_chunk(from_text, recipe, 9, {x, 2}));
        REQUIRE(
            generate_chunk(from_code, {48, 32}, 9, {x, 2}, RoomScatter{}, RoadCarver{}, Doors{}));
        REQUIRE(from_text.tiles() == from_code.tiles());
    }
}

TEST_CASE("A recipe has an edition, which is not one of its steps") {
    CHECK(Recipe().edition() == newest_edition);
    Recipe recipe({30, 20}, Edition{1}, Caves{});
    CHECK(recipe.get("steps") == "caves");
    REQUIRE(recipe.set("steps", "scatter roads"));
    CHECK(recipe.get("edition") == "1");
    Dungeon dungeon;
    REQUIRE(generate(dungeon, recipe, Rng(1)));
    CHECK(dungeon.edition() == 1);
    REQUIRE(generate_chunk(dungeon, recipe, 1, {0, 0}));
    CHECK(dungeon.edition() == 1);

    REQUIRE(recipe.set("edition", "auto"));
    REQUIRE(generate(dungeon, recipe, Rng(1)));
    CHECK(dungeon.edition() == newest_edition);
    REQUIRE(recipe.add(Edition{1}));
    CHECK(recipe.edition() == 1);
    CHECK(recipe.steps().size() == 2);

    CHECK(holds(recipe.set("edition", "0").message(), "edition: 0 is outside the limits"));
    CHECK(recipe.edition() == 1);
    recipe.set_edition(newest_edition + 1);
    CHECK(recipe.validate().setting() == "edition");
    CHECK(generate(dungeon, recipe, Rng(1)).setting() == "edition");
    CHECK(dungeon.empty());
    CHECK(generate_chunk(dungeon, recipe, 1, {0, 0}).setting() == "edition");
    CHECK(Recipe({9, 9}, Edition{0}).validate().setting() == "edition");
}

TEST_CASE("Generating from a recipe again allocates nothing") {
    const Recipe recipe = recipe_of({{"steps", "scatter roads stairs spawns spawns"}});
    Dungeon dungeon;
    REQUIRE(generate(dungeon, recipe, Rng(1)));
    const std::size_t before = allocations::count();
    const bool made = static_cast<bool>(generate(dungeon, recipe, Rng(1)));
    CHECK(allocations::count() == before);
    CHECK(made);
}

TEST_CASE("Every setting of every step takes its own default, limits and choices") {
    for (const AnyStep& kind : built_in_steps()) {
        Recipe recipe({80, 25}, kind);
        for (const SettingState& setting : kind.settings()) {
            const std::string address = std::string(kind.name()) + "." + setting.name;
            INFO(address);
            std::vector<std::string> texts;
            if (setting.type == ValueType::integer || setting.type == ValueType::range) {
                texts = {std::to_string(setting.limits.lo), std::to_string(setting.limits.hi)};
                CHECK(!recipe.set(address, std::to_string(setting.limits.lo - 1LL)));
                CHECK(!recipe.set(address, std::to_string(setting.limits.hi + 1LL)));
            }
            for (const auto choice : detail::words(setting.choices)) texts.emplace_back(choice);
            if (setting.type == ValueType::choice) {
                CHECK(texts.size() == detail::to_size(setting.limits.hi + 1));
            }
            texts.push_back(setting.default_value);
            for (const std::string& text : texts) {
                CHECK(recipe.set(address, text));
                CHECK(recipe.get(address) == text);
            }
            CHECK(recipe.set(address, texts.front()));
            CHECK(recipe.set(address, setting.type == ValueType::text ? " " : " Auto"));
            CHECK(recipe.get(address) == setting.default_value);
        }
        CHECK(recipe.changes().empty());
    }
}

TEST_CASE("Values are read as people type them") {
    for (const char* text :
         {"5..9", "5-9", "5~9", " 5 .. 9 ", "5...9", "'5-9", "05-09", "５〜９"}) {
        CHECK(reading("Scatter.COUNT ", text) == "5..9");
    }
    for (const char* text : {"8", "+8", "8.0", "8,00", "8..8", "008"}) {
        CHECK(reading("scatter.count", text) == "8");
    }
    for (const char* text : {"", " ", "Auto"}) CHECK(reading("scatter.count", text) == "auto");
    for (const char* text : {"FALSE", "no", "off", "0"}) {
        CHECK(reading("scatter.overlap", text) == "false");
    }
    for (const char* text : {"TRUE", "yes", "on", "1"}) {
        CHECK(reading("spawns.prefer_dead_ends", text) == "true");
    }
    for (const char* text : {"5,0", "(5, 0)", "5 0"}) CHECK(reading("stairs.start", text) == "5,0");
    for (const char* text : {"WAHR", "VRAI", "VERDADERO", "ИСТИНА", "DOĞRU", "1.0"}) {
        CHECK(reading("spawns.prefer_dead_ends", text) == "true");
    }
    for (const char* text : {"FALSCH", "FAUX", "FALSO", "ЛОЖЬ", "FAŁSZ", "EPÄTOSI", "0,00"}) {
        CHECK(reading("scatter.overlap", text) == "false");
    }
    for (const char* text : {"40%", "40 %", "40.00%", "40,00\u00A0%", "４０％"}) {
        CHECK(reading("doors.chance", text) == "40");
    }
    for (const char* text :
         {"1,500", "1,500.00", "1.500,00", "1'500", "1\u00A0500", "1\u202F500"}) {
        CHECK(reading("spawns.id", text) == "1500");
    }
    for (const char* text :
         {"2E+06", "2,000E+06", "2,000,000", "2.000.000", "2\u00A0000\u00A0000"}) {
        CHECK(reading("spawns.id", text) == "2000000");
    }
    CHECK(reading("scatter.count", "1,000..2,000") == "1000..2000");
    CHECK(reading("stairs.start", "12,100") == "12,100");
    CHECK(reading("size", "30 X 20") == "30x20");
    CHECK(reading("steps", "Scatter, ROADS") == "scatter roads");
    CHECK(reading("spawns1.count", "4") == "4");
}

TEST_CASE("A value that is wrong or ambiguous is refused by name") {
    for (const char* text : {"2.5", "1.25E+01", "0,750", "1,00,000", "50%", "5..", "..9", "5 9",
                             "50 100", "1..2..3", "0x10", "+-1", "4294967297", "five"}) {
        CHECK(holds(reading("scatter.count", text), "cannot be read"));
    }
    for (const char* text :
         {"7-May", "May-07", "2027-05-07", "5/7/2027", "5/7", "07.05.2027", "07. Mai", "5月7日"}) {
        CHECK(holds(reading("scatter.count", text), "looks like a date"));
    }
    CHECK(holds(reading("scatter.count", "1.000"), "could have decimals or thousands"));
    CHECK(holds(reading("scatter.count", "4\x81\xC0\x80\xED\xA0\x80宝"), "\"4??????宝\""));
    CHECK(holds(reading("scatter.count", "9-5"), "scatter.count: 9..5 is reversed"));
    CHECK(holds(reading("scatter.count", "-3"), "scatter.count: -3 is outside"));
    CHECK(holds(reading("scatter.count", std::to_string(Range{}.lo)), "is outside"));
    CHECK(holds(reading("doors.chance", "5..9"), "one whole number in 0..100"));
    CHECK(holds(reading("roads.heading", "far"), "one of: nearest, random"));
    CHECK(holds(reading("scatter.overlap", "2"), "true or false"));
    CHECK(holds(reading("stairs.start", "5"), "stairs.start: "));
    CHECK(reading("scatter.count", std::string(1'000'000, 'x')).size() < 200);
}

TEST_CASE("An unknown name gets the nearest known one") {
    CHECK(holds(reading("scater.count", "1"), "did you mean \"scatter\"?"));
    CHECK(holds(reading("scatter.widht", "1"), "did you mean \"scatter.width\"?"));
    CHECK(holds(reading("scatter_count", "1"), "did you mean \"scatter.count\"?"));
    CHECK(holds(reading("steps", "scatter rodes"), "did you mean \"roads\"?"));
    CHECK(holds(reading("steps", "volcanoes"), "the known ones are scatter, lattice, "));
    CHECK(holds(reading("doors.odds", "1"), "the known ones are doors.chance"));
    CHECK(holds(reading("count", "1"), "the known ones are scatter.*, "));
    CHECK(holds(reading("steps", "keep_out scatter"), "masks are C++ only"));
    CHECK(holds(reading("keep_out.mask", "1"), "masks are C++ only"));
    CHECK(holds(reading("trim_walls.all", "1"), "trim_walls has no settings"));
    CHECK(holds(reading("spawns2.count", "1"), "spawns2 is not among the steps"));
    CHECK(!Recipe().get("scatter.count"));
}

TEST_CASE("Steps are inserted, moved and removed with their settings, in one copy alone") {
    const Recipe original = recipe_of({{"steps", "scatter roads spawns"}, {"spawns.count", "2"}});
    Recipe recipe = original;
    REQUIRE(recipe.insert(2, Spawns{5}));
    CHECK(changes_of(recipe) == "spawns.count=5 spawns2.count=2 ");
    recipe.move(3, 2);
    CHECK(changes_of(recipe) == "spawns.count=2 spawns2.count=5 ");
    recipe.move(0, 3);
    CHECK(recipe.get("steps") == "roads spawns spawns scatter");
    CHECK(recipe.validate().code() == Error::bad_order);
    recipe.move(3, 0);
    recipe.remove(3);
    CHECK(ascii_of(recipe, 1) == ascii_of(original, 1));
    REQUIRE(recipe.set("spawns.count", "9"));
    CHECK(changes_of(original) == "spawns.count=2 ");

    while (recipe.steps().size() < max_steps) REQUIRE(recipe.add(Spawns{0}));
    CHECK(recipe.address(max_steps - 1) == "spawns98");
    CHECK(holds(recipe.add(Spawns{}).message(), "limit of 100 steps"));
    CHECK(holds(recipe.set("steps", *recipe.get("steps") + " doors").message(), "limit of 100"));
}

TEST_CASE("A failure names the repeat at fault, and outlives its recipe") {
    Dungeon dungeon;
    const Result result =
        generate(dungeon, Recipe({20, 20}, Hall{}, Spawns{1}, Spawns{1}, Spawns{50}), Rng(1));
    CHECK(result.step() == "spawns3");
    CHECK(result.setting() == "count");
}

TEST_CASE("A recipe tells how to write its steps in C++") {
    const Recipe recipe = recipe_of({{"steps", "split"}, {"split.ell", "3"}, {"split.count", "4"}});
    std::string members;
    for (const SettingState& setting : recipe.steps()[0].settings()) {
        if (setting.changed()) members += setting.member + " ";
    }
    CHECK(members == "count shapes.ell ");
    CHECK(recipe.steps()[0].type_name() == "RoomSplit");
}

TEST_CASE("A recipe and a table hold a user's own policy") {
    const auto dig = [](Dungeon& dungeon, Rng& /*rng*/) { dungeon.carve(Point{2, 1}); };
    Recipe recipe({4, 3}, Hall{}, dig);
    REQUIRE(recipe.set("hall.side", "1"));
    CHECK(ascii_of(recipe, 1) == "####\n#..#\n####\n");

    StepKinds kinds = built_in_steps();
    kinds.emplace_back(Hall{});
    const TableCells cells{{"floor", "size", "steps", "hall.side"}, {"1", "4x4", "hall", "2"}};
    FloorTable table;
    REQUIRE(table.load(cells, kinds));
    CHECK(ascii_of(table.rows()[0].recipe, 1) == "####\n#..#\n#..#\n####\n");
    CHECK(holds(table.load(cells).message(), "unknown step \"hall\""));
}
