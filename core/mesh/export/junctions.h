#pragma once

#include "core/base/progress.h"
#include "core/mesh/export/face.h"

namespace hw {

/// The same surface as triangles, batch for batch, cut so that no corner lies within another's edge.
std::vector<std::vector<Facet>> withoutJunctions(const std::vector<std::vector<Face>>& batches,
                                                 Progress progress);

} // namespace hw
