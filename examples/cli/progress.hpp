#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <string>

#include "output.hpp"

namespace tool {

/// A count of maps on standard error, if that is a terminal. It erases itself at the end.
class Progress {
public:
    /// Maps that scroll by on the terminal need no count.
    Progress(std::int64_t total, bool maps_on_terminal)
        : total_(total), shown_(total > 1 && !maps_on_terminal && is_terminal(stderr)) {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() {
        if (shown_) std::fputs("\r\033[K", stderr);
    }

    void advance() {
        ++done_;
        if (!shown_ || Clock::now() < next_) return;
        next_ = Clock::now() + std::chrono::milliseconds(100);
        const std::string line = std::to_string(done_) + " of " + std::to_string(total_) + " maps";
        std::fprintf(stderr, "\r%s", line.c_str());
    }

private:
    using Clock = std::chrono::steady_clock;

    std::int64_t total_;
    std::int64_t done_ = 0;
    bool shown_;
    Clock::time_point next_;
};

}  // namespace tool
