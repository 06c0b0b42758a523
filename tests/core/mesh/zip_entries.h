#pragma once

#include "core/formats/mesh/zip_archive.h"

#include <vector>

namespace hw::test {

struct ZipEntry {
    QByteArray name;
    QByteArray content;
};

/// A whole archive in memory.
inline QByteArray zipOf(const std::vector<ZipEntry>& entries) {
    QByteArray bytes;
    ZipWriter zip([&](QByteArrayView piece) { bytes.append(piece); });
    for (const ZipEntry& entry : entries) {
        zip.beginEntry(entry.name);
        zip.write(entry.content);
    }
    zip.finish();
    return bytes;
}

} // namespace hw::test
