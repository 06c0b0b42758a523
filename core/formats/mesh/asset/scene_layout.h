#pragma once

#include "core/formats/mesh/asset/device_parts.h"

namespace hw {

/// Which blocks make each mesh of an export, and the nodes that show them. Lengths are in ship's cells, from
/// the main body's pivot.
struct SceneLayout {
    struct Mesh {
        std::string name;
        /// In the frame of the nodes that show it. A body's own blocks come first, and may be none.
        std::vector<PlacedGrid> grids;
        /// The same blocks with their devices as boxes. Empty for a device's model.
        Octree boxes = {};
    };
    struct Node {
        /// Empty for one that only shifts a shared mesh.
        std::string name;
        /// In its parent. It has no scale.
        Placement placement;
        std::optional<std::size_t> mesh = {};
        std::vector<std::size_t> children = {};
        std::optional<BodyId> body = {};
        /// Of a body: from this node to the body's frame.
        Placement inBody = {};
        bool isSocket = false;
    };

    std::vector<Mesh> meshes;
    /// The first is the root.
    std::vector<Node> nodes;
};

// In all of these, devices are boxes where `models` is null.

/// A node for each body, with its origin at the pivot, and one for each socket and device. Linked copies
/// share a mesh, so a node may be a reflection.
SceneLayout sharingLayout(const Ship& ship, DeviceParts* models);

/// The same, but a body's devices are part of its mesh, and a mirrored copy has a mesh of its own: physics
/// engines take no reflections.
SceneLayout gameLayout(const Ship& ship, DeviceParts* models);

/// No nodes: a mesh of one grid for each host with its layers, and for each part of a device, where it is
/// posed. No placement is a reflection.
SceneLayout posedLayout(const Ship& ship, DeviceParts* models, Progress progress);

/// Meshes the grids of layouts, each distinct one once. `Surface` is ExportMesh or MergedFaces.
template <class Surface>
class LayoutMesher {
public:
    explicit LayoutMesher(const ExportMeshOptions& options) : options_(options) {}

    /// Only a body's own blocks are merged across colours.
    std::shared_ptr<const Surface> surfaceOf(const SceneLayout::Mesh& mesh, std::size_t grid,
                                             Progress progress);

private:
    ExportMeshOptions options_;
    /// The layout keeps the trees alive.
    std::map<const OctreeNode*, std::shared_ptr<const Surface>> made_;
};

} // namespace hw
