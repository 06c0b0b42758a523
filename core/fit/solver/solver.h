#pragma once

#include "core/fit/solver/labelling.h"

namespace hw::fit {

/// A pose for every site, chosen so that together they follow the source best. No piece is loose that the
/// sites can join. The result does not depend on the number of cores.
Labelling solve(const Surface& surface, ShapeSet set, const std::vector<Mirror>& mirrors, Progress progress);

} // namespace hw::fit
