#include "core/fit/blocks/block_surface.h"

#include "core/edit/cell_masks.h"
#include "core/fit/blocks/ironing.h"
#include "core/fit/blocks/patch.h"
#include "core/fit/sampling/sample_sites.h"
#include "core/model/octree_algebra.h"
#include "core/model/octree_builder.h"

#include <climits>

namespace hw::fit {
namespace {

Octree cellsMovedBy(const CornerMoves& moves) {
    OctreeBuilder cells;
    for (const auto& move : moves)
        Box{move.first - 1, move.first}.intersected(Box::world()).forEachCell([&](const Cell& cell) {
            cells.set(cell, markerBlock);
        });
    return cells.finish();
}

/// The shapes that `set` lacks, with the shapes that they meet, so that their replacements line up.
Octree cellsOutside(ShapeSet set, const Octree& scope) {
    OctreeBuilder cells;
    OctreeReader inScope(scope);
    withBlocksChanged(scope, [&](Block block) {
        return isIn(set, block.shape()) ? Block() : block;
    }).forEach(Box::world(), [&](const Cell& cell, Block) {
        cells.set(cell, markerBlock);
        for (const Direction side : allDirections)
            if (const Shape shape = inScope.get(cell + vectorOf(side)).shape();
                shape != Shape::Cube && familyOf(shape) != ShapeFamily::Panel)
                cells.set(cell + vectorOf(side), markerBlock);
    });
    return cells.finish();
}

Octree allowedAmong(const Octree& cells, const Grid& grid, const RefitRules& rules, Progress progress) {
    const auto allowed = [&](const PlacedBrick& placed) {
        OctreeReader blocks(grid.blocks);
        BrickMask mask;
        placed.brick->mask().forEach([&](int index) {
            if (rules.wholeSidesOf(blocks, originOf(placed.coord) + cellInBrick(index)))
                mask.set(index);
        });
        return masked(placed.brick, mask);
    };
    return withBricksChanged(cells, allowed, progress);
}

/// The ironed faces in and against the sites, measured from the point `middle`.
TriangleMesh meshAt(const Surface& surface, const Grid& grid, const CornerMoves& moves,
                    const RefitRules& rules, const glm::dvec3& middle) {
    TriangleMesh mesh;
    OctreeReader blocks(grid.blocks);
    const auto addFace = [&](const Cell& cell, const SolidFace& face) {
        if (!isBare(blocks, cell, face))
            return;
        const bool stays = rules.isSealed(face.side ? cell + vectorOf(*face.side) : cell);
        const auto placeOf = [&](const glm::ivec3& corner) {
            const auto move = corner % latticeSteps == Cell(0) && !stays
                                  ? moves.find(cell + corner / latticeSteps)
                                  : moves.end();
            return glm::vec3(glm::dvec3(cell) + glm::dvec3(corner) / double{latticeSteps} - middle) +
                   (move == moves.end() ? glm::vec3(0) : move->second);
        };
        // A fan about the middle folds a warped face in the same way as its mirror image.
        glm::vec3 center(0);
        for (const glm::ivec3& corner : face.corners)
            center += placeOf(corner) / static_cast<float>(face.corners.size());
        for (std::size_t i = 0, before = face.corners.size() - 1; i < face.corners.size(); before = i++)
            mesh.triangles.push_back({center, placeOf(face.corners[before]), placeOf(face.corners[i])});
    };
    for (const Site& site : surface.sites) {
        if (const Block block = blocks.get(site.cell))
            for (const SolidFace& face : block.solid().faces)
                addFace(site.cell, face);
        for (const Direction side : allDirections)
            if (const Block other = blocks.get(site.cell + vectorOf(side));
                other && site.neighbors[indexOf(side)] == Site::none)
                for (const SolidFace& face : other.solid().faces)
                    if (face.side == opposite(side))
                        addFace(site.cell + vectorOf(side), face);
    }
    return mesh;
}

SiteHints hintsOf(const Site& site, OctreeReader& blocks) {
    SiteHints hints;
    for (const Direction side : allDirections) {
        const SideOutline& outline = blocks.get(site.cell + vectorOf(side)).outline(opposite(side));
        if (site.neighbors[indexOf(side)] == Site::none && (outline.full() || outline.empty()))
            (outline.full() ? hints.filledSides : hints.openSides) |=
                static_cast<std::uint8_t>(1U << indexOf(side));
    }
    return hints;
}

/// The block that is there, or else the one that lies most squarely behind the site's surface.
Block materialOf(const Site& site, OctreeReader& blocks, const RefitRules& rules) {
    if (const Block own = blocks.get(site.cell))
        return own;
    const glm::vec3 outward = site.facings[0] + site.facings[1] + site.facings[2] + site.facings[3];
    std::pair<long, std::uint64_t> best(LONG_MIN, 0);
    Block material;
    Box{Cell(-1), Cell(1)}.forEachCell([&](const Cell& step) {
        const Block block = blocks.get(site.cell + step);
        if (!block || rules.isDevice(block))
            return;
        // Rounded, so that mirror images tie and agree.
        const glm::vec3 way = step;
        const float behind =
            -glm::dot(way, outward) / (glm::length(outward) + 1e-6F) - 2 * glm::dot(way, way);
        if (const std::pair rank(std::lround(8 * behind), block.withPose({}).bits()); rank > best) {
            best = rank;
            material = block;
        }
    });
    return material;
}

/// The `cells` of the ironed ship as sites.
Surface sampled(const Grid& grid, const Octree& cells, const CornerMoves& moves, const RefitRules& rules,
                Progress progress) {
    Surface surface(cells, {});
    const Box box = cells.bounds().grown(2);
    const TriangleMesh mesh = meshAt(surface, grid, moves, rules, box.center());
    const PlacedMesh placed(mesh, {.turn = {}, .gridSize = box.size()});
    SiteGrid sites{placed, surface, box.min, {}};
    OctreeReader blocks(grid.blocks);
    for (const Site& site : surface.sites)
        sites.hints.push_back(hintsOf(site, blocks));
    sampleSites(sites, {}, progress.stage(0.2, 1));
    return surface;
}

} // namespace

BlockSurface surfaceOfBlocks(const Grid& grid, const Octree& scope, ShapeSet set, Progress progress) {
    const RefitRules rules(grid, progress.stage(0, 0.05));
    const auto [reach, context, stairs] = patchAt(grid, scope, rules, progress.stage(0.05, 0.15));
    const CornerMoves moves =
        ironStairs(stairs, within(stairs.blocks, context), rules, progress.stage(0.15, 0.5));
    const Octree replaced = cellsOutside(set, scope);
    const Octree ironed =
        allowedAmong(overlaid(cellsMovedBy(moves), replaced), grid, rules, progress.stage(0.5, 0.55));
    const Octree cells = within(ironed, overlaid(reach, replaced));
    if (cells.empty())
        return {{cells, grid.blocks}, {}};

    const Surface whole = sampled(stairs, ironed, moves, rules, progress.stage(0.55, 0.95));
    BlockSurface result{{cells, without(grid.blocks, cells)}, {}};
    Surface::Finder finder(whole);
    OctreeReader blocks(grid.blocks);
    for (Site& site : result.surface.sites) {
        progress.throwIfCancelled();
        const Site& source = whole.sites[finder.at(site.cell)];
        site.fill = source.fill;
        site.facings = source.facings;
        site.wholeSides = rules.wholeSidesOf(blocks, site.cell).value_or(0);
        result.materials.push_back(materialOf(site, blocks, rules));
    }
    return result;
}

} // namespace hw::fit
