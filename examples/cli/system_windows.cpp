#ifdef _WIN32  // Checkers read every file, on any system.

// clang-format off: shellapi.h needs windows.h first.
#include <windows.h>
#include <shellapi.h>
// clang-format on
#include <fcntl.h>
#include <io.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string_view>

#include "failure.hpp"
#include "system.hpp"

namespace tool {
namespace {

namespace fs = std::filesystem;

void (*last_task)() = nullptr;
UINT console_code_page = 0;

HANDLE handle_of(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

/// The console outlives the tool.
void restore_console() {
    std::fflush(stdout);
    if (console_code_page != 0) SetConsoleOutputCP(console_code_page);
}

BOOL WINAPI clean_up_and_end(DWORD /*event*/) {
    last_task();
    if (console_code_page != 0) SetConsoleOutputCP(console_code_page);
    return FALSE;
}

void set_errno_from_windows() {
    switch (GetLastError()) {
        case ERROR_FILE_NOT_FOUND:
        case ERROR_PATH_NOT_FOUND:
            errno = ENOENT;
            break;
        case ERROR_DISK_FULL:
            errno = ENOSPC;
            break;
        case ERROR_INVALID_NAME:
            errno = EINVAL;
            break;
        default:
            errno = EACCES;
    }
}

std::string in_utf8(const wchar_t* wide) {
    const auto convert = [&](char* bytes, int size) {
        return WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, -1, bytes, size, nullptr,
                                   nullptr);
    };
    const int size = convert(nullptr, 0);
    if (size == 0) throw Failure("an argument", "it is not valid Unicode");
    std::string text(static_cast<std::size_t>(size), '\0');
    convert(text.data(), size);
    text.pop_back();
    return text;
}

}  // namespace

// Those of `main` are in the system's code page, which loses letters.
std::vector<std::string> arguments(int /*argc*/, char** /*argv*/) {
    int count = 0;
    const std::unique_ptr<wchar_t*, void (*)(wchar_t**)> wide(
        CommandLineToArgvW(GetCommandLineW(), &count), [](wchar_t** list) { LocalFree(list); });
    if (!wide) throw std::bad_alloc();
    std::vector<std::string> all;
    for (int index = 1; index < count; ++index) all.push_back(in_utf8(wide.get()[index]));
    return all;
}

void prepare_streams() {
    for (std::FILE* stream : {stdout, stderr}) {
        DWORD mode = 0;
        if (GetConsoleMode(handle_of(stream), &mode) != 0) {
            SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
            console_code_page = GetConsoleOutputCP();
        } else {
            _setmode(_fileno(stream), _O_BINARY);
        }
    }
    if (console_code_page != 0) SetConsoleOutputCP(CP_UTF8);
    std::atexit(restore_console);
}

void on_interruption(void (*clean_up)()) {
    last_task = clean_up;
    SetConsoleCtrlHandler(clean_up_and_end, TRUE);
}

// `_isatty` would also take NUL for one.
bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

bool reader_has_gone() {
    const DWORD error = GetLastError();
    return errno == EPIPE || error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE ||
           error == ERROR_PIPE_NOT_CONNECTED;
}

fs::path path_of(const std::string& text) {
    std::wstring wide(text.size(), L'\0');
    const auto size = static_cast<int>(text.size());
    wide.resize(static_cast<std::size_t>(
        MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
    return wide;
}

bool is_special_file(const fs::path& path) {
    // NUL, CON and pipes all have a full name that starts so.
    constexpr std::wstring_view devices = LR"(\\.\)";
    std::array<wchar_t, MAX_PATH> full{};
    GetFullPathNameW(path.c_str(), MAX_PATH, full.data(), nullptr);
    std::error_code unreadable;
    return std::wstring_view(full.data(), devices.size()) == devices ||
           fs::is_directory(path, unreadable);
}

bool may_write(const fs::path& path) {
    constexpr int write_access = 2;
    return _waccess(path.c_str(), write_access) == 0;
}

std::FILE* open_to_read(const fs::path& path) { return _wfopen(path.c_str(), L"rb"); }
std::FILE* open_to_write(const fs::path& path) { return _wfopen(path.c_str(), L"wb"); }

std::FILE* create_file(const fs::path& path) {
    const HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_DELETE, nullptr,
                                    CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file != INVALID_HANDLE_VALUE)
        return _fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_BINARY), "wb");
    set_errno_from_windows();
    return nullptr;
}

bool sync_file(std::FILE* file) { return _commit(_fileno(file)) == 0; }

bool move_file(const fs::path& from, const fs::path& to) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != 0) return true;
    set_errno_from_windows();
    return false;
}

void remove_file(const PathLetter* path) { DeleteFileW(path); }

}  // namespace tool

#endif
