#pragma once

#include "core/mesh/voxelize/triangle_mesh.h"

namespace hw {

enum class Closure {
    Closed,
    /// The opaque triangles are closed, and panes of glass stand on them.
    ClosedWithoutGlass,
    /// Some edge has a triangle on one side alone. T-junctions do not count.
    Open
};

Closure closureOf(const TriangleMesh& mesh);

/// Puts back single small triangles and quads that are missing, in their neighbours' colours. Larger
/// openings may be meant, and are left to the voxelizer.
void patchSmallHoles(TriangleMesh& mesh);

} // namespace hw
