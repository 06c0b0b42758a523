#pragma once

#include "core/catalog/catalog_file.h"
#include "core/formats/vox/vox_format.h"
#include "core/storage/bytes.h"

#include <QBuffer>
#include <QByteArrayList>

#include <map>

/// Pieces of MagicaVoxel files, for scenes that the product's own writer never makes.
namespace hw::test::voxparts {

using Pairs = std::map<QByteArray, QByteArray>;

inline QByteArray ints(const std::vector<int>& values) {
    ByteWriter out;
    for (const int value : values)
        out.put<std::int32_t>(value);
    return out.bytes;
}

inline QByteArray dictionary(const Pairs& pairs) {
    ByteWriter out{ints({static_cast<int>(pairs.size())})};
    for (const auto& [key, value] : pairs) {
        out.putSized(key);
        out.putSized(value);
    }
    return out.bytes;
}

inline QByteArray chunk(const char* id, const QByteArray& content) {
    return id + ints({static_cast<int>(content.size()), 0}) + content;
}

/// `voxels` has x, y, z and a colour index for each.
inline QByteArray model(const std::vector<int>& size, const std::vector<std::uint8_t>& voxels) {
    return chunk("SIZE", ints(size)) +
           chunk("XYZI", ints({static_cast<int>(voxels.size() / 4)}) + QByteArrayView(voxels).toByteArray());
}

inline QByteArray transform(int id, int child, const Pairs& frame = {}, const Pairs& node = {},
                            int layer = 0) {
    return chunk("nTRN", ints({id}) + dictionary(node) + ints({child, -1, layer, 1}) + dictionary(frame));
}

inline QByteArray group(int id, const std::vector<int>& children) {
    return chunk("nGRP", ints({id, 0, static_cast<int>(children.size())}) + ints(children));
}

inline QByteArray shape(int id, int modelNumber) {
    return chunk("nSHP", ints({id, 0, 1, modelNumber, 0}));
}

inline QByteArray file(const QByteArrayList& chunks, int version = 150) {
    const QByteArray children = chunks.join();
    return "VOX " + ints({version}) + "MAIN" + ints({0, static_cast<int>(children.size())}) + children;
}

/// 2 to the power of `levels` instances of a model, in a file that grows with `levels` alone.
inline QByteArray doublingScene(const QByteArray& oneModel, int levels) {
    QByteArrayList chunks{oneModel, shape(levels, 0)};
    for (int level = 0; level < levels; ++level)
        chunks << group(level, {level + 1, level + 1});
    return file(chunks);
}

inline ReadResult fromVox(QByteArray bytes, const VoxOptions& options = {}) {
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    return decodeVox(buffer, builtInCatalog(), options);
}

} // namespace hw::test::voxparts
