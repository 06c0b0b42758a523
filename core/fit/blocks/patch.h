#pragma once

#include "core/fit/blocks/refit_rules.h"

namespace hw::fit {

/// The part of a hull that is refitted. More is read than is changed, so that the patch lies where it would
/// if the whole hull were fitted, and patches meet without seams.
struct Patch {
    /// The cells that may change.
    Octree reach;
    /// The cells that are read.
    Octree context;
    /// The ship, with what is fitted already in the context turned back into stairs.
    Grid stairs;
};

/// Around the stairs among the blocks of `scope`.
Patch patchAt(const Grid& grid, const Octree& scope, const RefitRules& rules, Progress progress);

} // namespace hw::fit
