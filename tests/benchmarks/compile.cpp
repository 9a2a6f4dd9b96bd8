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
            race({running(compile + " -DANAGURA_COMPILED '" README_SNIPPET "'"),
                  running(compile + " '" README_SNIPPET "'"),
                  running(compile + " -include vector -include string -include random" +
                          " -x c++ /dev/null")});
        const std::string base = "`<vector>`, `<string>`, `<random>`";
        report_cost("The README's snippet, compiled mode, `" + level + "`", times[0], base,
                    times[2], 2);
        report_cost("The README's snippet, header-only, `" + level + "`", times[1], base, times[2],
                    20);
    }
}

const Table table("Compile time", print_rows);

}  // namespace
}  // namespace bench
