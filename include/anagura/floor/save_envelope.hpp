#pragma once

// What every version of a saved floor starts and ends with. Numbers are little-endian.
//
//     "ANGF"   version (1 byte)   length of the whole (4)   ...   CRC-32 of all before it (4)

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <vector>

#include "../core/math.hpp"
#include "../core/result.hpp"

namespace anagura::detail::envelope {

inline constexpr std::array<std::uint8_t, 4> magic{'A', 'N', 'G', 'F'};
inline constexpr std::uint8_t version = 1;
inline constexpr std::size_t version_at = 4;
inline constexpr std::size_t length_at = 5;
inline constexpr std::size_t head_size = 9;
inline constexpr std::size_t tail_size = 4;

inline std::uint32_t crc32(const std::uint8_t* bytes, std::size_t count) {
    static const std::array<std::uint32_t, 256> table = [] {
        std::array<std::uint32_t, 256> entries{};
        for (std::uint32_t byte = 0; byte < 256; ++byte) {
            std::uint32_t& entry = entries[byte] = byte;
            for (int bit = 0; bit < 8; ++bit) entry = (entry >> 1) ^ ((entry & 1) * 0xEDB88320);
        }
        return entries;
    }();
    std::uint32_t crc = 0xFFFFFFFF;
    for (std::size_t i = 0; i < count; ++i) crc = (crc >> 8) ^ table[(crc ^ bytes[i]) & 0xFF];
    return ~crc;
}

inline void put(std::uint8_t* bytes, std::uint32_t number) {
    for (int i = 0; i < 4; ++i) bytes[i] = static_cast<std::uint8_t>(number >> (8 * i));
}

inline std::uint32_t get(const std::uint8_t* bytes) {
    std::uint32_t number = 0;
    for (int i = 0; i < 4; ++i) number |= std::uint32_t{bytes[i]} << (8 * i);
    return number;
}

/// Fills in the head, which `bytes` has space for, and adds the tail.
inline void seal(std::vector<std::uint8_t>& bytes) {
    const std::size_t covered = bytes.size();
    bytes.resize(covered + tail_size);
    std::memcpy(bytes.data(), magic.data(), magic.size());
    bytes[version_at] = version;
    put(&bytes[length_at], static_cast<std::uint32_t>(bytes.size()));
    put(&bytes[covered], crc32(bytes.data(), covered));
}

template <class Text, class... Numbers>
Result refuse(const Text& pattern, Numbers... numbers) {
    return Result::failure(Error::bad_save, "bytes", pattern, numbers...).in_step("load");
}

inline Result inspect(const std::uint8_t* bytes, std::size_t count) {
    if (bytes == nullptr || count == 0) return refuse("there are none");
    if (std::memcmp(bytes, magic.data(), lesser(count, magic.size())) != 0)
        return refuse("it is not a saved floor");
    if (count < head_size + tail_size) return refuse("it is cut short, at {} bytes", count);
    const std::size_t length = get(bytes + length_at);
    if (count < length) return refuse("it is cut short, at {} of {} bytes", count, length);
    if (count > length) return refuse("it has {} bytes, and the floor ends at {}", count, length);
    if (get(bytes + count - tail_size) != crc32(bytes, count - tail_size))
        return refuse("it is damaged: its checksum is wrong");
    if (bytes[version_at] == version) return {};
    return refuse("it has format {}, from a newer release; this one reads format {}",
                  bytes[version_at], version);
}

}  // namespace anagura::detail::envelope
