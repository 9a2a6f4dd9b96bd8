#include <algorithm>
#include <cctype>
#include <sstream>

#include "shell.hpp"

namespace {

std::string sample_table() { return Shell().out("cat \"$SOURCE/examples/floors.csv\""); }

/// Each floor of the sample as JSON, which holds its map, its settings and its note.
std::string floors_of(const std::string& table) {
    const Shell shell;
    shell.write("t.csv", table);
    return shell.out(
        "set -e; for n in 1 2 3 4 5 7 8 9; do anagura --table t.csv --floor $n --seed 5 "
        "--format json; done");
}

std::string fault_in(const std::string& table, const std::string& flags = "--floor 1") {
    const Shell shell;
    shell.write("t.csv", table);
    return shell.refusal("anagura --table t.csv " + flags);
}

/// The sample with its cells written another way.
std::string resaved(const std::string& between, const std::string& around, bool backwards = false) {
    std::istringstream lines(replaced(sample_table(), "\"Cellars, half flooded\"", "@"));
    std::string table;
    for (std::string line; std::getline(lines, line); table += '\n') {
        std::vector<std::string> cells;
        std::istringstream row(line);
        for (std::string cell; std::getline(row, cell, ',');) {
            cells.push_back(cell == "@" ? "\"Cellars, half flooded\"" : around + cell + around);
        }
        if (backwards) std::reverse(cells.begin(), cells.end());
        for (const std::string& cell : cells)
            table += (&cell == cells.data() ? "" : between) + cell;
    }
    return table;
}

std::string in_capitals(std::string text) {
    for (char& letter : text) {
        letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    }
    return text;
}

}  // namespace

TEST_CASE("A row makes the floor that the same flags make") {
    const Shell shell;
    CHECK(shell.out("anagura --table \"$SOURCE/examples/floors.csv\" --floor 3 --seed run") ==
          shell.out("anagura --size 60x28 --steps 'scatter roads loops doors stairs spawns' "
                    "--set scatter.count=8..10 spawns.count=5..7 --floor 3 --seed run"));
}

