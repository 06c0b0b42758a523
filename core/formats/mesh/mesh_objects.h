#pragma once

#include "core/formats/mesh/mesh_content.h"

namespace hw {

/// An entry for each object of a mesh.
using ObjectFlags = std::vector<bool>;

/// The objects whose names fit a wildcard in any letter case, and all within those.
ObjectFlags objectsMatching(const std::vector<MeshObject>& objects, const QString& pattern);

/// The objects that are named as collision shapes or lower levels of detail, and all within those. Some
/// triangles always stay outside them.
ObjectFlags helperObjects(const std::vector<MeshObject>& objects);

/// The names of the flagged objects that hold triangles and are not within another flagged one.
QStringList namesOfOutermost(const std::vector<MeshObject>& objects, const ObjectFlags& flags);

/// Its name, or else its geometry's. It may be empty.
QString nameOf(const MeshObject& object);

} // namespace hw
