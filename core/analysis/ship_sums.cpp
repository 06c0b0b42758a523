#include "core/analysis/ship_sums.h"

#include <unordered_map>

namespace hw {

void ShipSums::update(const Ship& ship, Progress progress) {
    bodies_ = ship.sharedBodies();
    const std::vector<BodyId> changed = overlaps_.update(ship);
    std::unordered_map<const OctreeNode*, std::shared_ptr<const BlockSums>> counted;
    for (std::size_t i = 0; i < changed.size(); ++i) {
        entries_.resize(std::max<std::size_t>(entries_.size(), changed[i] + 1));
        Entry& entry = entries_[changed[i]];
        const Octree& blocks = overlaps_.kept(changed[i]);
        std::shared_ptr<const BlockSums>& sums = counted[blocks.root()];
        if (!sums) {
            auto updated = std::make_shared<BlockSums>(of(changed[i]));
            updated->apply(entry.blocks.changesTo(blocks), progress.step(i, changed.size()));
            sums = std::move(updated);
        }
        entry = {blocks, sums};
    }
}

const BlockSums& ShipSums::of(BodyId id) const {
    static const BlockSums none;
    return id < entries_.size() && entries_[id].sums ? *entries_[id].sums : none;
}

BlockSums ShipSums::total() const {
    BlockSums all;
    for (const Body& body : bodies_->all())
        all.add(of(body.id));
    return all;
}

} // namespace hw
