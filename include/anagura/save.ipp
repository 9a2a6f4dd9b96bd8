#pragma once

#include <utility>

#include "core/linkage.hpp"
#include "floor/save_envelope.hpp"
#include "floor/save_format.hpp"

namespace anagura {

ANAGURA_DETAIL_BODY std::vector<std::uint8_t> save(const Floor& floor) {
    std::vector<std::uint8_t> bytes(detail::envelope::head_size);
    bytes.reserve(detail::to_size(floor.size().area() / 3) + 256);
    detail::BitWriter writer(bytes);
    detail::save_format::write_floor(writer, floor);
    writer.align();
    detail::envelope::seal(bytes);
    return bytes;
}

ANAGURA_DETAIL_BODY Result load(Floor& floor, const std::uint8_t* bytes, std::size_t count) {
    namespace envelope = detail::envelope;
    if (Result result = envelope::inspect(bytes, count); !result) return result;
    detail::BitReader reader(bytes + envelope::head_size,
                             count - envelope::head_size - envelope::tail_size);
    Floor loaded;
    detail::save_format::read_floor(reader, loaded);
    if (!reader.is_sound() || reader.bits_left() >= 8)
        return envelope::refuse("it is damaged: its parts do not make a floor");
    floor = std::move(loaded);
    return {};
}

}  // namespace anagura
