#pragma once

#include <QByteArray>
#include <QtEndian>

#include <bit>
#include <cstdint>
#include <string_view>

namespace hw {

/// Appends little-endian values.
class ByteWriter {
public:
    template <class Integer>
    void put(Integer value) {
        const Integer little = qToLittleEndian(value);
        bytes.append(reinterpret_cast<const char*>(&little), sizeof little);
    }
    void putDouble(double value) { put(std::bit_cast<std::uint64_t>(value)); }
    /// Seven bits a byte, the lowest first; the top bit says that more follow.
    void putVarint(std::uint32_t value) {
        for (; value >= 0x80; value >>= 7)
            bytes.append(static_cast<char>(value | 0x80));
        bytes.append(static_cast<char>(value));
    }
    /// Led by its length in 32 bits.
    void putSized(QByteArrayView data) {
        put(static_cast<std::uint32_t>(data.size()));
        bytes.append(data);
    }

    QByteArray bytes;
};

/// Takes little-endian values from bytes that it does not own. Reading past their end throws FileError.
class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes) : rest_(bytes) {}

    bool atEnd() const { return rest_.empty(); }
    QByteArrayView rest() const { return rest_; }

    QByteArrayView take(std::uint64_t count) {
        if (count > static_cast<std::uint64_t>(rest_.size()))
            failPastEnd();
        const QByteArrayView taken = rest_.first(static_cast<qsizetype>(count));
        rest_ = rest_.sliced(taken.size());
        return taken;
    }
    template <class Integer>
    Integer get() {
        return qFromLittleEndian<Integer>(take(sizeof(Integer)).data());
    }
    double getDouble() { return std::bit_cast<double>(get<std::uint64_t>()); }
    std::uint32_t getVarint() {
        std::uint32_t value = 0;
        for (int shift = 0; shift < 32; shift += 7) {
            const auto byte = get<std::uint8_t>();
            value |= static_cast<std::uint32_t>(byte & 0x7F) << shift;
            if (byte < 0x80)
                return value;
        }
        failPastEnd();
    }
    QByteArrayView getSized() { return take(get<std::uint32_t>()); }

private:
    [[noreturn]] static void failPastEnd();

    QByteArrayView rest_;
};

inline std::string_view viewOf(QByteArrayView bytes) {
    return {bytes.data(), static_cast<std::size_t>(bytes.size())};
}

/// The CRC-32 of zlib and PNG.
std::uint32_t checksumOf(QByteArrayView bytes);

} // namespace hw
