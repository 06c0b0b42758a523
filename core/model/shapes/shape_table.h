#pragma once

#include "core/model/shapes/polyhedron.h"
#include "core/model/shapes/shape.h"

namespace hw {

/// In the default orientation. Other code wants `solidOf`, which keeps what it works out from this.
Polyhedron polyhedronOf(Shape shape);

} // namespace hw
