#pragma once

#include "core/formats/mesh/read/gltf/gltf_document.h"

#include <glm/mat4x4.hpp>

namespace hw {

/// Where a glTF file's nodes stand, with no animation playing. All of it throws MeshNote.
class GltfNodes {
public:
    explicit GltfNodes(GltfDocument& document);

    /// Those of the default scene.
    std::vector<int> roots() const;
    /// The place of each copy of a node's mesh: one, unless the node has instances.
    std::vector<glm::dmat4> placesOf(int node) const;
    /// What each joint of a skin does to the vertices that it pulls.
    std::vector<glm::dmat4> jointsOf(int skin) const;

private:
    GltfDocument& document_;
    std::vector<glm::dmat4> places_;
    std::vector<int> parentless_;
};

} // namespace hw
