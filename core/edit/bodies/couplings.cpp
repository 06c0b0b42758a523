#include "core/edit/bodies/couplings.h"

#include "core/edit/bodies/branches.h"
#include "core/model/game/game_joints.h"

#include <glm/geometric.hpp>

namespace hw {
namespace {

bool standsAlike(const Catalog& catalog, const CouplingBlock& a, const CouplingBlock& b) {
    return a.anchor == b.anchor &&
           catalog.plain(a.block).withPaint({}) == catalog.plain(b.block).withPaint({});
}

/// The coupling blocks of one grid, before an edit and after it.
struct CouplingChange {
    const Catalog& catalog;
    std::vector<CouplingBlock> before;
    std::vector<CouplingBlock> after;

    /// Nothing where the block is gone.
    std::optional<CouplingBlock> successorOf(const CouplingBlock& block,
                                             const std::optional<CarriedBlocks>& carried) const {
        const auto isAmong = [&](const std::vector<CouplingBlock>& all, const CouplingBlock& wanted) {
            return std::ranges::any_of(
                all, [&](const CouplingBlock& each) { return standsAlike(catalog, each, wanted); });
        };
        if (carried && carried->from.get(block.anchor)) {
            const CouplingBlock moved{carried->motion(catalog.cellsOf(block.anchor, block.block)).min,
                                      catalog.mapped(block.block, carried->motion.map).withOffset(Cell(0))};
            if (isAmong(after, moved))
                return moved;
        }
        if (isAmong(after, block))
            return block;
        // Any other edit, or a move's mirror image: the nearest newcomer that is the same block.
        std::optional<CouplingBlock> nearest;
        const auto distanceTo = [&](const CouplingBlock& other) {
            return glm::length(glm::dvec3(other.anchor - block.anchor));
        };
        for (const CouplingBlock& each : after)
            if (each.block.type() == block.block.type() &&
                (!nearest || distanceTo(each) < distanceTo(*nearest)) && !isAmong(before, each))
                nearest = each;
        return nearest;
    }
};

} // namespace

Ship withGridsFollowing(const Ship& before, Ship after, BodyId edited,
                        const std::optional<CarriedBlocks>& carried) {
    const BodyTree& tree = before.bodies();
    const auto hangsHere = [&](const Body& body) {
        return body.ownGrid && tree.areLinked(body.parent, edited);
    };
    if (std::ranges::none_of(tree.all(), hangsHere))
        return after;
    const Catalog& catalog = *after.catalog;
    const CouplingChange change{catalog, couplingBlocksIn(before.gridOf(edited)),
                                couplingBlocksIn(after.gridOf(edited))};
    if (!carried && change.before == change.after)
        return after;

    std::vector<Body> bodies = after.bodies().all();
    for (Body& body : bodies) {
        if (!hangsHere(body))
            continue;
        const BodyTree::Node& parent = tree.node(body.parent);
        const std::optional<CouplingPair> pair = findCoupling(
            catalog, change.before, couplingBlocksIn(before.gridOf(body.id)),
            parent.placement.inverse() * tree.node(body.id).placement, before.gridOf(edited).blockSizeM);
        // In the parent's cells.
        Placement motion;
        if (const auto successor = pair ? change.successorOf(pair->inParent, carried) : std::nullopt;
            pair && successor)
            motion = successor->frame(catalog) * pair->inParent.frame(catalog).inverse();
        else if (carried && carried->isWholeGrid && !carried->motion.map.isReflection())
            motion = Placement::of(carried->motion);
        if (const Placement toFrame = parent.frame.inverse() * parent.placement; !motion.isNear({}))
            setRestPose(body, toFrame * motion * toFrame.inverse() * body.inParent(0));
    }
    after.setBodies(std::move(bodies));
    return after;
}

} // namespace hw
