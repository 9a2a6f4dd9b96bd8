#pragma once

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>
#include <string>

#include "failure.hpp"

namespace tool {

/// A whole file or pipe, of at most `mebibytes`.
inline std::string read_file(const std::string& flag, const std::string& path,
                             std::size_t mebibytes) {
    const std::string culprit = flag + " " + path;
    const auto hold_to_limit = [&](std::uintmax_t bytes) {
        if (bytes <= mebibytes << 20) return;
        throw Failure(culprit, "larger than the limit of " + std::to_string(mebibytes) + " MiB");
    };
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"),
                                                               std::fclose);
    if (!file) throw Failure(culprit, std::strerror(errno));
    if (std::filesystem::is_regular_file(path)) hold_to_limit(std::filesystem::file_size(path));
    std::string bytes;
    std::array<char, 65536> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        hold_to_limit(bytes.size() + count);
        bytes.append(block.data(), count);
    }
    if (std::ferror(file.get()) != 0) throw Failure(culprit, std::strerror(errno));
    return bytes;
}

}  // namespace tool
