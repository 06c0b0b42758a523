#include "core/storage/bytes.h"

#include "core/storage/failure.h"

#include <QCoreApplication>

#include <zlib.h>

namespace hw {

void ByteReader::failPastEnd() {
    throw FileError(QCoreApplication::translate(
        "ByteReader", "The file is cut short or damaged: a part of it ends before its contents do."));
}

std::uint32_t checksumOf(QByteArrayView bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

} // namespace hw
