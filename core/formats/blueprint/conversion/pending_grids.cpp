#include "core/formats/blueprint/conversion/pending_grids.h"

#include "core/analysis/bodies/contact.h"
#include "core/formats/blueprint/conversion/nearest_block.h"
#include "core/formats/blueprint/conversion/refitting.h"
#include "core/model/transform.h"

#include <glm/geometric.hpp>

namespace hw::blueprint {
namespace {

/// By ratio.
GridSize nearestGridSize(double blockM) {
    return blockM * blockM < metersOf(GridSize::Large) * metersOf(GridSize::Small) ? GridSize::Small
                                                                                   : GridSize::Large;
}

bool isSameScale(double a, double b) {
    return std::abs(a / b - 1) < 1e-9;
}

/// The middle of where the child touches its parent, or else its point nearest to it, in its own cells.
glm::dvec3 contactOf(const Octree& child, const Octree& parent, const Placement& toParent,
                     Progress progress) {
    const glm::dvec3 middle = child.bounds().center();
    if (parent.empty())
        return middle;
    glm::dvec3 sum(0);
    double count = 0;
    forEachCellTouched(
        {&child, toParent}, {&parent, {}},
        [&](const Cell& cell) {
            sum += Box::of(cell).center();
            ++count;
        },
        progress);
    if (count == 0)
        return pointFacing(child, parent, toParent, middle);
    const Bounds bounds = Bounds::of(child.bounds());
    return glm::clamp(toParent.inverse()(sum / count), bounds.low, bounds.high);
}

/// Hangs the grid from `above`, past any bodies between them that are no grids, and gives both their new
/// scales about its attachment.
void hangFrom(const PendingGrid& above, PendingGrid& grid, const BodyTree& tree, Progress progress) {
    const Body& before = tree[grid.body.id];
    const double scaleAbove = above.drawnScale;
    Placement rest = before.inParent(0);
    if (above.body.id != before.parent) {
        rest = tree.node(above.body.id).frame.inverse() * tree.node(before.parent).frame * rest;
        grid.body.parent = above.body.id;
        grid.body.position = tidied(rest.position);
        grid.body.turn = turnOf(rest.basis);
    }
    const bool keepsScale =
        isSameScale(grid.body.scale, grid.drawnScale) && isSameScale(above.body.scale, scaleAbove);
    if (keepsScale && grid.sizeInGame) {
        grid.attachment = grid.body.pivot;
        return;
    }
    const Placement toParent = Placement::scaling(glm::dvec3(1 / scaleAbove)) * rest *
                               Placement::scaling(glm::dvec3(grid.drawnScale));
    grid.attachment =
        before.joint ? grid.body.pivot : contactOf(grid.blocks, above.blocks, toParent, progress);
    if (!keepsScale)
        grid.body.position = tidied(toParent(grid.attachment) * above.body.scale -
                                    rest.basis * grid.attachment * grid.body.scale);
}

/// A body of our own keeps its form where it can. Otherwise one cell stays one block.
void rescale(PendingGrid& grid, double scale, const CatalogPtr& catalog, ConversionLog& log,
             Progress progress) {
    const double ratio = grid.body.scale / scale;
    const std::optional<Octree> blocks =
        grid.sizeInGame ? std::nullopt : refitted(Grid(catalog, grid.blocks), ratio, progress);
    grid.body.scale = scale;
    log.remark(blocks ? BodyRemark::Refitted : BodyRemark::Resized, grid.body);
    if (!blocks)
        return;
    grid.blocks = *blocks;
    grid.body.pivot *= ratio;
    grid.drawnScale = scale;
}

} // namespace

Placement PendingGrid::placementIn(const PendingGrid& above, double jointValue) const {
    return Placement::scaling(glm::dvec3(1 / above.body.scale)) * body.inParent(jointValue) *
           Placement::scaling(glm::dvec3(body.scale));
}

std::vector<PendingGrid> pendingGridsOf(const Ship& ship, GridSize size, std::optional<GridSize> sourceGrid,
                                        ConversionLog& log, Progress progress) {
    const BodyTree& tree = ship.bodies();
    for (const Body& body : tree.all()) {
        log.hadSockets = log.hadSockets || !body.sockets.empty();
        if (tree.isLayer(body.id) && !ship.blocksOf(body.id).empty())
            log.remark(BodyRemark::Merged, body);
    }
    std::vector<PendingGrid> grids;
    // For each host, the grid that its children hang from.
    std::map<BodyId, std::size_t> carriers;
    for (const RigidGrid& rigid : rigidGrids(ship, progress.stage(0, 0))) {
        const Body& body = tree[rigid.host];
        const bool isMain = body.id == mainBody;
        const std::size_t parent = isMain ? 0 : carriers.at(tree.node(body.parent).host);
        const bool isKept = isMain || !rigid.grid.blocks.empty();
        carriers[body.id] = isKept ? grids.size() : parent;
        if (!isKept) {
            if (body.joint && tree.node(body.id).branchSize > 1)
                log.remark(BodyRemark::JointWithoutBlocks, body);
            continue;
        }
        PendingGrid grid;
        grid.body = body;
        grid.parent = parent;
        grid.size = nearestGridSize(body.scale * metersOf(size));
        grid.blocks = body.copyOf ? movedBlocks(rigid.grid.blocks, *ship.catalog, tree.node(body.id).toHost)
                                  : rigid.grid.blocks;
        if (isMain)
            grid.sizeInGame = sourceGrid;
        else if (body.ownGrid)
            grid.sizeInGame =
                nearestGridSize(body.scale * (sourceGrid ? metersOf(*sourceGrid) : ship.blockSizeM));
        grid.body.sockets.clear();
        if (!isMain) {
            grid.body.copyOf.reset();
            grid.body.mirror = 0;
            grid.body.ownGrid = true;
            grid.drawnScale = body.scale;
            if (const double scale = metersOf(grid.size) / metersOf(size); !isSameScale(scale, body.scale))
                rescale(grid, scale, ship.catalog, log, progress.step(tree.placeOf(body.id), tree.size()));
            hangFrom(grids[parent], grid, tree,
                     progress.step(tree.placeOf(body.id), tree.size()).stage(1, 1));
        }
        grids.push_back(std::move(grid));
    }
    return grids;
}

} // namespace hw::blueprint
