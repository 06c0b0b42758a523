#include "core/model/form_tally.h"

namespace hw {

std::vector<BlockTally> tallyForms(const Octree& tree) {
    return tallyBlocks(tree, [](Block block) { return block.isAnchor() ? block.withPaint({}) : Block(); });
}

std::vector<BlockTally> tallyForms(const Ship& ship) {
    std::vector<BlockTally> all;
    for (const BodyId owner : ship.bodies().owners())
        std::ranges::copy(tallyForms(ship.blocksOf(owner)), std::back_inserter(all));
    return all;
}

} // namespace hw
