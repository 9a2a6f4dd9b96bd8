#include <algorithm>
#include <set>

#include "shell.hpp"

namespace {

std::string on_terminal(const std::string& command) {
    return "script -qec '" + command + "' /dev/null";
}

std::string without_styles(std::string text) {
    for (std::size_t at = 0; (at = text.find('\033', at)) != std::string::npos;) {
        text.erase(at, text.find('m', at) + 1 - at);
    }
    return replaced(text, "\r\n", "\n");
}

}  // namespace

TEST_CASE("The format follows the extension unless it is given") {
    const Shell shell;
    for (const std::string format : {"json", "png", "tmj", "tmx", "txt", "PNG"}) {
        shell.out("anagura --seed 1 --output map." + format);
        CHECK(shell.read("map." + format) == shell.out("anagura --seed 1 --format " + format));
    }
    shell.out("anagura --seed 1 --format tmj --output map.json");
    CHECK(shell.read("map.json") == shell.read("map.tmj"));
    CHECK(shell.out("anagura --seed 1 --output -") == shell.read("map.txt"));
}

TEST_CASE("ASCII is coloured on a terminal, unless NO_COLOR is set") {
    const Shell shell;
    const std::string plain = shell.out("anagura --seed 1");
    const std::string shown = shell.out(on_terminal("anagura --seed 1"));
    CHECK_HOLDS(shown, "\033[");
    CHECK(without_styles(shown) == plain);
    CHECK(shell.out(on_terminal("NO_COLOR=1 anagura --seed 1")) == replaced(plain, "\n", "\r\n"));
    shell.out(on_terminal("anagura --seed 1 -o map.txt"));
    CHECK(shell.read("map.txt") == plain);
    CHECK_HOLDS(shell.run(on_terminal("anagura --format png")).out, "add --output");
}

TEST_CASE("A batch shows progress on a terminal alone") {
    const Shell shell;
    const std::string command = "anagura --seed 1 --count 20 -o maps.txt";
    CHECK_HOLDS(shell.out(on_terminal(command)), "1 of 20 maps");
    CHECK(shell.run(command).err.empty());
}

TEST_CASE("{seed} gives each map a file, and a repainted tileset stays") {
    const Shell shell;
    shell.write("anagura-tiles.png", "repainted");
    shell.out("anagura --seed 9 --count 2 -o 'map-{seed}.tmx'");
    CHECK(shell.files() == "anagura-tiles.png\nmap-10.tmx\nmap-9.tmx\n");
    CHECK(shell.read("map-10.tmx") == shell.out("anagura --seed 10 --format tmx"));
    CHECK(shell.read("anagura-tiles.png") == "repainted");
}

TEST_CASE("A contact sheet holds each map under its seed") {
    const Shell shell;
    const std::string command = "anagura --size 30x26 --scale 4 -o map.png --seed ";
    const auto slot = [&](const std::string& flags, int index, int top, int height) {
        shell.out(command + flags);
        const Image sheet = shell.image("map.png");
        REQUIRE(sheet.width == 2 * 128);
        return sheet.part(index % 2 * 128 + 4, index / 2 * 124 + top, 120, height).pixels;
    };
    std::set<std::vector<unsigned>> labels;
    for (int index = 0; index < 4; ++index) {
        const std::string seed = std::to_string(8 + index);
        shell.out(command + seed);
        const Image alone = shell.image("map.png");
        CHECK((slot("8 --count 4", index, 16, 104) == alone.pixels));
        const auto label = slot("8 --count 4", index, 0, 16);
        CHECK((label == slot(seed + " --count 4", 0, 0, 16)));
        labels.insert(label);
    }
    CHECK(labels.size() == 4);
}

TEST_CASE("An existing file survives any failure, and no other is left") {
    const Shell shell;
    shell.write("map.json", "precious");
    CHECK_HOLDS(shell.refusal("anagura --size 12x12 --set spawns.count=999 -o map.json"),
                "spawns.count");
    // A limit on a file's size fails a write part of the way through, as a full disk does.
    for (const std::string flags : {"-o map.json", "--count 99 -o map.json", "-o new.tmx"}) {
        CHECK_HOLDS(shell.refusal("ulimit -f 1; anagura " + flags), "--output ");
    }
    const std::string stop_once_writing =
        "anagura --count 1000000 -o map.json & until ls .anagura-* || ! kill -0 $!; do :; done; "
        "kill $!; wait $!";
    CHECK(shell.run(stop_once_writing).status == 128 + 15);
    CHECK(shell.read("map.json") == "precious");
    CHECK(shell.files() == "map.json\n");
}

TEST_CASE("Replacing a file keeps its mode and the links to it") {
    const Shell shell;
    shell.out("echo old > map.txt; chmod 600 map.txt; ln -s map.txt link.txt");
    shell.out("anagura --seed 1 -o link.txt && test -L link.txt");
    CHECK(shell.read("map.txt") == shell.out("anagura --seed 1"));
    CHECK_HOLDS(shell.out("ls -l map.txt"), "-rw-------");
}

TEST_CASE("Standard output that cannot be written is an error") {
    CHECK_HOLDS(Shell().refusal("ulimit -f 1; anagura > map.txt"), "standard output: ");
}

TEST_CASE("A closed pipe ends the tool quietly") {
    for (const std::string start : {"", "trap '' PIPE; "}) {
        const Outcome outcome = Shell().run(start + "anagura --seed 1 --count 999999999 | head -1");
        CHECK(outcome.out == std::string(80, '#') + "\n");
        CHECK(outcome.err.empty());
    }
}
