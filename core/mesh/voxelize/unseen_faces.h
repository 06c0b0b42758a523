#pragma once

#include "core/base/progress.h"
#include "core/mesh/voxelize/triangle_mesh.h"

namespace hw {

// What a viewer does not draw must neither become blocks nor set the scale.

/// Removes triangles with no area. Those that have next to none go only where they reach out of the rest's
/// bounds, since a closed mesh may need the others.
void removeFacesWithoutArea(TriangleMesh& mesh);

/// Cuts away what the materials' alpha masks hide, along the texels' edges.
void cutAwayMasked(TriangleMesh& mesh, Progress progress = {});

} // namespace hw
