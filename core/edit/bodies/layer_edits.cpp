#include "core/edit/bodies/layer_edits.h"

#include "core/edit/bodies/branches.h"
#include "core/model/bodies/layers.h"
#include "core/model/bodies/overlaps.h"
#include "core/model/octree_algebra.h"
#include "core/model/transform.h"

#include <algorithm>

namespace hw {
namespace {

/// The blocks of `free` that share a side with one of `cells`.
Octree blocksBeside(const Octree& cells, const Octree& free) {
    const Octree near = within(free, cells.bounds().grown(1));
    Octree found;
    for (const Direction side : allDirections) {
        const Octree touching = within(movedCells(near, {{}, vectorOf(side)}), cells);
        found = overlaid(found, within(near, movedCells(touching, {{}, -vectorOf(side)})));
    }
    return found;
}

} // namespace

std::vector<Octree> sharedOut(const Octree& blocks, const std::vector<Octree>& claims, Progress progress) {
    std::vector<Octree> shares;
    Octree free = blocks;
    for (const Octree& claim : claims)
        free = without(free, shares.emplace_back(within(blocks, claim)));
    // Slopes and fitted shapes lie at most a few cells from the cubes that they stand for.
    constexpr std::size_t rounds = 3;
    for (std::size_t step = 0; step < rounds * shares.size() && !free.empty(); ++step) {
        progress.report(step, rounds * shares.size());
        Octree& share = shares[step % shares.size()];
        const Octree gained = blocksBeside(share, free);
        share = overlaid(share, gained);
        free = without(free, gained);
    }
    Octree& largest = *std::ranges::max_element(shares, {}, &Octree::cellCount);
    largest = overlaid(largest, free);
    return shares;
}

Ship withRigidGridsChanged(Ship ship, const std::function<Octree(const Grid&, Progress)>& change,
                           Progress progress) {
    const Ship before = ship;
    const BodyTree& bodies = before.bodies();
    const Overlaps overlaps(before);
    std::vector<std::vector<BodyId>> layersAt(bodies.size());
    for (const Body& body : bodies.all())
        if (!before.blocksOf(body.id).empty())
            layersAt[bodies.placeOf(bodies.node(body.id).host)].push_back(body.id);

    const std::vector<RigidGrid> grids = rigidGrids(before);
    for (std::size_t i = 0; i < grids.size(); ++i) {
        const std::vector<BodyId>& layers = layersAt[bodies.placeOf(grids[i].host)];
        const Progress stage = progress.step(i, grids.size());
        const auto isAlone = [&](BodyId id) { return layers.size() == 1 || bodies.isShared(id); };
        for (const BodyId id : layers)
            if (isAlone(id) && !bodies[id].copyOf)
                ship.setBlocks(id, change(before.gridOf(id), stage));
        if (std::ranges::all_of(layers, isAlone))
            continue;
        const Octree after = change(grids[i].grid, stage.stage(0, 0.9));
        std::vector<Octree> claims;
        claims.reserve(layers.size());
        for (const BodyId id : layers)
            claims.push_back(movedCells(overlaps.kept(id), toRigidGrid(bodies, id)));
        const std::vector<Octree> shares = sharedOut(after, claims, stage.stage(0.9, 1));
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            const BodyId id = layers[layer];
            if (isAlone(id))
                continue;
            const Motion motion = toRigidGrid(bodies, id);
            // What another layer covers stays beneath it, unless that cell is now empty.
            const Octree stillCovered = within(movedCells(overlaps.lost(id), motion), after);
            ship.setBlocks(id,
                           overlaid(movedBlocks(shares[layer], *ship.catalog, motion.inverse()),
                                    within(overlaps.lost(id), movedCells(stillCovered, motion.inverse()))));
        }
    }
    return ship;
}

Ship withoutRigidGridCells(Ship ship, BodyId host, const Octree& cells) {
    const BodyTreePtr bodies = ship.sharedBodies();
    std::vector<BodyId> emptied;
    for (const Body& body : bodies->all()) {
        const BodyTree::Node& node = bodies->node(body.id);
        if (node.host != host || node.locked)
            continue;
        const Octree blocks = ship.blocksOf(body.id);
        const Motion motion = toRigidGrid(*bodies, body.id);
        const Octree left =
            without(blocks, movedCells(within(cells, motion(blocks.bounds())), motion.inverse()));
        if (!bodies->isShared(body.id))
            ship.setBlocks(body.id, left);
        else if (left.empty() && !blocks.empty() && node.branchSize == 1)
            emptied.push_back(body.id);
    }
    if (!emptied.empty())
        removeBranches(ship, emptied);
    return ship;
}

} // namespace hw
