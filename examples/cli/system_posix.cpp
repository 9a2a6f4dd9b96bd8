#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>

#include "system.hpp"

namespace tool {
namespace {

namespace fs = std::filesystem;

std::atomic<void (*)()> last_task{nullptr};

void clean_up_and_end(int signal) {
    last_task.load()();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

}  // namespace

std::vector<std::string> arguments(int argc, char** argv) {
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

void prepare_streams() {
    std::signal(SIGXFSZ, SIG_IGN);  // A file size limit then fails the write, as a full disk does.
}

void on_interruption(void (*clean_up)()) {
    last_task = clean_up;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // One that is ignored, as under nohup, stays so.
        if (std::signal(signal, clean_up_and_end) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

bool reader_has_gone() { return errno == EPIPE; }

fs::path path_of(const std::string& text) { return text; }

bool is_special_file(const fs::path& path) {
    std::error_code unreadable;
    return fs::exists(path, unreadable) && !fs::is_regular_file(path);
}

bool may_write(const fs::path& path) { return access(path.c_str(), W_OK) == 0; }

std::FILE* open_to_read(const fs::path& path) { return std::fopen(path.c_str(), "rb"); }
std::FILE* open_to_write(const fs::path& path) { return std::fopen(path.c_str(), "wb"); }
std::FILE* create_file(const fs::path& path) { return std::fopen(path.c_str(), "wbx"); }

bool sync_file(std::FILE* file) { return fsync(fileno(file)) == 0; }

bool move_file(const fs::path& from, const fs::path& to) {
    return std::rename(from.c_str(), to.c_str()) == 0;
}

void remove_file(const PathLetter* path) { unlink(path); }

}  // namespace tool
