// Runs the snippets of docs/gallery.md: gallery draw|check FOLDER

#include <stb_image.h>

#include <algorithm>
#include <anagura/anagura.hpp>
#include <cstring>
#include <fstream>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>

#include "export/png.hpp"

namespace {

using namespace anagura;

/// A snippet leaves its map in `dungeon`, or in a `world` of its own.
template <class Show>
void run_snippets(const Show& show) {
    Dungeon dungeon;
    const Grid<Tile> world;
#include "snippets.inc"
}

tool::Picture picture_of(Dungeon& dungeon, const Grid<Tile>& world) {
    if (!world.empty()) {
        dungeon.reset(world.size());
        std::copy(world.begin(), world.end(), dungeon.edit_tiles().data());
    }
    constexpr int scale = 8;
    tool::Picture picture({dungeon.size().width * scale, dungeon.size().height * scale});
    tool::draw_map(dungeon, scale, picture.view());
    return picture;
}

/// Compares pixels, since the bytes depend on the version of the PNG writer.
bool file_shows(const std::string& path, const tool::Picture& picture) {
    Size size;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load(path.c_str(), &size.width, &size.height, nullptr, 3), stbi_image_free);
    return pixels != nullptr && size == picture.size() &&
           std::memcmp(pixels.get(), picture.data(), static_cast<std::size_t>(size.area()) * 3) ==
               0;
}

}  // namespace

int main(int argc, char** argv) try {
    const std::string mode = argc == 3 ? argv[1] : "";
    if (mode != "draw" && mode != "check") throw std::runtime_error("usage: draw|check FOLDER");
    int pictures = 0;
    run_snippets([&](const std::string& name, const Result& result, Dungeon& dungeon,
                     const Grid<Tile>& world) {
        if (!result) throw std::runtime_error(name + ": " + result.message());
        ++pictures;
        const std::string path = std::string(argv[2]) + "/" + name + ".png";
        const tool::Picture picture = picture_of(dungeon, world);
        if (file_shows(path, picture)) return;
        if (mode == "check") throw std::runtime_error(path + " is stale; run scripts/pictures");
        std::ofstream file(path, std::ios::binary);
        if (!(file << tool::to_png(picture)).flush())
            throw std::runtime_error("cannot write " + path);
        std::cout << "drew " << path << '\n';
    });
    if (pictures == 0) throw std::runtime_error("the page holds no snippet with a picture");
    return 0;
} catch (const std::exception& error) {
    std::cerr << "gallery: " << error.what() << '\n';
    return 1;
}
