#pragma once

#include "core/base/progress.h"
#include "core/mesh/export/face.h"

namespace hw {

/// The same surface as triangles, batch for batch, cut so that no corner lies within another's edge.
std::vector<FaceBatch> withoutJunctions(std::vector<FaceBatch> batches, const Normals& normals,
                                        const Fractions& fractions, Progress progress);

} // namespace hw
