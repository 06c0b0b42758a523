#pragma once

#include "core/model/catalog.h"

namespace hw {

/// The model that `resources/data/space-engineers-models.tsv` gives a type of Space Engineers. Null for
/// armour, for a mod's block, and for a type whose size or shapes are not the game's.
ModelRef gameModelOf(const BlockType& type);

} // namespace hw
