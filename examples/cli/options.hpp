#pragma once

#include <optional>
#include <string>
#include <vector>

namespace tool {

enum class Format { ascii, json, png, tmj, tmx, save };

inline constexpr int max_batch = 1'000'000'000;

struct Options {
    std::optional<std::string> size;
    std::optional<std::string> steps;
    std::vector<std::string> settings;       ///< Each is NAME=VALUE.
    std::vector<std::string> setting_files;  ///< Each is NAME=FILE.
    std::optional<std::string> seed;
    std::optional<std::string> table;
    std::optional<int> floor;
    std::optional<std::string> from;
    std::optional<std::string> load;
    bool check = false;
    std::optional<int> count;
    Format format = Format::ascii;
    std::optional<std::string> output;  ///< Standard output if there is none.
    std::optional<int> scale;
    std::optional<std::string> answer;  ///< Text that was asked for in place of a map.
};

Options read_options(const std::vector<std::string>& arguments);

}  // namespace tool
