#include "core/fit/fit_solid.h"

#include "core/fit/forms/solid_form.h"
#include "core/fit/mesh/mesh_surface.h"
#include "core/fit/solver/solver.h"
#include "core/fit/wall.h"
#include "core/model/bodies/posed.h"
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

void requireRoomToFit(const Box& cells) {
    requireInWorld(cells);
    requireWithinLimits(static_cast<double>(cells.volume()), static_cast<double>(bricksOf(cells).volume()));
    const glm::dvec3 size = cells.size();
    const double bytes = 2.0 * fit::bytesPerSkinCell * (size.x * size.y + size.y * size.z + size.z * size.x);
    if (constexpr double allowed = 4.0 * (1 << 30); bytes > allowed)
        throw LimitExceeded(LimitExceeded::Kind::MemoryBytes, bytes, allowed);
}

Octree fittedForm(const Form& form, Block block, ShapeSet set, Progress progress) {
    const Bounds bounds = form.bounds();
    if (bounds.empty() || std::min({bounds.halfSize().x, bounds.halfSize().y, bounds.halfSize().z}) < 1e-3)
        return {};
    const Box box = cellsAround(bounds);
    requireRoomToFit(box);
    // Fitted at the origin, so that the shapes do not depend on where the form is drawn.
    const glm::ivec3 size = box.size();
    TriangleMesh mesh;
    mesh.triangles.reserve(form.triangles.size());
    for (const auto& [a, b, c] : form.triangles)
        mesh.triangles.push_back({a - box.center(), b - box.center(), c - box.center()});
    fit::Surface surface =
        fit::surfaceOfMesh(PlacedMesh(mesh, {.turn = {}, .gridSize = size + 2}),
                           {Cell(-1), block, mesh.triangles.size()}, progress.stage(0, 0.3))
            .surface;
    for (int axis = 0; axis < 3; ++axis)
        if (2 * bounds.halfSize()[axis] > size[axis] - 0.05)
            surface.keepEnds({Cell(0), size - 1}, axis);
    const Octree blocks =
        fit::solve(surface, set, fit::mirrorsThrough({Cell(0), size - 1}), progress.stage(0.3, 0.95))
            .treeOf(block);
    return translated(blocks, box.min, progress.stage(0.95, 1));
}

Octree fittedSolid(const SolidSpec& spec, Block block, ShapeSet set, Progress progress) {
    requireRoomToFit(spec.box);
    const Octree blocks = fittedForm(formOf(spec), block, set, progress);
    const glm::ivec3 size = spec.box.size();
    const std::array thick{size.x > 2, size.y > 2, size.z > 2};
    return spec.wall > 0 && std::ranges::count(thick, true) >= 2 ? fit::wallOf(blocks, spec.wall, thick)
                                                                 : blocks;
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
