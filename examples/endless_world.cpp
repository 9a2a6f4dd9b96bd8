// Chunks of an endless dungeon, made on several threads and painted into one map.

#include <anagura/anagura.hpp>
#include <cstdint>
#include <future>
#include <iostream>

#include <vector>

namespace {

using namespace anagura;

constexpr Size chunk_size{32, 20};
constexpr Rect chunks{-1, -1, 3, 3};
constexpr std::uint64_t world_seed = text_seed("deep halls");

// Each thread has a Dungeon of its own, and paints cells that no other thread touches.
Result make_row(int row, GridView<char> world) {
    Dungeon dungeon;
    for (int column = 0; column < chunks.width; ++column) {
        const Point chunk{chunks.x + column, chunks.y + row};
        Result result = generate_chunk(dungeon, chunk_size, world_seed, chunk, RoomScatter{},
                                       RoadTree{}, Doors{}, TrimWalls{});
        const Rect place{column * chunk_size.width, row * chunk_size.height, chunk_size.width,
                         chunk_size.height};
        if (result) result = paint(dungeon, world.part(place), ascii_palette);
        if (!result) return result;
    }
    return {};
}

}  // namespace

int main() {
    Grid<char> world({chunks.width * chunk_size.width, chunks.height * chunk_size.height});
    std::vector<std::future<Result>> rows;
    rows.reserve(chunks.height);
    for (int row = 0; row < chunks.height; ++row) {
        rows.push_back(std::async(std::launch::async, make_row, row, world.view()));
    }
    for (std::future<Result>& row : rows) {
        if (const Result result = row.get(); !result) {
            std::cerr << result.message() << '\n';
            return 1;
        }
    }
    for (int y = 0; y < world.height(); ++y) std::cout.write(world.row(y), world.width()) << '\n';
}
