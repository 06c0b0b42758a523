#include "core/formats/mesh/object_bodies.h"

#include "core/edit/bodies/layer_edits.h"
#include "core/formats/body_list.h"
#include "core/formats/scene_objects.h"
#include "core/mesh/voxelize/grid_tree.h"
#include "core/mesh/voxelize/solid_cells.h"
#include "core/model/bodies/posed.h"

#include <algorithm>

namespace hw {
namespace {

/// The cells that the surface would fill by itself.
Octree cellsClaimedBy(const NamedSurface& surface, const Placement& toCells, Block any, Progress progress) {
    TriangleMesh mesh{.triangles = surface.triangles,
                      .materialIndices = {},
                      .textureCoordinates = {},
                      .cornerColors = {},
                      .textures = {}};
    Bounds bounds;
    for (const Triangle& triangle : mesh.triangles)
        for (const glm::vec3& corner : triangle)
            bounds.add(toCells(glm::dvec3(corner)));
    const Box box = cellsAround(bounds).grown(1);
    if (box.empty() || !Box::world().contains(box))
        return {};
    GridPlacement placement{{}, toCells.inverse()(box.center()), toCells.scale(), box.size()};
    for (int axis = 0; axis < 3; ++axis)
        placement.turn.images[axis] = nearestDirection(toCells.basis[axis]);
    return treeOfGrid(solidCellsOf(PlacedMesh(mesh, placement), progress), box.min, any);
}

} // namespace

std::vector<NamedSurface> namedSurfacesOf(const MeshContent& content, const ObjectFlags& skipped) {
    std::vector<NamedSurface> surfaces(1);
    std::vector<std::size_t> surfaceOf;
    std::span<const Triangle> rest = content.mesh.triangles;
    for (std::size_t i = 0; i < content.objects.size(); ++i) {
        const MeshObject& object = content.objects[i];
        const std::size_t around = object.parent < 0 ? 0 : surfaceOf[object.parent];
        const bool isNamed = !bodyNameOf(nameOf(object).toStdString()).empty();
        surfaceOf.push_back(isNamed ? surfaces.size() : around);
        if (isNamed)
            surfaces.push_back({nameOf(object), around});
        if (std::vector<Triangle>& own = surfaces[surfaceOf[i]].triangles; i >= skipped.size() || !skipped[i])
            std::ranges::copy(rest.first(object.triangleCount), std::back_inserter(own));
        rest = rest.subspan(object.triangleCount);
    }
    return surfaces;
}

Ship withSurfacesAsBodies(Ship ship, const std::vector<NamedSurface>& surfaces, const Placement& toCells,
                          Progress progress) {
    if (std::ranges::count_if(surfaces, [](const NamedSurface& each) { return !each.triangles.empty(); }) >
        limits::maxBodies)
        throw BodyError(BodyError::Kind::TooManyBodies);
    const Block any = ship.blocks.bricks().front().brick->palette().front();
    std::vector<Octree> claims;
    claims.reserve(surfaces.size());
    for (std::size_t i = 0; i < surfaces.size(); ++i)
        claims.push_back(
            cellsClaimedBy(surfaces[i], toCells, any, progress.stage(0, 0.8).step(i, surfaces.size())));
    const std::vector<Octree> shares = sharedOut(ship.blocks, claims, progress.stage(0.8, 1));

    std::vector<ImportedObject> objects;
    for (std::size_t i = 1; i < surfaces.size(); ++i)
        objects.push_back(
            {surfaces[i].name.toStdString(), static_cast<int>(surfaces[i].parent) - 1, shares[i]});
    ship.blocks = shares.front();
    return withObjectsAsBodies(std::move(ship), objects);
}

} // namespace hw
