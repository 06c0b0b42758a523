#pragma once

#include "core/formats/blueprint/conversion/pending_grids.h"

namespace hw::blueprint {

/// Gives each joint the game's base and head, unless it has them, and holds each fixed body of our own with a
/// locked rotor. A joint that the game cannot have is dropped, and its body stays as it is posed. The grids'
/// blocks must be the game's.
void coupleGrids(std::vector<PendingGrid>& grids, const std::shared_ptr<Catalog>& catalog, ConversionLog& log,
                 Progress progress);

} // namespace hw::blueprint
