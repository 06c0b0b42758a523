#pragma once

#include "core/edit/solids.h"
#include "core/mesh/voxelize/triangle_mesh.h"

namespace hw::fit {

/// The solid's surface in cells, about the origin. Curves are true to a hundredth of a cell.
TriangleMesh meshOfSolid(const SolidSpec& spec);

} // namespace hw::fit
