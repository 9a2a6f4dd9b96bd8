// Prints a map: print_map [SEED [WIDTH HEIGHT]]
// It needs a compiler alone: c++ -std=c++17 -Iinclude examples/print_map.cpp

#include <anagura/anagura.hpp>
#include <charconv>
#include <cstdint>
#include <iostream>
#include <random>
#include <string_view>

namespace {

template <class Number>
bool parse(const char* name, std::string_view text, Number& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc() && end == text.data() + text.size()) return true;
    std::cerr << name << ": \"" << text << "\" is not a whole number in range\n";
    return false;
}

}  // namespace

int main(int argc, char** argv) {
    using namespace anagura;

    if (argc == 3 || argc > 4) {
        std::cerr << "usage: print_map [SEED [WIDTH HEIGHT]]\n";
        return 2;
    }
    std::uint64_t seed = 0;
    Size size{80, 25};
    if (argc == 1) {
        seed = std::random_device()();
        std::cerr << "seed " << seed << '\n';
    } else if (!parse("seed", argv[1], seed)) {
        return 2;
    }
    if (argc == 4 &&
        !(parse("width", argv[2], size.width) && parse("height", argv[3], size.height))) {
        return 2;
    }

    Dungeon dungeon;
    const Result result = generate(dungeon, size, Rng(seed), RoomScatter{}, RoadCarver{});
    if (!result) {
        std::cerr << result.message() << '\n';
        return 1;
    }
    std::cout << to_ascii(dungeon);
}
