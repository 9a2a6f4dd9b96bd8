// Floors from a designer's table. The cells may come from any reader of CSV or of master data.

#include <anagura/ascii.hpp>
#include <anagura/floor_table.hpp>
#include <iostream>

int main() {
    const anagura::TableCells cells{
        {"floor", "size", "steps", "scatter.count", "spawns.count", "note"},
        {"1", "40x14", "scatter roads doors stairs", "3..4", "", "Gatehouse"},
        {"2..3", "60x18", "scatter roads doors stairs spawns", "", "5..7", "Cellars"},
    };
    constexpr std::uint64_t run_seed = 2027;

    anagura::FloorTable table;
    anagura::Dungeon dungeon;
    anagura::Result result = table.load(cells);
    for (int floor = 1; result && table.find(floor) != nullptr; ++floor) {
        result = table.generate(dungeon, floor, run_seed);
        std::cout << floor << ": " << table.find(floor)->note << '\n' << to_ascii(dungeon);
    }
    if (!result) std::cerr << result.message() << '\n';
    return result ? 0 : 1;
}
