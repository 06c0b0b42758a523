#pragma once

#include "core/model/bodies/layers.h"

namespace hw {

/// Blocks, and where they are in the ship.
struct PlacedBlocks {
    const Octree* blocks = nullptr;
    Placement placement;
};

/// A point, in ship's cells, that lies within a block of both. Eight points are tried in each of the finer
/// blocks, a quarter of its side from its faces. So blocks that touch or barely graze do not count.
std::optional<glm::dvec3> findOverlap(const PlacedBlocks& a, const PlacedBlocks& b);

/// Calls `visit` with cells of `still` that a block of `resting` lies in or against. One may come many times.
void forEachCellTouched(const PlacedBlocks& resting, const PlacedBlocks& still,
                        const std::function<void(const Cell&)>& visit, Progress progress);

} // namespace hw
