#pragma once

#include "core/formats/mesh/read/scene_builder.h"
#include "core/formats/mesh/read/three_mf/package.h"

#include <vector>

namespace hw::threemf {

/// A part of an object that a slicer lists in a file of its own.
struct Volume {
    enum class Role { Printed, Negative, Modifier };

    QString name;
    Role role = Role::Printed;
    /// PrusaSlicer's are a run of the object's triangles.
    qint64 firstFace = 0;
    qint64 lastFace = -1;
    /// Those of Bambu Studio and OrcaSlicer are the object's component with this id.
    int component = -1;
};

struct SlicerObject {
    QString name;
    std::vector<Volume> volumes;
};

/// By the ids of the root model's objects. Throws MeshNote.
std::map<int, SlicerObject> slicerObjectsIn(const Package& package, SceneBuilder& scene);

} // namespace hw::threemf
