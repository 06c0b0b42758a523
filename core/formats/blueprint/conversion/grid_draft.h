#pragma once

#include "core/model/catalog.h"
#include "core/model/game/grid_size.h"
#include "core/model/octree.h"

namespace hw::blueprint {

/// A grid that is read and changed cell by cell, and that knows what the game joins. The catalogue must have
/// `hull` and `armor`, and may grow meanwhile.
class GridDraft {
public:
    GridDraft(const Catalog& catalog, GridSize size, const Octree& blocks);

    const Catalog& catalog() const { return catalog_; }
    GridSize size() const { return size_; }

    /// Empty outside the world.
    Block at(const Cell& cell);
    /// Every cell of a block whose lowest is `anchor`.
    void put(const Cell& anchor, Block block);
    void erase(const Cell& cell) { changes_[cell] = Block(); }
    Octree blocks() const;

    bool isArmor(Block block) const;
    /// Armour becomes a cube of the same armour, and any other block light armour of its paint.
    Block cubeLike(Block block) const;
    /// False where either is empty. What the game does not know counts as a cube.
    bool joins(Block block, Direction side, Block next);
    /// Whether the block would be joined to any of those around it, if it stood there.
    bool wouldMount(const Cell& anchor, Block block);

private:
    using Contact = std::tuple<std::uint64_t, std::uint64_t, Direction>;

    const Catalog& catalog_;
    GridSize size_;
    TypeId hull_;
    TypeId heavy_;
    Octree base_;
    OctreeReader reader_;
    std::unordered_map<Cell, Block, CellHash> changes_;
    std::map<Contact, bool> joined_;
};

} // namespace hw::blueprint
