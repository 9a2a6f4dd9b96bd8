#include <filesystem>
#include <fstream>
#include <sstream>

#include "fuzz/targets.hpp"
#include "support/catch.hpp"

TEST_CASE("each parser takes its fuzzing corpus, whole and cut short") {
    const auto corpus = std::filesystem::path(__FILE__).parent_path() / "../fuzz/corpus";
    for (const auto& [name, target] : fuzz::targets) {
        int files = 0;
        for (const auto& entry : std::filesystem::directory_iterator(corpus / name)) {
            INFO(entry.path().string());
            std::ostringstream content;
            content << std::ifstream(entry.path(), std::ios::binary).rdbuf();
            for (std::string input = content.str(); !input.empty();
                 input.resize(input.size() * 7 / 8)) {
                target(input);
            }
            ++files;
        }
        CHECK(files > 0);
    }
}
