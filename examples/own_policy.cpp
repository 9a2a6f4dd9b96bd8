// A policy of your own: a plain struct with a call operator. It mixes with the built-in ones.

#include <anagura/anagura.hpp>
#include <iostream>

namespace {

using namespace anagura;

struct GreatHall {
    Size size{21, 7};

    static constexpr const char* name = "great_hall";

    Result operator()(Dungeon& dungeon, Rng& rng) const {
        const Point middle = dungeon.interior().centre();
        const int x = middle.x - size.width / 2 + rng.in({-3, 3});
        if (dungeon.add_room({x, middle.y - size.height / 2, size.width, size.height})) return {};
        return Result::failure(Error::unlucky, "size", "{}x{} found no place", size.width,
                               size.height);
    }
};

}  // namespace

int main() {
    RoomScatter cells;
    cells.overlap = false;

    Dungeon dungeon;
    const Result result = generate(dungeon, {80, 25}, Rng(3), GreatHall{}, cells, RoadCarver{});
    if (!result) {
        std::cerr << result.message() << '\n';
        return 1;
    }
    std::cout << to_ascii(dungeon);
}
