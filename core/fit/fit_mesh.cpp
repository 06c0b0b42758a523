#include "core/fit/fit_mesh.h"

#include "core/edit/edit.h"
#include "core/fit/mesh/alignment.h"
#include "core/fit/mesh/mesh_surface.h"
#include "core/fit/solver/solver.h"
#include "core/fit/wall.h"
#include "core/model/octree_algebra.h"
#include "core/model/transform.h"

namespace hw {
namespace {

/// The mesh and its mirror image across the middle of the ship.
TriangleMesh withMirrorImage(TriangleMesh mesh, const MeshMeasures& measures, const AxisMap& turn) {
    const std::size_t count = mesh.triangles.size();
    mesh.forEachList([&](auto& list) {
        list.resize(2 * count);
        for (std::size_t i = 0; i < count; ++i) {
            list[count + i] = list[i];
            if constexpr (!std::is_integral_v<std::decay_t<decltype(list[i])>>)
                std::swap(list[count + i][1], list[count + i][2]);
        }
    });
    const int axis = axisOf(turn.inverse()(Direction::Starboard));
    for (Triangle& triangle : std::span(mesh.triangles).subspan(count))
        for (glm::vec3& corner : triangle)
            corner[axis] = static_cast<float>(measures.low[axis] + measures.high[axis] - corner[axis]);
    return mesh;
}

} // namespace

Voxelized fitMesh(const TriangleMesh& mesh, const Catalog& catalog, VoxelizeOptions options, ShapeSet set,
                  Progress progress) {
    options.bytesPerSkinCell = fit::bytesPerSkinCell;
    const MeshMeasures measures = measuresOf(mesh);
    const bool symmetric = options.symmetricOddWidth.has_value();
    const TriangleMesh doubled = symmetric ? withMirrorImage(mesh, measures, options.turn) : TriangleMesh();
    const TriangleMesh& whole = symmetric ? doubled : mesh;
    const auto [placement, moved] = fit::aligned(whole, measures, options, set);
    const Cell origin = gridOriginOf(placement, measures, symmetric);
    fit::MeshSurface source = fit::surfaceOfMesh(
        PlacedMesh(moved ? *moved : whole, placement),
        {origin, options.block, mesh.triangles.size(), options.surfaceOnly}, progress.stage(0, 0.45));
    const Box cells = placement.inner().translated(origin);
    const glm::ivec3 size = cells.size();
    for (int axis = 0; axis < 3; ++axis)
        if (size[axis] == options.length)
            source.surface.keepEnds(cells, axis);

    const glm::ivec3 middle = cells.min + cells.max + 1;
    const fit::Labelling labelling =
        fit::solve(source.surface, set, {{0, middle.x, symmetric}, {1, middle.y}, {2, middle.z}},
                   progress.stage(0.45, 0.97));
    Octree blocks = labelling.treeOf(options.block);
    if (!source.colors.empty())
        blocks = fit::painted(blocks, labelling, source.colors, options.maxColors);
    // Filling puts lids on an open mesh, and those are not its surface.
    if (options.surfaceOnly)
        blocks = within(fit::wallOf(blocks, 1), source.nearSurface);
    if (symmetric) {
        const MirrorPlane plane{true, middle.x};
        blocks = withMirrorImages(within(blocks, sideOfPlane(0, plane, true)), catalog, {plane, {}, {}}, set);
    }
    const Cell drop(0, cells.min.y == 0 ? -std::max(blocks.bounds().min.y, 0) : 0, 0);
    return {translated(blocks, drop), middle.x, placement.toCells(origin + drop)};
}

} // namespace hw
