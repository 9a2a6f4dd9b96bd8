#include <anagura/anagura.hpp>
#include <cstdio>

int main() {
    using namespace anagura;
    Dungeon dungeon;
    if (!generate(dungeon, Size{40, 20}, Rng(1), RoomScatter{}, RoadCarver{})) return 1;
    std::fputs(to_ascii(dungeon).c_str(), stdout);
}
