#pragma once

#include "core/formats/mesh/read/mesh_file.h"
#include "core/formats/mesh/read/texture_store.h"

#include <QJsonArray>
#include <QJsonObject>

#include <tiny_gltf.h>

namespace hw {

/// A glTF 2 file. tinygltf reads its structure. Buffers and images are loaded here, once they are needed:
/// tinygltf would read all of each at once, and refuses meshopt's buffers and WebP in a data URI.
/// All of it throws MeshNote.
class GltfDocument {
public:
    /// `file` must outlive this.
    explicit GltfDocument(const MeshFile& file);

    /// Then it has no model.
    bool isVersion1() const { return isVersion1_; }
    const tinygltf::Model& model() const { return model_; }

    /// The bytes of a buffer view, unpacked where meshopt has packed them.
    QByteArrayView view(int place);
    /// False for an accessor that starts as zeros.
    bool hasView(const tinygltf::Accessor& accessor) const { return accessor.bufferView != emptyView_; }
    /// A place in the mesh's textures, or -1.
    int texture(int image, TextureStore& textures);

private:
    void loadModel(QJsonObject root);
    QByteArrayView bytesOf(int buffer, std::size_t offset, std::size_t length);
    QByteArray loadBuffer(int place) const;
    QByteArray unpacked(const tinygltf::Value& packing, const char* extension);

    const MeshFile& file_;
    QByteArrayView binaryChunk_;
    bool isVersion1_ = false;
    tinygltf::Model model_;
    QJsonArray buffers_;
    QJsonArray images_;
    int emptyView_ = 0;
    std::map<int, QByteArray> loadedBuffers_;
    std::map<int, QByteArray> unpackedViews_;
};

} // namespace hw
