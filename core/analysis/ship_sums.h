#pragma once

#include "core/analysis/block_sums.h"
#include "core/model/bodies/overlaps.h"

namespace hw {

/// The BlockSums of each body, in its stored cells, so that posing a body needs no recount. Blocks that
/// another layer covers do not count. Linked copies are counted once.
class ShipSums {
public:
    ShipSums() = default;
    explicit ShipSums(const Ship& ship, Progress progress = {}) { update(ship, progress); }

    /// Its cost follows the change. After a cancel, the sums are of no use.
    void update(const Ship& ship, Progress progress = {});

    const BlockSums& of(BodyId id) const;
    /// Of all bodies together. Only their counts mean anything.
    BlockSums total() const;

private:
    struct Entry {
        Octree blocks;
        std::shared_ptr<const BlockSums> sums;
    };

    BodyTreePtr bodies_ = BodyTree::plain();
    Overlaps overlaps_;
    /// By id.
    std::vector<Entry> entries_;
};

} // namespace hw
