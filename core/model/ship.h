#pragma once

#include "core/model/catalog.h"
#include "core/model/octree.h"

namespace hw {

/// A plane across one axis, at `halfCells / 2`: between cells where even, through their middles where odd.
struct MirrorPlane {
    bool enabled = false;
    int halfCells = 1;
    /// Switched off, but where the user left it, so that switching it on must not move it.
    bool parked = false;

    void moveTo(int position) { *this = {enabled, position, !enabled}; }
    int mirror(int cell) const { return halfCells - 1 - cell; }
    friend bool operator==(const MirrorPlane&, const MirrorPlane&) = default;
};

/// By axis.
using Symmetry = std::array<MirrorPlane, 3>;

/// Bytes that travel with a ship and that the model does not interpret, by a tag of four letters.
using Attachments = std::map<std::string, std::shared_ptr<const std::string>>;

/// All of a ship but its blocks. It is cheap to copy.
struct ShipProperties {
    CatalogPtr catalog;
    double blockSizeM = 1;
    Symmetry symmetry;
    Attachments attachments;
    /// The shapes that the editor offers, and that its edits make.
    ShapeSet shapeSet = ShapeSet::All;

    /// Catalogues and attachments are compared by identity.
    friend bool operator==(const ShipProperties&, const ShipProperties&) = default;
};

/// A value: a copy is a snapshot that any thread may read. Every block is normalized by the catalogue.
struct Ship : ShipProperties {
    Octree blocks;

    Ship() = default;
    explicit Ship(CatalogPtr types, Octree tree = {}) : blocks(std::move(tree)) {
        catalog = std::move(types);
    }

    const ShipProperties& properties() const { return *this; }
    const BlockType& typeOf(Block block) const { return (*catalog)[block.type()]; }

    friend bool operator==(const Ship& a, const Ship& b) {
        return a.properties() == b.properties() && a.blocks == b.blocks;
    }
};

} // namespace hw
