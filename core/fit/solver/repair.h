#pragma once

#include "core/fit/solver/labelling.h"

namespace hw::fit {

/// Puts a block wherever the source has something and no block is near: a slanted aerial only grazes its
/// cells.
void restoreThinParts(Labelling& labelling);

/// Joins pieces that the source holds together, by thickening the sites between them, and drops crumbs.
void joinLoosePieces(Labelling& labelling, Progress progress);

/// Fills the pockets of air that lie wholly between the shapes of sites.
void fillPockets(Labelling& labelling, Progress progress);

} // namespace hw::fit
