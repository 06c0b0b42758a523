#pragma once

#include "core/formats/mesh/read/gltf/gltf_document.h"

#include <memory>

namespace draco {
class Mesh;
}

namespace hw {

/// The items of an accessor, whatever type the file keeps them in.
struct GltfValues {
    std::size_t count = 0;
    int width = 0;
    std::vector<float> numbers;

    /// `absent` gives the components that an item lacks.
    template <class Vector>
    Vector at(std::size_t item, Vector absent) const {
        for (int i = 0; i < std::min<int>(width, Vector::length()); ++i)
            absent[i] = numbers[item * width + i];
        return absent;
    }
};

/// Throws MeshNote, as all here does.
GltfValues readGltfValues(GltfDocument& document, int accessor);

/// The vertices and triangles of a primitive, unpacked where Draco has packed them.
class GltfGeometry {
public:
    /// The primitive must have positions.
    GltfGeometry(GltfDocument& document, const tinygltf::Primitive& primitive);
    ~GltfGeometry();

    const GltfValues& positions() const { return positions_; }
    /// An item for each vertex, or none where the primitive lacks the attribute.
    GltfValues attribute(const std::string& name) const;
    /// An accessor with an item for each vertex.
    GltfValues perVertex(int accessor) const;
    /// Three vertices each, also for strips and fans.
    std::vector<std::uint32_t> triangles() const;

private:
    GltfValues read(const std::string& name, int accessor) const;
    GltfValues checked(GltfValues values, int accessor) const;

    GltfDocument& document_;
    const tinygltf::Primitive& primitive_;
    std::unique_ptr<draco::Mesh> draco_;
    GltfValues positions_;
};

} // namespace hw
