#include "core/formats/mesh/write/export_scene.h"

#include "core/formats/mesh/asset/scene_layout.h"

namespace hw {

ExportScene posedScene(const Ship& ship, const ExportMeshOptions& options, bool withModels,
                       Progress progress) {
    PaintSchemes schemes(ship);
    DeviceParts models(schemes);
    const SceneLayout layout =
        posedLayout(schemes.ship(), withModels ? &models : nullptr, progress.stage(0, 0));
    LayoutMesher<ExportMesh> mesher(options);
    ExportScene scene;
    for (const SceneLayout::Mesh& mesh : layout.meshes)
        scene.meshes.push_back(
            {mesh.name, mesher.surfaceOf(mesh, 0, progress.step(scene.meshes.size(), layout.meshes.size())),
             mesh.grids[0].placement, mesh.grids[0].grid.blocks});
    return scene;
}

} // namespace hw
