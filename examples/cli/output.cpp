#include "output.hpp"

#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <random>
#include <utility>

#include "failure.hpp"

namespace tool {
namespace {

namespace fs = std::filesystem;

std::atomic<const char*> unfinished{nullptr};

void drop_draft_and_end(int signal) {
    if (const char* draft = unfinished) unlink(draft);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void guard_against_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // One that is ignored, as under nohup, stays so.
        if (std::signal(signal, drop_draft_and_end) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
    std::signal(SIGXFSZ, SIG_IGN);  // A file size limit then fails the write, as a full disk does.
}

}  // namespace

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

Output::Output(const std::optional<std::string>& path)
    : culprit_(path ? "--output " + *path : "standard output") {
    std::error_code unreadable;  // Opening the file names the cause.
    if (!path) {
        stream_ = stdout;
    } else if (fs::exists(*path, unreadable) && !fs::is_regular_file(*path)) {
        stream_ = std::fopen(path->c_str(), "wb");
    } else {
        check(!unreadable);
        open_draft(*path);
    }
    check(stream_ != nullptr);
}

void Output::open_draft(const std::string& path) {
    target_ = path;
    while (fs::is_symlink(target_)) target_ = target_.parent_path() / fs::read_symlink(target_);
    check(!fs::exists(target_) || access(target_.c_str(), W_OK) == 0);
    draft_ = target_.parent_path() / (".anagura-" + std::to_string(std::random_device()()));
    guard_against_signals();
    unfinished = draft_.c_str();
    stream_ = std::fopen(draft_.c_str(), "wbx");
    if (stream_ == nullptr) unfinished = nullptr;
}

Output::~Output() {
    if (stream_ != nullptr && stream_ != stdout) std::fclose(stream_);
    if (draft_.empty()) return;
    unlink(draft_.c_str());
    unfinished = nullptr;
}

void Output::write(std::string_view bytes) {
    check(std::fwrite(bytes.data(), 1, bytes.size(), stream_) == bytes.size());
}

void Output::finish() {
    check(std::fflush(stream_) == 0);
    if (draft_.empty()) return;
    if (fs::exists(target_)) {
        check(fsync(fileno(stream_)) == 0);  // The old file goes only once the new is on the disk.
        std::error_code has_no_modes;
        fs::permissions(draft_, fs::status(target_).permissions(), has_no_modes);
    }
    check(std::fclose(std::exchange(stream_, nullptr)) == 0);
    check(std::rename(draft_.c_str(), target_.c_str()) == 0);
    unfinished = nullptr;
    draft_.clear();
}

void Output::check(bool done) const {
    if (done) return;
    if (errno == EPIPE) throw ClosedPipe();
    throw Failure(culprit_, std::strerror(errno));
}

void write_whole(const std::optional<std::string>& path, std::string_view bytes) {
    Output output(path);
    output.write(bytes);
    output.finish();
}

}  // namespace tool
