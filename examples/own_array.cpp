// Paints a floor into the array that a game already has, with the game's own values.

#include <anagura/anagura.hpp>
#include <array>
#include <iostream>
#include <random>

int main() {
    using namespace anagura;

    // The game's rows are longer than this floor's.
    constexpr std::size_t stride = 64;
    constexpr Size size{48, 20};
    std::array<int, stride * size.height> world{};

    std::mt19937 rng(42);
    Dungeon dungeon;
    Result result = generate(dungeon, size, rng, RoomScatter{}, RoadCarver{});
    const Palette<int> palette = Palette<int>(9, 0).with(Tile::floor, 1);
    const GridView<int> target(world.data(), size, stride);
    if (result) result = paint(dungeon, target, palette);
    if (!result) {
        std::cerr << result.message() << '\n';
        return 1;
    }

    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) std::cout << target(x, y);
        std::cout << '\n';
    }
}
