#pragma once

#include <cstdint>
#include <vector>

/// Any bytes in the envelope of a saved floor, written from the manual's description of it.
inline std::vector<std::uint8_t> sealed(const std::vector<std::uint8_t>& body,
                                        std::uint8_t version = 1) {
    std::vector<std::uint8_t> bytes{'A', 'N', 'G', 'F', version};
    const auto add = [&](std::uint32_t number) {
        for (int shift = 0; shift < 32; shift += 8)
            bytes.push_back(static_cast<std::uint8_t>(number >> shift));
    };
    add(static_cast<std::uint32_t>(body.size() + 13));
    for (const std::uint8_t byte : body) bytes.push_back(byte);
    std::uint32_t crc = 0xFFFFFFFF;
    for (const std::uint8_t byte : bytes) {
        crc ^= byte;
        for (int bit = 0; bit < 8; ++bit) crc = (crc & 1) != 0 ? (crc >> 1) ^ 0xEDB88320 : crc >> 1;
    }
    add(~crc);
    return bytes;
}
