#pragma once

#include "core/model/catalog.h"
#include "core/model/mirror_plane.h"
#include "core/model/octree.h"

namespace hw {

/// All of a grid but its blocks. It is cheap to copy.
struct GridProperties {
    CatalogPtr catalog;
    double blockSizeM = 1;
    Symmetry symmetry;
    /// The shapes that the editor offers, and that its edits make.
    ShapeSet shapeSet = ShapeSet::All;

    /// Catalogues are compared by identity.
    friend bool operator==(const GridProperties&, const GridProperties&) = default;
};

/// Blocks on one lattice: what edits, meshers and the fitter work on. It knows nothing of bodies.
/// A copy is a snapshot that any thread may read. Every block is normalized by the catalogue.
struct Grid : GridProperties {
    Octree blocks;

    Grid() = default;
    explicit Grid(CatalogPtr types, Octree tree = {}) : blocks(std::move(tree)) {
        catalog = std::move(types);
    }

    const GridProperties& properties() const { return *this; }
    const BlockType& typeOf(Block block) const { return (*catalog)[block.type()]; }

    friend bool operator==(const Grid& a, const Grid& b) {
        return a.properties() == b.properties() && a.blocks == b.blocks;
    }
};

} // namespace hw
