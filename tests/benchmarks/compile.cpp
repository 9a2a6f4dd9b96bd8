#include <cstdlib>

#include "race.hpp"

namespace bench {
namespace {

Job running(const std::string& command) {
    return [command] {
        if (std::system(command.c_str()) != 0) throw std::runtime_error("failed: " + command);
    };
}

void print_rows() {
    for (const std::string level : {"-O0", "-O2"}) {
        const std::string compile = COMPILE_COMMAND " -c -o /dev/null " + level;
        const auto times =
            race({running(compile + " '" README_SNIPPET "'"),
                  running(compile + " -include vector -include string -include random" +
                          " -x c++ /dev/null")});
        report_cost("The README's snippet, `" + level + "`", times[0],
                    "`<vector>`, `<string>`, `<random>`", times[1], 3);
    }
}

const Table table("Compile time", print_rows);

}  // namespace
}  // namespace bench
