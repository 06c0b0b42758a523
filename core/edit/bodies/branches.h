#pragma once

#include "core/base/progress.h"
#include "core/model/ship.h"

// Copying and removing branches: a body with all below it. All of these throw BodyError or LimitExceeded.

namespace hw {

/// What the bodies of a copied branch share their blocks with.
enum class Link {
    /// Only with each other, where the originals do.
    None,
    /// With the originals. The branch must come from the same ship.
    ToOriginals,
    /// With any body that has the same blocks, such as an earlier stamp of the same part.
    ToEqualBodies
};

/// Copies the branch of `top` from `source`, which has the same TypeIds, to the end of `parent`'s children.
/// Returns the copy of `top`, whose position and turn are the original's.
BodyId addBranch(Ship& ship, const Ship& source, BodyId top, BodyId parent, Link link);

/// A linked copy of one of them that stays takes over the blocks.
void removeBranches(Ship& ship, const std::vector<BodyId>& tops);

/// Gives the body blocks that no other shares. They look as they did.
void unlinkBody(Ship& ship, BodyId id);

/// The branch alone, below an empty main body and where it is in the ship: for the clipboard, or a part.
Ship pieceWithBranch(const Ship& ship, BodyId top);
/// The body that stands for such a piece: that branch's, or else the main one.
BodyId topOfPiece(const Ship& piece);

/// The branch as a ship, whose main body is `top`. Its cells are shifted to bring the pivot into cell zero.
Ship shipOfBranch(const Ship& ship, BodyId top);

/// The body's blocks in its own cells: for a mirrored copy, reflected.
Octree ownBlocksOf(const Ship& ship, BodyId id);

/// Gives the body this origin and these axes in its parent's frame.
void setRestPose(Body& body, const Placement& inParent);

} // namespace hw
