#include "png.hpp"

#include <stb_image_write.h>

#include <new>

namespace tool {

std::string to_png(const Picture& picture) {
    static_assert(sizeof(Rgb) == 3);
    stbi_write_force_png_filter = 2;  // Rows mostly repeat the one above: no need to try others.
    std::string bytes;
    const auto append = [](void* text, void* data, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data),
                                                static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &bytes, picture.width(), picture.height(), 3, picture.data(),
                               0) == 0) {
        throw std::bad_alloc();
    }
    return bytes;
}

}  // namespace tool
