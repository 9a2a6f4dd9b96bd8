// Walled rooms in empty space, with one game object for each cell kept in a grid beside the tiles.

#include <anagura/anagura.hpp>
#include <iostream>
#include <memory>

namespace {

struct Sprite {
    const char* image;
    anagura::Point position;
};

}  // namespace

int main() {
    using namespace anagura;

    RoomLattice lattice;
    lattice.count = 6;
    lattice.gap = {0, 3};
    Dungeon dungeon;
    const Result result =
        generate(dungeon, lattice.size_needed(), Rng(7), lattice, RoadCarver{}, TrimWalls{});
    if (!result) {
        std::cerr << result.message() << '\n';
        return 1;
    }

    const auto images = Palette<const char*>("wall.png", "room.png").with(Tile::floor, "road.png");
    Grid<std::unique_ptr<Sprite>> sprites(dungeon.size());
    for_each_block(dungeon, BlockLayout::all_y_up, [&](const Block& block) {
        sprites[block.cell] = std::make_unique<Sprite>(Sprite{images[block.tile], block.position});
    });

    const Sprite& sprite = *sprites[dungeon.rooms().front().anchor];
    std::cout << to_ascii(dungeon) << "The first room has " << sprite.image << " at ("
              << sprite.position.x << ", " << sprite.position.y << ")\n";
}
