#include "core/model/form_tally.h"

#include "core/model/distinct_bricks.h"

namespace hw {

std::vector<BlockTally> tallyForms(const Octree& tree) {
    const DistinctBricks distinct(tree.bricks());
    std::unordered_map<Block, std::size_t, BlockHash> places;
    std::vector<BlockTally> tally;
    for (std::size_t i = 0; i < distinct.bricks.size(); ++i) {
        const std::vector<int> counts = distinct.bricks[i]->slotCounts();
        for (std::size_t slot = 0; slot < counts.size(); ++slot) {
            const Block form = distinct.bricks[i]->palette()[slot].withPaint({});
            if (!form.isAnchor())
                continue;
            const auto [place, isNew] = places.try_emplace(form, tally.size());
            if (isNew)
                tally.push_back({form});
            tally[place->second].cells += distinct.uses[i] * counts[slot];
        }
    }
    return tally;
}

std::vector<BlockTally> tallyForms(const Ship& ship) {
    std::vector<BlockTally> all;
    for (const BodyId owner : ship.bodies().owners())
        std::ranges::copy(tallyForms(ship.blocksOf(owner)), std::back_inserter(all));
    return all;
}

} // namespace hw
