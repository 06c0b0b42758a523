#include "core/model/bodies/layers.h"

#include "core/model/bodies/overlaps.h"
#include "core/model/form_tally.h"
#include "core/model/octree_algebra.h"
#include "core/model/transform.h"

#include <map>

namespace hw {
namespace {

std::vector<RigidGrid> mergedGrids(const Ship& ship, bool onlyMain, Progress progress) {
    const BodyTree& bodies = ship.bodies();
    const Overlaps overlaps(ship);
    std::vector<RigidGrid> grids;
    std::vector<std::size_t> gridAt(bodies.size());
    for (std::size_t place = 0; place < bodies.size(); ++place) {
        const BodyId id = bodies.all()[place].id;
        const BodyTree::Node& node = bodies.node(id);
        if (onlyMain && node.host != mainBody)
            continue;
        if (node.host == id) {
            gridAt[place] = grids.size();
            grids.push_back({id, ship.gridOf(id), node.placement});
            grids.back().grid.blocks = overlaps.kept(id);
            continue;
        }
        const Motion motion = toRigidGrid(bodies, id);
        if (!Box::world().contains(motion(overlaps.kept(id).bounds())))
            throw BodyError(BodyError::Kind::LayerOutOfWorld, bodies[id].name);
        Octree& merged = grids[gridAt[bodies.placeOf(node.host)]].grid.blocks;
        merged = overlaid(merged, movedBlocks(overlaps.kept(id), *ship.catalog, motion,
                                              progress.step(place, bodies.size())));
    }
    return grids;
}

} // namespace

std::vector<Bounds> boundsOfEach(const std::vector<RigidGrid>& grids) {
    std::vector<Bounds> bounds;
    bounds.reserve(grids.size());
    for (const RigidGrid& each : grids)
        bounds.push_back(each.placement(Bounds::of(each.grid.blocks.bounds())));
    return bounds;
}

Motion toRigidGrid(const BodyTree& bodies, BodyId id) {
    return bodies.node(bodies.node(id).host).toHost.inverse() * bodies.node(id).toHost;
}

Grid mainGrid(const Ship& ship, Progress progress) {
    return mergedGrids(ship, true, progress).front().grid;
}

GridContents contentsOfMainGrid(const Ship& ship) {
    const Overlaps overlaps(ship);
    GridContents contents;
    // With its number of layers, by tree and by whether it is reflected, which swaps handed shapes.
    std::map<std::pair<const OctreeNode*, bool>, std::pair<BodyId, std::uint64_t>> uses;
    for (const Body& body : ship.bodies().all()) {
        const BodyTree::Node& node = ship.bodies().node(body.id);
        const Octree& kept = overlaps.kept(body.id);
        if (node.host != mainBody)
            continue;
        contents.bounds = contents.bounds.united(node.toHost(kept.bounds()));
        contents.blockCount += kept.blockCount();
        contents.cellCount += kept.cellCount();
        ++uses.try_emplace({kept.root(), node.toHost.map.isReflection()}, body.id, 0).first->second.second;
    }
    for (const auto& [key, use] : uses) {
        const AxisMap flip = mirrorMap(key.second ? 1 : 0);
        for (const auto& [block, cells] : tallyForms(overlaps.kept(use.first)))
            contents.tally.push_back(
                {ship.catalog->mapped(block, flip).withOffset(Cell(0)), cells * use.second});
    }
    return contents;
}

std::vector<RigidGrid> rigidGrids(const Ship& ship, Progress progress) {
    return mergedGrids(ship, false, progress);
}

} // namespace hw
