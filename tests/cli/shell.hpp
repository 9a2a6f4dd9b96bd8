#pragma once

#include <string>
#include <vector>

#include "support/catch.hpp"

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

struct Image {
    int width = 0;
    int height = 0;
    std::vector<unsigned> pixels;  ///< RGBA.

    [[nodiscard]] unsigned at(int x, int y) const;
    [[nodiscard]] Image part(int left, int top, int part_width, int part_height) const;
};

/// Runs commands in a folder of its own, with the built `anagura` on the path and the project's
/// root in $SOURCE.
class Shell {
public:
    Shell();
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    ~Shell();

    Outcome run(const std::string& command) const;
    /// The output of a command that must succeed.
    std::string out(const std::string& command) const;
    /// The message of a command that must fail with one line and no output.
    std::string refusal(const std::string& command) const;

    void write(const std::string& name, const std::string& bytes) const;
    [[nodiscard]] std::string read(const std::string& name) const;
    [[nodiscard]] Image image(const std::string& name) const;
    [[nodiscard]] std::string files() const { return out("LC_ALL=C ls -A"); }

private:
    std::string root_;
};

/// `text` if it lacks `part`, so that a failed comparison shows both.
std::string found(const std::string& text, const std::string& part);

#define CHECK_HOLDS(text, part) CHECK(found(text, part) == (part))

std::string replaced(std::string text, const std::string& from, const std::string& to);