TEST_CASE("A table gives the same floors however it was saved") {
    const std::string clean = sample_table();
    const std::string floors = floors_of(clean);
    CHECK_HOLDS(floors, "宝物庫");
    const std::string bom = "\xEF\xBB\xBF";
    const std::vector<std::string> forms{
        bom + clean,
        bom + resaved(",", "\""),
        replaced(clean, "\n", "\r\n"),
        replaced(clean, "\n", "\r"),
        clean.substr(0, clean.size() - 1),
        resaved(";", ""),
        resaved("\t", ""),
        resaved(",", "  "),
        resaved(",", "", true),
        replaced(clean, "\n", "\n\n,,,\n"),
        replaced(clean, "\n", ",,,\n") + std::string(200'000, '\n'),
        "Floors, second draft\n\n" + clean,
        "Floor\n" + resaved(";", ""),
        "sep=;\n" + resaved(";", ""),
        replaced(clean, "..", "-"),
        replaced(clean, "..", "~"),
        replaced(clean, "..", "～"),
        replaced(clean, "..", " – "),
        replaced(clean, "60x28", "６０×２８"),
        bom + "地下迷宮;;\r\n" +
            replaced(replaced(resaved(";", "\"", true), "\n", "\r\n"), "..", "-"),
    };
    for (const std::string& form : forms) {
        INFO(form.substr(0, 1000));
        CHECK((floors_of(form) == floors));
    }
    CHECK((in_capitals(floors_of(in_capitals(clean))) == in_capitals(floors)));
    CHECK_HOLDS(floors_of(replaced(clean, "Gatehouse", {'a', '\0', 'b'})), "a\\u0000b");
    CHECK_HOLDS(floors_of(replaced(clean, "Gatehouse", "A 6\" step")), "A 6\\\" step");
    CHECK_HOLDS(floors_of(replaced(clean, "Gatehouse", "\"Two\nlines\"")), "Two\\nlines");
}

TEST_CASE("A quote that was typed by hand stays in its cell") {
    const Shell shell;
    const std::vector<std::pair<std::string, std::string>> notes{
        {R"("Deep" well)", R"(\"Deep\" well)"},
        {R"(the "Deep" well)", R"(the \"Deep\" well)"},
        {R"("Deep" or "Dry")", R"(\"Deep\" or \"Dry\")"},
        {R"("the "Deep" well, dry")", R"(the \"Deep\" well, dry)"},
        {R"("a 6" step")", R"(a 6\" step)"}};
    for (const std::string between : {",", ";", "\t"}) {
        for (const auto& [typed, in_json] : notes) {
            const std::string table =
                "floor|note|size|steps|story\n1|" + typed + "|30x15|\"caves stairs\"|\"a\nb\"\n";
            shell.write("t.csv", replaced(table, "|", between));
            const std::string map = shell.out("anagura --table t.csv --floor 1 --format json");
            CHECK_HOLDS(map, "\"note\": \"" + in_json + "\",");
            CHECK_HOLDS(map, R"("size": "30x15")");
            CHECK_HOLDS(map, R"("steps": "caves stairs")");
        }
    }
    for (const std::string row :
         {R"(1,"Deep well,30x15,"caves")", R"(1,"a 6" step, steep",30x15)"}) {
        CHECK_HOLDS(fault_in("floor,note,size,steps\n" + row), "row 2, column B: a quote");
    }
}

TEST_CASE("A comma parts thousands only in a file that commas separate") {
    const Shell shell;
    shell.write("t.csv", "floor,spawns.id\n1,\"3,000\"\n");
    CHECK_HOLDS(shell.out("anagura --table t.csv --floor 1 --format json"),
                R"("spawns.id": "3000")");
    CHECK_HOLDS(fault_in("floor;spawns.id\n1;3,000\n"), "decimals or thousands");
}

TEST_CASE("--check tries the first floors of a row with no end") {
    const Shell shell;
    shell.write("t.csv", "floor,size\nB5F+,30x15\n");
    CHECK_HOLDS(shell.out("anagura --table t.csv --check --count 2"),
                "floor 5..14, row 2: 20 maps");
}

TEST_CASE("A table that cannot be read gets its cause") {
    const std::string clean = sample_table();
    for (const std::string date : {"7-May", "2027-05-07"}) {
        const std::string table = replaced(replaced(clean, "8..10", date), "\n", "\r\n\r\n");
        CHECK_HOLDS(fault_in(table),
                    "t.csv: row 5, column D (scatter.count): \"" + date + "\" looks like a date");
    }
    std::string utf16 = "\xFF\xFE";
    for (const char byte : clean) utf16 += {byte, '\0'};
    CHECK_HOLDS(fault_in(utf16), "save it as CSV UTF-8");
    CHECK_HOLDS(fault_in(""), "no header row");
    CHECK_HOLDS(fault_in(replaced(clean, "Throne", "\"Throne")), "row 7, column L: a quote");
    CHECK_HOLDS(fault_in(replaced(clean, "Gatehouse", "\"Gatehouse")), "row 2, column L: a quote");
    CHECK_HOLDS(fault_in(replaced(clean, "\"", "")), "row 3, column M: \"half flooded\"");
    CHECK_HOLDS(fault_in(clean, "--floor 10"), "--floor: 10 is not in the table, which has 1..9");
    CHECK_HOLDS(fault_in(clean, "--floor 1 --format ascii -o t.csv"), "would replace the table");
}

TEST_CASE("A note in another encoding is refused only where it would be garbled") {
    const std::string shift_jis = "floor,note\n1,\x91\xE5\x95\x94\x89\xAE\n";
    CHECK_HOLDS(fault_in(shift_jis, "--floor 1 --format tmx"), "row 2: the note is not UTF-8");
    CHECK_HOLDS(fault_in(replaced(shift_jis, "note", "bgm"), "--floor 1 --format json"),
                "row 2: the cell under \"bgm\" is not UTF-8");
    const Shell shell;
    shell.write("t.csv", shift_jis);
    CHECK(shell.out("anagura --table t.csv --floor 1 --seed 1") ==
          shell.out("anagura --floor 1 --seed 1"));
}

TEST_CASE("A table past a limit is refused") {
    const std::string start = "floor,note\n1,a\n";
    CHECK_HOLDS(fault_in(start + std::string(8 << 20, ' ')), "limit of 8 MiB");
    CHECK_HOLDS(fault_in(start + std::string(100'000, '\n') + "2,b"), "limit of 100000 rows");
    CHECK_HOLDS(fault_in(start + std::string(1000, ',') + "b"), "1000 columns");
}

TEST_CASE("--check passes the sample, and shows the spread of its figures") {
    const Shell shell;
    const std::string command = "anagura --table \"$SOURCE/examples/floors.csv\" --check";
    CHECK_HOLDS(shell.out(command), "\n3001 maps, 0 failed\n");
    CHECK_HOLDS(shell.out(command + " --count 10"), "floor 5..7, row 5: 30 maps, 0 failed");

    std::vector<long> walkable;
    for (const std::string seed : {"1", "2", "3"}) {
        const std::string map = shell.out(replaced(command, "--check", "--floor 9 --seed " + seed));
        walkable.push_back(
            std::count_if(map.begin(), map.end(), [](char c) { return c != '#' && c != '\n'; }));
    }
    std::sort(walkable.begin(), walkable.end());
    const std::string report = shell.out(command + " --floor 9 --count 3");
    std::istringstream line(report.substr(report.find("walkable") + 8));
    for (const std::size_t rank : {0U, 0U, 1U, 2U, 2U}) {
        long figure = 0;
        line >> figure;
        CHECK(figure == walkable[rank]);
    }
}

TEST_CASE("--check finds a row that fails on some seeds, and one with no roads") {
    const Shell shell;
    shell.write("t.csv",
                "floor,steps,scatter.count,scatter.width,scatter.height,spawns.count\n"
                "1\n2,scatter spawns,1,3..9,3,12\n3,scatter\n");
    const Outcome outcome = shell.run("anagura --table t.csv --check");
    CHECK(outcome.status == 1);
    CHECK_HOLDS(outcome.out, "floor 1, row 2: 500 maps, 0 failed");
    CHECK_HOLDS(outcome.out, "row 4, column B (steps): the floor has ");
    CHECK_HOLDS(outcome.err, "t.csv: row 3, column F (spawns.count): ");

    const std::size_t flags = outcome.err.find("--floor");
    const std::string again = outcome.err.substr(flags, outcome.err.rfind(')') - flags);
    CHECK_HOLDS(shell.refusal("anagura --table t.csv " + again), "row 3, column F");
}
