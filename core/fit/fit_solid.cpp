#include "core/fit/fit_solid.h"

#include "core/fit/mesh/mesh_surface.h"
#include "core/fit/mesh/solid_mesh.h"
#include "core/fit/solver/solver.h"
#include "core/fit/wall.h"
#include "core/model/octree_algebra.h"
#include "core/model/octree_builder.h"
#include "core/model/transform.h"

namespace hw {
namespace {

/// Finds the pose that best stands for two shapes combined, subcell by subcell.
class Combiner {
public:
    Combiner(ShapeSet set, int (*combine)(int, int))
        : library_(fit::PoseLibrary::of(set)), combine_(combine) {}

    /// `old` in its new shape, or nothing.
    Block operator()(Block old, Block drawn) {
        const auto [entry, isNew] = known_.emplace(std::pair(old.pose().index(), drawn.pose().index()), 0);
        if (isNew) {
            fit::Fill fill = fit::fillOf(old.pose());
            const fit::Fill other = fit::fillOf(drawn.pose());
            for (int i = 0; i < fit::subcellCount; ++i)
                fill[i] = static_cast<std::uint8_t>(combine_(fill[i], other[i]));
            entry->second = library_.nearestTo(fill);
        }
        return library_.posed(old, entry->second);
    }

private:
    const fit::PoseLibrary& library_;
    int (*combine_)(int, int);
    std::map<std::pair<int, int>, fit::Label> known_;
};

Octree shapedBlocksOf(const Octree& blocks) {
    return withBlocksChanged(blocks,
                             [](Block block) { return block.shape() == Shape::Cube ? Block() : block; });
}

} // namespace

Octree fittedSolid(const SolidSpec& spec, Block block, ShapeSet set, Progress progress) {
    const glm::ivec3 size = spec.box.size();
    requireWithinLimits(static_cast<double>(spec.box.volume()),
                        static_cast<double>(bricksOf(spec.box).volume()));
    const double bytes =
        2.0 * fit::bytesPerSkinCell * (1.0 * size.x * size.y + 1.0 * size.y * size.z + 1.0 * size.z * size.x);
    if (constexpr double allowed = 4.0 * (1 << 30); bytes > allowed)
        throw LimitExceeded(LimitExceeded::Kind::MemoryBytes, bytes, allowed);

    // Fitted at the origin, so that the shapes do not depend on where the solid is drawn.
    const Box cells{Cell(0), size - 1};
    const TriangleMesh mesh = fit::meshOfSolid(spec);
    fit::Surface surface =
        fit::surfaceOfMesh(PlacedMesh(mesh, {.turn = {}, .gridSize = size + 2}),
                           {Cell(-1), block, mesh.triangles.size()}, progress.stage(0, 0.3))
            .surface;
    for (int axis = 0; axis < 3; ++axis)
        surface.keepEnds(cells, axis);
    Octree blocks =
        fit::solve(surface, set, {{0, size.x}, {1, size.y}, {2, size.z}}, progress.stage(0.3, 0.95))
            .treeOf(block);
    if (const std::array thick{size.x > 2, size.y > 2, size.z > 2};
        spec.wall > 0 && std::ranges::count(thick, true) >= 2)
        blocks = fit::wallOf(blocks, spec.wall, thick);
    return translated(blocks, spec.box.min, progress.stage(0.95, 1));
}

std::vector<Edit> editsAdding(const Grid& grid, const Octree& solid) {
    // The edit will be mirrored, and must not replace anything else than these shapes' own images.
    const Octree met = shapedBlocksOf(within(grid.blocks, solid));
    const Octree images = withMirrorImages(met, *grid.catalog, grid.symmetry, grid.shapeSet);
    OctreeReader existing(grid.blocks);
    OctreeBuilder unlike;
    images.forEach(Box::world(), [&](const Cell& cell, Block image) {
        if (const Block there = existing.get(cell); there && there != image)
            unlike.set(cell, image);
    });

    Combiner united(grid.shapeSet, [](int a, int b) { return std::max(a, b); });
    OctreeReader drawn(solid);
    OctreeBuilder grown;
    without(met, withMirroredCells(unlike.finish(), grid.symmetry))
        .forEach(Box::world(),
                 [&](const Cell& cell, Block old) { grown.set(cell, united(old, drawn.get(cell))); });
    return {{EditMode::Replace, grown.finish()}, {EditMode::Add, solid}};
}

std::vector<Edit> editsCutting(const Grid& grid, const Octree& solid) {
    Combiner cut(grid.shapeSet, [](int a, int b) { return std::min(a, fit::fullSubcell - b); });
    OctreeReader existing(grid.blocks);
    OctreeBuilder left;
    within(shapedBlocksOf(solid), grid.blocks).forEach(Box::world(), [&](const Cell& cell, Block drawn) {
        if (const Block old = existing.get(cell); grid.typeOf(old).allShapes)
            left.set(cell, cut(old, drawn));
    });
    const Octree trimmed = left.finish();
    return {{EditMode::Erase, without(solid, trimmed)}, {EditMode::Replace, trimmed}};
}

} // namespace hw
