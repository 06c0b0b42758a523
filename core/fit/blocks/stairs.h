#pragma once

#include "core/model/octree.h"

namespace hw::fit {

/// Whether a cell counts as filled where steps are looked for.
inline bool isMostlyFilled(Block block) {
    return block && (block.shape() == Shape::Cube || 2 * block.solid().volumeUnits >= Solid::cellUnits);
}

struct FaceReading {
    enum class Kind {
        /// A deck, a wall or a plane of slopes, which stays as it is.
        Flat,
        /// The upright part of a step.
        Riser,
        Tread
    };
    Kind kind = Kind::Flat;
    /// Of a tread: the way that its stair faces. It is not of unit length.
    glm::vec3 normal{0};
};

/// Reads a block's open side along its two axes. Steps of one block that follow one another are a stair.
/// A single step, or a higher one, is taken to be meant.
FaceReading readFace(OctreeReader& blocks, const Cell& cell, Direction side);

} // namespace hw::fit
