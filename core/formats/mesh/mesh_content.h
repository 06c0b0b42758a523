#pragma once

#include "core/formats/mesh/mesh_options.h"
#include "core/mesh/voxelize/triangle_mesh.h"

#include <QString>

namespace hw {

/// A node, group or volume of a mesh file. It may hold nothing but other objects.
struct MeshObject {
    /// Either may be empty. Some formats name the geometry apart from the node that places it.
    QString name;
    QString geometryName;
    /// The place of an earlier object, or -1.
    int parent = -1;
    /// Its own. The mesh holds them in the order of the objects.
    std::size_t triangleCount = 0;
};

struct MeshPoint {
    glm::dvec3 position{0};
    /// Nothing where the file has no colours.
    std::optional<Color> color;
};

/// What a mesh file holds: triangles with finite coordinates, or else points.
struct MeshContent {
    TriangleMesh mesh;
    std::vector<MeshObject> objects;
    std::vector<MeshPoint> points;
    /// What the file declares, or else its format's habit.
    UpAxis up = UpAxis::Y;
    /// Where the format's rule puts the front, once the mesh stands upright.
    Direction nose = Direction::Fore;
};

} // namespace hw
