#pragma once

#include "core/edit/edit.h"
#include "editor/tools/tool_settings.h"

namespace hw {

/// What `mode` does to `cells` with `block`. Replacing with a cube that comes in all shapes keeps the
/// shapes, so that a window can be drawn across a sloped hull.
Edit drawnEdit(const Grid& grid, const Octree& cells, DrawMode mode, Block block);

} // namespace hw
