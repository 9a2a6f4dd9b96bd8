#include "shell.hpp"

#include <stb_image.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <sstream>

unsigned Image::at(int x, int y) const {
    const int index = y * width + x;
    return pixels.at(static_cast<std::size_t>(index));
}

Image Image::part(int left, int top, int part_width, int part_height) const {
    Image cut{part_width, part_height, {}};
    for (int y = top; y < top + part_height; ++y) {
        for (int x = left; x < left + part_width; ++x) cut.pixels.push_back(at(x, y));
    }
    return cut;
}

Shell::Shell() : root_(std::filesystem::temp_directory_path() / "anagura-test-XXXXXX") {
    REQUIRE(mkdtemp(root_.data()) != nullptr);
    std::filesystem::create_directory(root_ + "/work");
}

Shell::~Shell() { std::filesystem::remove_all(root_); }

Outcome Shell::run(const std::string& command) const {
    write("../command", "unset NO_COLOR\n" + command + "\n");
    const std::string line = "cd '" + root_ +
                             "/work' && PATH='" TOOL_DIR "':\"$PATH\" SOURCE='" SOURCE_DIR
                             "' sh ../command </dev/null >../out 2>../err";
    const int status = std::system(line.c_str());
    return {WEXITSTATUS(status), read("../out"), read("../err")};
}

std::string Shell::out(const std::string& command) const {
    const Outcome outcome = run(command);
    INFO(command << '\n' << outcome.err);
    REQUIRE(outcome.status == 0);
    return outcome.out;
}

std::string Shell::refusal(const std::string& command) const {
    const Outcome outcome = run(command);
    INFO(command << '\n' << outcome.err);
    CHECK(outcome.status == 1);
    CHECK(outcome.out.empty());
    CHECK(outcome.err.rfind("anagura: ", 0) == 0);
    CHECK(outcome.err.find('\n') + 1 == outcome.err.size());
    return outcome.err;
}

void Shell::write(const std::string& name, const std::string& bytes) const {
    std::ofstream(root_ + "/work/" + name, std::ios::binary) << bytes;
}

std::string Shell::read(const std::string& name) const {
    const std::ifstream file(root_ + "/work/" + name, std::ios::binary);
    if (!file) FAIL("no file " << name);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

Image Shell::image(const std::string& name) const {
    Image image;
    const std::string path = root_ + "/work/" + name;
    stbi_uc* bytes = stbi_load(path.c_str(), &image.width, &image.height, nullptr, 4);
    REQUIRE(bytes != nullptr);
    image.pixels.resize(static_cast<std::size_t>(image.width) *
                        static_cast<std::size_t>(image.height));
    std::memcpy(image.pixels.data(), bytes, image.pixels.size() * 4);
    stbi_image_free(bytes);
    return image;
}

std::string found(const std::string& text, const std::string& part) {
    return text.find(part) == std::string::npos ? text : part;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    REQUIRE(text.find(from) != std::string::npos);
    for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
        text.replace(at, from.size(), to);
    }
    return text;
}
