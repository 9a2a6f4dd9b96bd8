#pragma once

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "system.hpp"

namespace tool {

/// Whoever read the output has gone, which needs no message.
struct ClosedPipe {};

/// From this call on, an interrupted tool leaves no unfinished file.
void handle_signals();

/// A file that appears whole at `finish`, or not at all. Standard output, a pipe or a device is
/// written directly.
class Output {
public:
    /// An unfinished file, in a list that a signal handler can walk.
    struct Draft {
        const PathLetter* path = nullptr;
        const Draft* older = nullptr;
    };

    explicit Output(const std::optional<std::string>& path);
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    ~Output();

    [[nodiscard]] bool is_file() const { return draft_.path != nullptr; }
    void write(std::string_view bytes);
    void flush();
    void finish();

private:
    void open_draft(const std::string& path);
    void check(bool done) const;

    std::string culprit_;
    std::filesystem::path target_;
    std::filesystem::path draft_path_;  ///< Beside the target, which it replaces in one step.
    Draft draft_;
    std::FILE* stream_ = nullptr;
};

void write_whole(const std::optional<std::string>& path, std::string_view bytes);

}  // namespace tool
