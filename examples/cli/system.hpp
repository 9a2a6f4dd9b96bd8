#pragma once

// All that differs between POSIX and Windows. Text is UTF-8, and a failure sets errno.

#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

namespace tool {

using PathLetter = std::filesystem::path::value_type;

/// Without the program's name.
std::vector<std::string> arguments(int argc, char** argv);

/// Standard output then takes bytes as they are, and a terminal shows UTF-8 and colours.
void prepare_streams();

/// `clean_up` may run in a signal handler or on another thread, and the tool then ends.
void on_interruption(void (*clean_up)());

bool is_terminal(std::FILE* stream);

/// Whether the write that just failed did so because its reader has gone.
bool reader_has_gone();

std::filesystem::path path_of(const std::string& text);

/// Whether something is there that is no file to replace, such as a pipe or a device.
bool is_special_file(const std::filesystem::path& path);

bool may_write(const std::filesystem::path& path);

std::FILE* open_to_read(const std::filesystem::path& path);
std::FILE* open_to_write(const std::filesystem::path& path);
/// Fails if the file exists.
std::FILE* create_file(const std::filesystem::path& path);

/// Returns once the file's bytes are on the disk.
bool sync_file(std::FILE* file);

/// In one step, over any file that is there.
bool move_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Safe in a signal handler, and on a file of `create_file` that is still open.
void remove_file(const PathLetter* path);

}  // namespace tool
