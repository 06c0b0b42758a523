#pragma once

#include "core/edit/sharp_edges.h"
#include "core/fit/forms/decal.h"
#include "core/fit/forms/warp.h"
#include "core/operations/body_operations.h"
#include "core/operations/edit_outcome.h"

namespace hw {

// Forms that are stated directly. Each goes through the fitter, and obeys symmetry.

/// The block as a cube, or hull in its colour where its type does not come in all shapes.
Block materialFor(const Catalog& catalog, Block chosen);

/// The body's grid, in which a plane that mirrored its loft still counts though it has been switched off.
GridProperties gridForLoft(const Ship& ship, BodyId id);
/// What a loft makes in that grid, with its mirror images.
Octree loftedBlocks(const GridProperties& grid, const Loft& loft, Block material, Progress progress = {});
/// Gives the body the loft, and its blocks in place of all that it has, also where the section hides them.
BodyOutcome reloft(Ship ship, BodyId id, const Loft& loft, Block material, Progress progress = {});
/// The same in an empty body. One that has blocks gets a new layer of that name instead.
BodyOutcome addLoft(Ship ship, BodyId id, const Loft& loft, Block material, const std::string& name,
                    Progress progress = {});

EditOutcome bevel(const EditTarget& target, const std::vector<SharpEdge>& edges, double size,
                  Progress progress = {});
/// Scales, shears or tapers the selection, which then is the result.
EditOutcome warpSelection(const EditTarget& target, const Warp& warp, Progress progress = {});

EditOutcome paintDecal(const EditTarget& target, const Decal& decal, const DecalSpot& spot,
                       Progress progress = {});

struct RaisedDecal {
    /// At the size of the new body's blocks.
    Decal decal;
    DecalSpot spot;
    /// How many of those blocks lie along one of the parent's.
    int fineness = 4;
    Block material;
    std::string name;
};
/// Adds a body below `parent`. Only what the section shows, and its mirror image, is built on.
BodyOutcome raiseDecal(Ship ship, BodyId parent, const RaisedDecal& raised, const Box& shown,
                       Progress progress = {});
/// The blocks that a decal lands on.
Grid hullForDecal(const Grid& grid, const Box& shown);

} // namespace hw
