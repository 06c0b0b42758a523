#pragma once

#include "core/model/octree.h"

#include <unordered_map>

namespace hw {

/// Gathers many single cells, in any order, and writes them a brick at a time.
class OctreeBuilder {
public:
    explicit OctreeBuilder(Octree base = {}) : tree_(std::move(base)) {}

    /// An empty block erases, and a later call wins. Throws LimitExceeded as Octree::set does.
    void set(const Cell& cell, Block block);
    /// Every cell of a block whose lowest cell is `anchor`.
    void setWhole(const Cell& anchor, Block block, const glm::ivec3& extent);

    /// The tree with all that was set so far.
    Octree finish();

private:
    struct Write {
        Block block;
        int index;
    };

    Octree tree_;
    std::unordered_map<BrickCoord, std::vector<Write>, CellHash> pending_;
    std::size_t pendingCount_ = 0;
    BrickCoord lastCoord_{0};
    std::vector<Write>* lastWrites_ = nullptr;
};

} // namespace hw
