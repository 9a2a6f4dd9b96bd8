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

/// The newest unfinished file, where a signal handler finds it.
std::atomic<const Output::Draft*> newest_draft{nullptr};

void drop_drafts_and_end(int signal) {
    for (const Output::Draft* draft = newest_draft; draft != nullptr; draft = draft->older) {
        unlink(draft->path);
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

}  // namespace

void handle_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // One that is ignored, as under nohup, stays so.
        if (std::signal(signal, drop_drafts_and_end) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
    std::signal(SIGXFSZ, SIG_IGN);  // A file size limit then fails the write, as a full disk does.
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

Output::Output(const std::optional<std::string>& path)
    : culprit_(path ? "--output " + *path : "standard output") {
    std::error_code unreadable;
    if (!path || *path == "/dev/stdout") {
        stream_ = stdout;
    } else if (fs::exists(*path, unreadable) && !fs::is_regular_file(*path)) {
        stream_ = std::fopen(path->c_str(), "wb");
        check(stream_ != nullptr);
    } else {
        if (unreadable) throw Failure(culprit_, unreadable.message());
        open_draft(*path);
    }
}

void Output::open_draft(const std::string& path) {
    target_ = path;
    while (fs::is_symlink(target_)) target_ = target_.parent_path() / fs::read_symlink(target_);
    check(!fs::exists(target_) || access(target_.c_str(), W_OK) == 0);
    draft_path_ = target_.parent_path() / (".anagura-" + std::to_string(std::random_device()()));
    draft_ = {draft_path_.c_str(), newest_draft};
    newest_draft = &draft_;
    stream_ = std::fopen(draft_.path, "wbx");
    if (stream_ == nullptr) newest_draft = draft_.older;
    check(stream_ != nullptr);
}

Output::~Output() {
    if (stream_ != nullptr && stream_ != stdout) std::fclose(stream_);
    if (!is_file()) return;
    unlink(draft_.path);
    newest_draft = draft_.older;
}

void Output::write(std::string_view bytes) {
    check(std::fwrite(bytes.data(), 1, bytes.size(), stream_) == bytes.size());
}

void Output::flush() { check(std::fflush(stream_) == 0); }

void Output::finish() {
    flush();
    if (!is_file()) return;
    if (fs::exists(target_)) {
        check(fsync(fileno(stream_)) == 0);  // The old file goes only once the new is on the disk.
        std::error_code has_no_modes;
        fs::permissions(draft_path_, fs::status(target_).permissions(), has_no_modes);
    }
    check(std::fclose(std::exchange(stream_, nullptr)) == 0);
    check(std::rename(draft_.path, target_.c_str()) == 0);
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
