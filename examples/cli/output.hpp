#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace tool {

/// Whoever read the output has gone, which needs no message.
struct ClosedPipe {};

bool is_terminal(std::FILE* stream);

/// A file that appears whole at `finish`, or not at all. Standard output, a pipe or a device is
/// written directly. Only one file may be unfinished at a time.
class Output {
public:
    explicit Output(const std::optional<std::string>& path);
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    ~Output();

    void write(std::string_view bytes);
    void finish();

private:
    void open_draft(const std::string& path);
    void check(bool done) const;

    std::string culprit_;
    std::filesystem::path target_;
    std::string draft_;  ///< Beside the target, which it replaces in one step.
    std::FILE* stream_ = nullptr;
};

void write_whole(const std::optional<std::string>& path, std::string_view bytes);

}  // namespace tool
