#pragma once

#include "core/model/octree.h"

#include <glm/vec2.hpp>

namespace hw::fit {

/// Whether a cell counts as filled where steps are looked for.
inline bool isMostlyFilled(Block block) {
    return block && (block.shape() == Shape::Cube || 2 * block.solid().volumeUnits >= Solid::cellUnits);
}

/// The plane that a stair suggests at one face of a block.
struct StairPlane {
    /// How far it lies out from the face, at the face's middle.
    float height = 0;
    /// Along the axes (axis + 1) % 3 and (axis + 2) % 3.
    glm::vec2 slopes{0};
    /// Where a stair ends on a flat, the plane goes no farther than that flat.
    float lowest = -2;
    float highest = 2;

    bool endsOnFlat() const { return lowest == 0 || highest == 0; }
};

struct FaceReading {
    enum class Kind {
        /// A deck or a wall, which stays as it is.
        Flat,
        /// The upright part of a step, for which the treads speak.
        Riser,
        Tread
    };
    Kind kind = Kind::Flat;
    StairPlane plane = {};
};

/// Reads an open face along its two axes. Steps of one block that follow one another are a stair, whose plane
/// passes through the middles of its risers. A single step, or a higher one, is taken to be meant.
FaceReading readFace(OctreeReader& blocks, const Cell& cell, Direction side);

} // namespace hw::fit
