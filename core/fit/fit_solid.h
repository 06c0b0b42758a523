#pragma once

#include "core/edit/edit.h"
#include "core/edit/solids.h"
#include "core/fit/forms/form.h"

namespace hw {

/// The solid's exact surface in shapes of `set`. The block's type must come in all shapes, and the box must
/// lie in the world. Throws LimitExceeded before it allocates.
Octree fittedSolid(const SolidSpec& spec, Block block, ShapeSet set, Progress progress = {});

/// The same for any form. It is empty for one that is flat, and throws where one leaves the world.
Octree fittedForm(const Form& form, Block block, ShapeSet set, Progress progress = {});
/// Throws LimitExceeded where fitting a solid that fills the box would pass a limit.
void requireRoomToFit(const Box& cells);

/// Adds a fitted solid to the ship. Where both fill part of a cell, it takes the shape of their union.
std::vector<Edit> editsAdding(const Grid& grid, const Octree& solid);
/// Cuts a fitted solid out of the ship, which leaves a smooth hollow.
std::vector<Edit> editsCutting(const Grid& grid, const Octree& solid);

} // namespace hw
