#include <anagura/finish/stairs.hpp>
#include <anagura/roads/carver.hpp>
#include <anagura/rooms/scatter.hpp>
#include <set>

#include "shell.hpp"
#include "support/maps.hpp"

TEST_CASE("With no arguments the tool prints a clean floor and the seed that makes it") {
    const Shell shell;
    const Outcome first = shell.run("anagura");
    INFO(first.err);
    REQUIRE(first.status == 0);
    CHECK(first.out.size() == 81 * 25);
    CHECK(checker::flaws(first.out).empty());
    CHECK_HOLDS(first.out, "<");
    CHECK_HOLDS(first.out, ">");
    const Outcome again = shell.run("anagura --" + first.err);
    CHECK(again.out == first.out);
    CHECK(again.err.empty());
}

TEST_CASE("Flags make the map that C++ makes") {
    using namespace anagura;
    const auto in_code = [](std::uint64_t seed) {
        RoomScatter rooms;
        rooms.count = {5, 9};
        rooms.overlap = false;
        Dungeon dungeon;
        REQUIRE(generate(dungeon, {61, 33}, Rng(seed), rooms, RoadCarver{}, Stairs{}));
        return to_ascii(dungeon);
    };
    const Shell shell;
    const std::string command =
        "anagura --size 61x33 --steps 'scatter roads stairs' --set scatter.count=5..9 "
        "--set scatter.overlap=no ";
    CHECK(shell.out(command + "--seed 010") == in_code(10));
    CHECK(shell.out(command + "--seed 18446744073709551615") == in_code(UINT64_MAX));
    CHECK(shell.out(command + "--seed 'deep cave'") == in_code(text_seed("deep cave")));
    CHECK(shell.out(command + "--seed 7 --floor 3") == in_code(floor_seed(7, 3)));
    CHECK(shell.out(command + "--seed 7 --count 2") == in_code(7) + "\n" + in_code(8));
}

TEST_CASE("Seeds that a number parser would merge make different maps") {
    const Shell shell;
    std::set<std::string> maps;
    for (const std::string seed : {"abc", "xyz", "0", "2", "4294967298", "-1",
                                   "18446744073709551615", "18446744073709551616"}) {
        CHECK(maps.insert(shell.out("anagura --seed " + seed)).second);
    }
}

TEST_CASE("A bad flag gets one line that names it") {
    const Shell shell;
    const std::vector<std::pair<std::string, std::string>> cases{
        {"--size 80", "--size: \"80\" cannot be read"},
        {"--size 0x25", "--size: size.width: 0 is outside"},
        {"--size 32768x32768", "--size: 32768x32768 is more than the limit"},
        {"--size 99999999999x5", "--size: "},
        {"--size 2x2", "--size: "},
        {"--steps 'scatter raods'", R"(--steps: unknown step "raods"; did you mean "roads"?)"},
        {"--steps 'scatter roads locks loops'", "--steps: loops: cannot run after locks"},
        {"--steps 'scatter stairs' --seed 1", "--steps: stairs"},
        {"--steps prefabs", "anagura: prefabs.drawings"},
        {"--set scatter.cuont=3", "did you mean \"scatter.count\"?"},
        {"--set scatter.count", "--set: \"scatter.count\" has no ="},
        {"--set scatter.count=9..5", "--set: scatter.count: 9..5 is reversed"},
        {"--set 'scatter.count=1\n2'", "--set: scatter.count: \"1 2\""},
        {"--set locks.count=2", "--set: locks.count: locks is not among the steps"},
        {"--set steps=maze", "--steps"},
        {"--size 20x20 --set scatter.width=30", "--set: scatter.width: 30 does not fit"},
        {"--steps 'scatter roads spawns' --size 9x9 --seed 1 --set spawns.count=99",
         "--set: spawns.count"},
        {"--steps prefabs --size 40x20 --set size=30x20", "anagura: prefabs.drawings"},
        {"--steps 'prefabs scatter' --set scatter.count=3", "anagura: prefabs.drawings"},
        {"--seed ''", "--seed: the value is empty"},
        {"--seed \xFF", "--seed: the text is not UTF-8"},
        {"--count 0", "--count: 0 is outside"},
        {"--count many", "--count: \"many\" cannot be read"},
        {"--format gif", "--format: \"gif\""},
        {"--output map.gif", "--output: \".gif\""},
        {"--output nowhere/map.txt", "--output nowhere/map.txt: "},
        {"--output .", "--output .: "},
        {"--scale 4", "--scale"},
        {"--count 2 --output map.tmx", "{seed}"},
        {"--size 16384x16384 --output map.png", "--size: the picture would have"},
        {"--size 32768x8192 --scale 64 --count 1000000000 --output map.png",
         "--scale: the picture"},
        {"--count 1000000000 --output map.png", "--count: the picture would have"},
        {"--table nothing.csv --floor 1", "--table nothing.csv: "},
        {"--table . --floor 1", "--table .: "},
        {"--table nothing.csv", "--floor"},
        {"--check", "--table"},
        {"--from nothing.json", "--from nothing.json: "},
        {"--from nothing.json --seed 1", "--seed"},
        {"--colour", "--colour"},
    };
    for (const auto& [flags, message] : cases) {
        CHECK_HOLDS(shell.refusal("anagura " + flags), message);
    }
    CHECK(shell.files().empty());
}

TEST_CASE("The help lists flags and settings") {
    const Shell shell;
    const std::string help = shell.out("anagura --help");
    CHECK_HOLDS(help, "--table FILE");
    CHECK_HOLDS(help, "min_chambers");
    CHECK_HOLDS(shell.out("anagura --version"), "anagura ");
}

TEST_CASE("docs/settings.md is current") {
    INFO("to mend it: anagura --settings > docs/settings.md");
    const Outcome outcome = Shell().run("anagura --settings | diff \"$SOURCE/docs/settings.md\" -");
    INFO(outcome.out);
    CHECK(outcome.status == 0);
}
