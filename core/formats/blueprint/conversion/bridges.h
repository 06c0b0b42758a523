#pragma once

#include "core/formats/blueprint/conversion/piece_sets.h"

namespace hw::blueprint {

/// Joins the pieces by short lines of armour cubes, which keep out of flames and lines of fire. Returns how
/// many cubes it made. That number is bounded by the grid's own, so pieces that lie very far apart stay
/// apart.
/// With `mayReplace`, it is the last resort: it also goes through those lines, and the blocks which that
/// allows.
std::uint64_t bridgePieces(GridDraft& draft, PieceSets& sets,
                           const std::function<bool(const Cell&)>& mayReplace, Progress progress);

} // namespace hw::blueprint
