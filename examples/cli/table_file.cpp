#include "table_file.hpp"

#include "csv_table.hpp"
#include "input.hpp"
#include "kinds.hpp"

namespace tool {

using namespace anagura;

FloorTable read_table(const std::string& path) {
    constexpr std::size_t max_mebibytes = 8;
    FloorTable table;
    require(csv::load_table(table, read_file("--table", path, max_mebibytes), step_kinds()), path);
    return table;
}

const FloorTable::Row& row_of(const FloorTable& table, int floor) {
    if (const FloorTable::Row* row = table.find(floor)) return *row;
    Dungeon unused;
    throw Failure("--floor", table.generate(unused, floor, 0).reason());
}

}  // namespace tool
