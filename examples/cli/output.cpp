#include "output.hpp"

#include <atomic>
#include <cerrno>
#include <cstring>
#include <random>
#include <utility>

#include "failure.hpp"

namespace tool {
namespace {

namespace fs = std::filesystem;

/// The newest unfinished file, where a signal handler finds it.
std::atomic<const Output::Draft*> newest_draft{nullptr};

void drop_drafts() {
    for (const Output::Draft* draft = newest_draft; draft != nullptr; draft = draft->older) {
        remove_file(draft->path);
    }
}

}  // namespace

void handle_signals() { on_interruption(drop_drafts); }

Output::Output(const std::optional<std::string>& path)
    : culprit_(path ? "--output " + *path : "standard output") {
    if (!path || *path == "/dev/stdout") {
        stream_ = stdout;
    } else if (is_special_file(path_of(*path))) {
        stream_ = open_to_write(path_of(*path));
        check(stream_ != nullptr);
    } else {
        open_draft(*path);
    }
}

void Output::open_draft(const std::string& path) {
    target_ = path_of(path);
    std::error_code unreadable;
    const bool exists = fs::exists(target_, unreadable);
    if (unreadable) throw Failure(culprit_, unreadable.message());
    while (fs::is_symlink(target_)) target_ = target_.parent_path() / fs::read_symlink(target_);
    check(!exists || may_write(target_));
    draft_path_ = target_.parent_path() / (".anagura-" + std::to_string(std::random_device()()));
    draft_ = {draft_path_.c_str(), newest_draft};
    newest_draft = &draft_;
    stream_ = create_file(draft_path_);
    if (stream_ == nullptr) newest_draft = draft_.older;
    check(stream_ != nullptr);
}

Output::~Output() {
    if (stream_ != nullptr && stream_ != stdout) std::fclose(stream_);
    if (!is_file()) return;
    remove_file(draft_.path);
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
        check(sync_file(stream_));  // The old file goes only once the new is on the disk.
        std::error_code has_no_modes;
        fs::permissions(draft_path_, fs::status(target_).permissions(), has_no_modes);
    }
    check(std::fclose(std::exchange(stream_, nullptr)) == 0);
    check(move_file(draft_path_, target_));
}

void Output::check(bool done) const {
    if (done) return;
    if (reader_has_gone()) throw ClosedPipe();
    throw Failure(culprit_, std::strerror(errno));
}

void write_whole(const std::optional<std::string>& path, std::string_view bytes) {
    Output output(path);
    output.write(bytes);
    output.finish();
}

}  // namespace tool
