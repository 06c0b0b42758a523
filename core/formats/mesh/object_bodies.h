#pragma once

#include "core/base/progress.h"
#include "core/formats/mesh/mesh_objects.h"
#include "core/model/ship.h"

namespace hw {

/// A named object of a mesh, with the triangles of the unnamed ones within it.
struct NamedSurface {
    /// Empty for the first, which has all that is in no named object.
    QString name = {};
    /// The place of an earlier one.
    std::size_t parent = 0;
    std::vector<Triangle> triangles = {};
};

std::vector<NamedSurface> namedSurfacesOf(const MeshContent& content, const ObjectFlags& skipped);

/// Deals the blocks that a whole mesh became out to a layer for each surface, so that together they are the
/// same ship. Where objects overlap, each has the cells. `toCells` is where the mesh lies in the ship.
Ship withSurfacesAsBodies(Ship ship, const std::vector<NamedSurface>& surfaces, const Placement& toCells,
                          Progress progress);

} // namespace hw
