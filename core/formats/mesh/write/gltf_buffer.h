#pragma once

#include "core/formats/mesh/write/asset_writers.h"
#include "core/formats/mesh/write/mesh_stream.h"

#include <QJsonArray>

namespace hw {

/// A glTF file's one buffer, with its views and accessors. Meshes go from their polygons straight to the
/// file.
class GltfBuffer {
public:
    explicit GltfBuffer(const AssetOutput& output) : output_(output) {}

    /// Returns the primitive's `attributes` and `indices`.
    QJsonObject addPrimitive(const AssetMesh& mesh, const AssetPrimitive& primitive);
    /// Returns an accessor. `width` is how many numbers make a value.
    int addNumbers(const std::vector<float>& numbers, int width);
    /// Returns a view.
    int addBytes(const QByteArray& bytes) { return addView(bytes, {}); }

    qint64 size() const { return size_; }
    const QJsonArray& views() const { return views_; }
    const QJsonArray& accessors() const { return accessors_; }

    void write(MeshStream& stream) const;

private:
    /// The views of a primitive.
    struct Geometry {
        int vertices = 0;
        std::size_t vertexCount = 0;
        int indices = 0;
        bool hasShortIndices = false;
    };

    Geometry addStreamed(const AssetMesh& mesh, const AssetPrimitive& primitive);
    Geometry addWelded(const AssetMesh& mesh, const AssetPrimitive& primitive);
    int quadIndices();
    int addView(const QByteArray& bytes, const QJsonObject& view);
    int addView(std::size_t bytes, QJsonObject view, std::function<void(MeshStream&)> write);

    const AssetOutput& output_;
    qint64 size_ = 0;
    std::optional<int> quadIndices_;
    QJsonArray views_;
    QJsonArray accessors_;
    std::vector<std::function<void(MeshStream&)>> writers_;
};

/// Returns the item's place.
inline int appendTo(QJsonArray& list, const QJsonObject& item) {
    list.append(item);
    return static_cast<int>(list.size()) - 1;
}

} // namespace hw
