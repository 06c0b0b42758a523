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
    /// One cell, or the box of a large block's cells that lies in one brick.
    struct Write {
        /// As the first cell holds it.
        Block block;
        std::uint16_t first;
        std::uint16_t last;

        friend auto operator<=>(const Write& a, const Write& b) {
            return std::tuple(a.block.bits(), a.first, a.last) <=>
                   std::tuple(b.block.bits(), b.first, b.last);
        }
    };

    void add(const Cell& first, const Write& write, std::size_t weight);
    static BrickPtr written(const BrickPtr& brick, const std::vector<Write>& writes);

    Octree tree_;
    std::unordered_map<BrickCoord, std::vector<Write>, CellHash> pending_;
    std::size_t pendingWeight_ = 0;
    BrickCoord lastCoord_{0};
    std::vector<Write>* lastWrites_ = nullptr;
};

} // namespace hw
